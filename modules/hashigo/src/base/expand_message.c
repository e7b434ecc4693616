/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "base/expand_message.h"

/* Every hash of the expansion ends with three parts: a counter, the tag and the tag's length. */
#define ENDING_PARTS 3
#define SEED_PARTS   (4 + ENDING_PARTS)

void hashigo_expand(const struct hashigo_hash *hash, uint8_t *out, size_t len,
		    const struct hash_input *in)
{
	const size_t size = hash->digest_bytes;
	uint8_t block[HASHIGO_HASH_MAX_BYTES] = {0};
	uint8_t seed[HASHIGO_HASH_MAX_BYTES], short_tag[HASHIGO_HASH_MAX_BYTES];
	struct bytes tag = in->tag;

	if (tag.len > UINT8_MAX) {
		/* Section 5.3.3. */
		static const struct bytes oversize = BYTES_OF_LITERAL("H2C-OVERSIZE-DST-");

		hash->digest(hash, short_tag, &oversize, &in->tag, 1);
		tag = (struct bytes){short_tag, size};
	}

	const uint8_t encoded_len[2] = {(uint8_t)(len >> 8), (uint8_t)len};
	const uint8_t tag_len = (uint8_t)tag.len;
	uint8_t counter = 0;
	/* The seed's hash begins with a whole block of zeros, which is given as two halves. */
	struct bytes first = {block, hash->block_bytes / 2U};
	const struct bytes rest[SEED_PARTS] = {
		first,         in->prefix, in->message,  {encoded_len, 2},
		{&counter, 1}, tag,        {&tag_len, 1}};

	hash->digest(hash, seed, &first, rest, SEED_PARTS);

	first.len = size;
	for (size_t done = 0; done < len; done += size) {
		for (size_t i = 0; i < size; i++) {
			block[i] ^= seed[i];
		}
		counter++;
		hash->digest(hash, block, &first, rest + SEED_PARTS - ENDING_PARTS, ENDING_PARTS);
		memcpy(out + done, block, len - done < size ? len - done : size);
	}
}
