/* SPDX-License-Identifier: Apache-2.0 */

#include "base/hmac.h"

#define INNER_PAD 0x36363636U
#define OUTER_PAD 0x5c5c5c5cU

/* The key as a block, and then the hash's state. */
#define ROOM_WORDS(block_bytes) ((block_bytes) / 4 + SHA2_STATE_WORDS(block_bytes))

/* Starts a hash with the key's block, after adding the pad to that block. */
static IN_CALLERS_FRAME void start_keyed(const struct hashigo_hash *hash, uint32_t *state,
					 uint32_t *block, uint32_t pad)
{
	for (size_t i = 0; i < hash->block_bytes / 4U; i++) {
		block[i] ^= pad;
	}
	hashigo_sha2_start(hash, state);
	hashigo_sha2_add(hash, state, (const uint8_t *)block, hash->block_bytes);
}

static OWN_FRAME void authenticate(const struct hashigo_hash *hash, uint8_t *tag,
				   const struct bytes *key, const struct bytes *parts, size_t count,
				   uint32_t *room)
{
	const size_t block_bytes = hash->block_bytes;
	uint32_t *block = room, *state = room + block_bytes / 4;

	hashigo_wipe(block, block_bytes);
	if (key->len > block_bytes) {
		sha2_digest(hash, state, (uint8_t *)block, key, NULL, 0);
	} else {
		copy_bytes((uint8_t *)block, key->data, key->len);
	}

#ifdef HASHIGO_PROFILE_SMALL
	/* The outer hash is the same code once more, which saves flash and takes a larger frame. */
	const struct bytes inner = {tag, hash->digest_bytes};

	for (uint32_t pad = INNER_PAD;; pad = INNER_PAD ^ OUTER_PAD, parts = &inner, count = 1) {
		start_keyed(hash, state, block, pad);
		for (; count > 0; count--, parts++) {
			hashigo_sha2_add(hash, state, parts->data, parts->len);
		}
		hashigo_sha2_finish(hash, state, tag);
		if (pad != INNER_PAD) {
			return;
		}
	}
#else
	start_keyed(hash, state, block, INNER_PAD);
	for (size_t i = 0; i < count; i++) {
		hashigo_sha2_add(hash, state, parts[i].data, parts[i].len);
	}
	hashigo_sha2_finish(hash, state, tag);

	start_keyed(hash, state, block, INNER_PAD ^ OUTER_PAD);
	hashigo_sha2_add(hash, state, tag, hash->digest_bytes);
	hashigo_sha2_finish(hash, state, tag);
#endif
}

/* Each block length has a frame of its own, so that SHA-256 does not pay for SHA-512's stack. */

static OWN_FRAME void with_short_blocks(const struct hashigo_hash *hash, uint8_t *tag,
					const struct bytes *key, const struct bytes *parts,
					size_t count)
{
	uint32_t room[ROOM_WORDS(SHA256_BLOCK_BYTES)];

	authenticate(hash, tag, key, parts, count, room);
}

static OWN_FRAME void with_long_blocks(const struct hashigo_hash *hash, uint8_t *tag,
				       const struct bytes *key, const struct bytes *parts,
				       size_t count)
{
	uint32_t room[ROOM_WORDS(SHA512_BLOCK_BYTES)];

	authenticate(hash, tag, key, parts, count, room);
}

void hashigo_hmac_parts(const struct hashigo_hash *hash, uint8_t *tag, const struct bytes *key,
			const struct bytes *parts, size_t count)
{
	if (hash->block_bytes == SHA256_BLOCK_BYTES) {
		with_short_blocks(hash, tag, key, parts, count);
	} else {
		with_long_blocks(hash, tag, key, parts, count);
	}
}

OWN_FRAME void hashigo_hmac_derive(const struct hashigo_hash *hash, uint8_t *key, size_t len,
				   const struct hkdf_input *input)
{
	const size_t step = hash->digest_bytes;
	uint8_t extracted[HASHIGO_HASH_MAX_BYTES], block[HASHIGO_HASH_MAX_BYTES];
	uint8_t number = 1;
	/* Each block depends on the one before it, which is empty for the first. */
	struct bytes parts[] = {{block, 0}, input->info[0], input->info[1], {&number, 1}};

	hashigo_hmac_parts(hash, extracted, &input->salt, input->secret, 2);

	for (size_t done = 0; done < len; done += step, number++) {
		hashigo_hmac_parts(hash, block, &(struct bytes){extracted, step}, parts, 4);
		copy_bytes(&key[done], block, len - done < step ? len - done : step);
		parts[0].len = step;
	}
}
