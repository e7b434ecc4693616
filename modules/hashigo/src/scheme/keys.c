/* SPDX-License-Identifier: Apache-2.0 */

#define USES_NO_GROUP_LAW

#include "scheme/keys.h"

/* A working source fails each try with a chance below a half. */
#define MAX_TRIES 128

int hashigo_key_load_scalar(const struct order *n, uint32_t *k, const uint8_t *in, size_t len)
{
	if (len != n->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	hashigo_words_load(k, n->words, in, len);
	return hashigo_declassify(require(0, key_is_in_range(n, k), HASHIGO_ERR_KEY));
}

OWN_FRAME int hashigo_key_draw_scalar(const struct order *n, uint8_t *out, size_t len,
				      hashigo_random_fn *random, void *context)
{
	uint32_t k[ORDER_MAX_WORDS];

	if (len != n->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	for (int i = 0; i < MAX_TRIES && draw_bytes(out, len, random, context) == 0; i++) {
		out[0] &= 0xFFU >> (8 * n->bytes - n->bits);
		if (hashigo_key_load_scalar(n, k, out, len) == 0) {
			return 0;
		}
	}
	return HASHIGO_ERR_RANDOM;
}
