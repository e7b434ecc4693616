/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "base/expand_message.h"

static void add(uint32_t *state, const uint8_t *in, size_t len)
{
	hashigo_sha2_add(&hashigo_sha256, state, in, len);
}

/* Every hash of the expansion ends with a counter, the tag and the tag's length. */
static void finish(uint32_t *state, uint8_t *digest, uint8_t counter, struct bytes tag)
{
	uint8_t tag_len = (uint8_t)tag.len;

	add(state, &counter, 1);
	add(state, tag.data, tag.len);
	add(state, &tag_len, 1);
	hashigo_sha2_finish(&hashigo_sha256, state, digest);
}

void hashigo_expand_message(uint8_t *out, size_t len, struct bytes message, struct bytes tag)
{
	const uint8_t encoded_len[2] = {(uint8_t)(len >> 8), (uint8_t)len};
	uint8_t block[HASHIGO_SHA256_BYTES] = {0};
	uint8_t seed[HASHIGO_SHA256_BYTES], short_tag[HASHIGO_SHA256_BYTES];
	uint32_t state[SHA2_STATE_WORDS(SHA256_BLOCK_BYTES)];

	if (tag.len > UINT8_MAX) {
		/* Section 5.3.3. */
		hashigo_sha256_digest(short_tag,
				      (struct bytes)BYTES_OF_LITERAL("H2C-OVERSIZE-DST-"), tag);
		tag = (struct bytes){short_tag, sizeof(short_tag)};
	}
	hashigo_sha2_start(&hashigo_sha256, state);
	for (size_t i = 0; i < SHA256_BLOCK_BYTES; i += sizeof(block)) {
		add(state, block, sizeof(block));
	}
	add(state, message.data, message.len);
	add(state, encoded_len, sizeof(encoded_len));
	finish(state, seed, 0, tag);

	for (size_t done = 0; done < len; done += sizeof(block)) {
		for (size_t i = 0; i < sizeof(block); i++) {
			block[i] ^= seed[i];
		}
		hashigo_sha2_start(&hashigo_sha256, state);
		add(state, block, sizeof(block));
		finish(state, block, (uint8_t)(1 + done / sizeof(block)), tag);
		memcpy(out + done, block, len - done < sizeof(block) ? len - done : sizeof(block));
	}
}
