/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "base/expand_message.h"

/* Every hash of the expansion ends with a counter, the tag and the tag's length. */
static void finish(struct sha256 *hash, uint8_t *digest, uint8_t counter, struct bytes tag)
{
	uint8_t tag_len = (uint8_t)tag.len;

	hashigo_sha256_add(hash, &counter, 1);
	hashigo_sha256_add(hash, tag.data, tag.len);
	hashigo_sha256_add(hash, &tag_len, 1);
	hashigo_sha256_finish(hash, digest);
}

void hashigo_expand_message(uint8_t *out, size_t len, struct bytes message, struct bytes tag)
{
	const uint8_t encoded_len[2] = {(uint8_t)(len >> 8), (uint8_t)len};
	uint8_t block[SHA256_BYTES] = {0};
	uint8_t seed[SHA256_BYTES], short_tag[SHA256_BYTES];
	struct sha256 hash;

	if (tag.len > UINT8_MAX) {
		/* Section 5.3.3. */
		hashigo_sha256(short_tag, (struct bytes)BYTES_OF_LITERAL("H2C-OVERSIZE-DST-"), tag);
		tag = (struct bytes){short_tag, sizeof(short_tag)};
	}
	hashigo_sha256_start(&hash);
	for (size_t i = 0; i < SHA256_BLOCK_BYTES; i += sizeof(block)) {
		hashigo_sha256_add(&hash, block, sizeof(block));
	}
	hashigo_sha256_add(&hash, message.data, message.len);
	hashigo_sha256_add(&hash, encoded_len, sizeof(encoded_len));
	finish(&hash, seed, 0, tag);

	for (size_t done = 0; done < len; done += sizeof(block)) {
		for (size_t i = 0; i < sizeof(block); i++) {
			block[i] ^= seed[i];
		}
		hashigo_sha256_start(&hash);
		hashigo_sha256_add(&hash, block, sizeof(block));
		finish(&hash, block, (uint8_t)(1 + done / sizeof(block)), tag);
		memcpy(out + done, block, len - done < sizeof(block) ? len - done : sizeof(block));
	}
}
