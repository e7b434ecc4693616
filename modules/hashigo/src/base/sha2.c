/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/yield.h>

#include "base/sha2.h"
#include "base/words.h"

#define COUNT_LOW  0
#define COUNT_HIGH 1

static uint32_t *chain_of(uint32_t *state)
{
	return state + SHA2_COUNT_WORDS;
}

static uint32_t *block_of(const struct hashigo_hash *hash, uint32_t *state)
{
	return chain_of(state) + hash->block_bytes / 8;
}

/* How many bytes of the block are filled. A block's length is a power of two. */
static size_t filled(const struct hashigo_hash *hash, const uint32_t *state)
{
	return state[COUNT_LOW] & (hash->block_bytes - 1U);
}

static IN_CALLERS_FRAME void compress(const struct hashigo_hash *hash, uint32_t *state)
{
	hash->compress(chain_of(state), block_of(hash, state));
	hashigo_yield();
}

void hashigo_sha2_start(const struct hashigo_hash *hash, uint32_t *state)
{
	state[COUNT_LOW] = 0;
	state[COUNT_HIGH] = 0;
	hashigo_words_copy(chain_of(state), hash->initial_chain, hash->block_bytes / 8);
}

void hashigo_sha2_add(const struct hashigo_hash *hash, uint32_t *state, const uint8_t *in,
		      size_t len)
{
	const uint64_t count = ((uint64_t)state[COUNT_HIGH] << 32 | state[COUNT_LOW]) + len;
	uint32_t *block = block_of(hash, state);
	size_t used = filled(hash, state);

	state[COUNT_LOW] = (uint32_t)count;
	state[COUNT_HIGH] = (uint32_t)(count >> 32);

	while (len > 0) {
		uint32_t *word = &block[used / 4];

		if (used % 4 == 0 && len >= 4) {
			*word = (uint32_t)in[0] << 24 | (uint32_t)in[1] << 16 |
				(uint32_t)in[2] << 8 | in[3];
			in += 4, used += 4, len -= 4;
		} else {
			*word = (used % 4 == 0 ? 0 : *word << 8) | *in;
			in++, used++, len--;
		}
		if (used == hash->block_bytes) {
			compress(hash, state);
			used = 0;
		}
	}
}

void hashigo_sha2_finish(const struct hashigo_hash *hash, uint32_t *state, uint8_t *digest)
{
	const uint32_t low = state[COUNT_LOW], high = state[COUNT_HIGH];
	const size_t block_bytes = hash->block_bytes, partial = low % 4;
	const size_t used = filled(hash, state) - partial + 4;
	uint32_t *block = block_of(hash, state), *word = &block[used / 4 - 1];

	/*
	 * A one bit and then zeros, up to the last eighth of a block, which holds the length. This
	 * does not go through hashigo_sha2_add(), whose frame would deepen the stack for a few
	 * lengths.
	 */
	*word = ((partial == 0 ? 0 : *word << 8) | 0x80) << 8 * (3 - partial);
	hashigo_wipe(word + 1, block_bytes - used);
	if (used > block_bytes - block_bytes / 8) {
		compress(hash, state);
		hashigo_wipe(block, block_bytes);
	}
	/* The length is in bits. It fits two words for any message below 2^61 bytes. */
	block[block_bytes / 4 - 2] = high << 3 | low >> 29;
	block[block_bytes / 4 - 1] = low << 3;
	compress(hash, state);

	for (size_t i = 0; i < hash->digest_bytes / 4U; i++, digest += 4) {
		const uint32_t word = chain_of(state)[i];

		digest[0] = (uint8_t)(word >> 24);
		digest[1] = (uint8_t)(word >> 16);
		digest[2] = (uint8_t)(word >> 8);
		digest[3] = (uint8_t)word;
	}
}
