/* SPDX-License-Identifier: Apache-2.0 */

/* Keys as bytes, for every scheme. The statuses that these return are public. */

#ifndef HASHIGO_SCHEME_KEYS_H_
#define HASHIGO_SCHEME_KEYS_H_

#include "base/bytes.h"
#include "base/random.h"
#include "curve/curve.h"

/* Returns a mask, which is still secret: whether k is from 1 to the order less one. */
static inline uint32_t key_is_in_range(const struct order *n, const uint32_t *k)
{
	return hashigo_words_less(k, n->word, n->words) & ~hashigo_words_are_zero(k, n->words);
}

/* Reads such a scalar. */
int hashigo_key_load_scalar(const struct order *n, uint32_t *k, const uint8_t *in, size_t len);

/* Draws one, uniformly. */
int hashigo_key_draw_scalar(const struct order *n, uint8_t *out, size_t len,
			    hashigo_random_fn *random, void *context);

/* Reads an element of the group other than the identity. */
int hashigo_key_load_point(const struct hashigo_group *g, uint32_t *r, const uint8_t *in,
			   size_t len);

#endif /* HASHIGO_SCHEME_KEYS_H_ */
