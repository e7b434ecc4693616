/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "base/hmac.h"

#define INNER_PAD 0x36363636U
#define OUTER_PAD 0x5c5c5c5cU

static void apply_pad(uint32_t *block, size_t len, uint32_t pad)
{
	for (size_t i = 0; i < len / sizeof(*block); i++) {
		block[i] ^= pad;
	}
}

/* Inlined in the derivation below, its frame would lie on the stack twice. */
OWN_FRAME void hashigo_hmac(const struct hashigo_hash *hash, uint8_t *tag, const struct bytes *key,
			    const struct bytes *parts, size_t count)
{
	uint32_t block[SHA512_BLOCK_BYTES / sizeof(uint32_t)];
	const struct bytes padded_key = {(const uint8_t *)block, hash->block_bytes};

	hashigo_wipe(block, padded_key.len);
	if (key->len > padded_key.len) {
		hash->digest(hash, (uint8_t *)block, key, NULL, 0);
	} else if (key->len > 0) {
		memcpy(block, key->data, key->len);
	}

	apply_pad(block, padded_key.len, INNER_PAD);
	hash->digest(hash, tag, &padded_key, parts, count);
	apply_pad(block, padded_key.len, INNER_PAD ^ OUTER_PAD);
	hash->digest(hash, tag, &padded_key, &(struct bytes){tag, hash->digest_bytes}, 1);
}

OWN_FRAME void hashigo_hmac_derive(const struct hashigo_hash *hash, uint8_t *key, size_t len,
				   const struct hkdf_input *input)
{
	const size_t step = hash->digest_bytes;
	uint8_t extracted[HASHIGO_HASH_MAX_BYTES], block[HASHIGO_HASH_MAX_BYTES];
	uint8_t number = 1;
	/* Each block depends on the one before it, which is empty for the first. */
	struct bytes parts[] = {{block, 0}, input->info[0], input->info[1], {&number, 1}};

	hashigo_hmac(hash, extracted, &input->salt, input->secret, 2);

	for (size_t done = 0; done < len; done += step, number++) {
		hashigo_hmac(hash, block, &(struct bytes){extracted, step}, parts, 4);
		memcpy(&key[done], block, len - done < step ? len - done : step);
		parts[0].len = step;
	}
}
