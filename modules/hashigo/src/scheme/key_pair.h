/* SPDX-License-Identifier: Apache-2.0 */

/* A private key k and its public key k G, for every scheme over a group. */

#ifndef HASHIGO_SCHEME_KEY_PAIR_H_
#define HASHIGO_SCHEME_KEY_PAIR_H_

#include "ladder/comb.h"
#include "scheme/keys.h"

struct key_recipe {
	const struct hashigo_group *g;
	/* point = k G. Destroys k. */
	void (*multiply)(const struct key_recipe *recipe, uint32_t *point, uint32_t *k);
	union {
		const struct hashigo_ladder *ladder;
		const struct hashigo_comb *comb;
	};
	uint16_t wipe_depth;
	bool compressible; /* whether a public key's length may ask for SEC 1's short form */
};

/* A `multiply`, by the recipe's ladder. */
void hashigo_key_by_ladder(const struct key_recipe *recipe, uint32_t *point, uint32_t *k);

/* The public key of a private one, where both lengths are right. */
int hashigo_key_derive(const struct key_recipe *recipe, uint8_t *out, size_t len,
		       const uint8_t *private_key);

static inline bool is_public_length(const struct key_recipe *recipe, size_t len)
{
	return len == recipe->g->bytes ||
	       (recipe->compressible && len == 1U + recipe->g->field->bytes);
}

/* The rest are whole public calls: they wipe the stack, and zero their outputs on failure. */

static IN_CALLERS_FRAME int key_make_public(const struct key_recipe *recipe, uint8_t *public_key,
					    size_t public_len, struct bytes private_key)
{
	int status = HASHIGO_ERR_LENGTH;

	if (is_public_length(recipe, public_len) && private_key.len == recipe->g->order->bytes) {
		status = hashigo_key_derive(recipe, public_key, public_len, private_key.data);
		hashigo_wipe_stack(recipe->wipe_depth);
	}
	return hashigo_wipe_on_error(status, public_key, public_len);
}

static IN_CALLERS_FRAME int key_make_pair(const struct key_recipe *recipe, uint8_t *private_key,
					  size_t private_len, uint8_t *public_key,
					  size_t public_len, hashigo_random_fn *random,
					  void *context)
{
	int status = HASHIGO_ERR_LENGTH;

	if (overlap(private_key, private_len, public_key, public_len)) {
		status = HASHIGO_ERR_OVERLAP;
	} else if (is_public_length(recipe, public_len)) {
		status = hashigo_key_draw_scalar(recipe->g->order, private_key, private_len, random,
						 context);
		if (status == 0) {
			status = hashigo_key_derive(recipe, public_key, public_len, private_key);
		}
		hashigo_wipe_stack(recipe->wipe_depth);
	}
	hashigo_wipe_on_error(status, private_key, private_len);
	return hashigo_wipe_on_error(status, public_key, public_len);
}

#endif /* HASHIGO_SCHEME_KEY_PAIR_H_ */
