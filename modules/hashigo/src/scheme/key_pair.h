/* SPDX-License-Identifier: Apache-2.0 */

/* A private key k and its public key k G, for every scheme over a group. */

#ifndef HASHIGO_SCHEME_KEY_PAIR_H_
#define HASHIGO_SCHEME_KEY_PAIR_H_

#include "ladder/comb.h"
#include "scheme/keys.h"

struct key_recipe {
	const struct hashigo_group *g;
	/* On the recipe, the public key's bytes and a struct key_derivation: see key_derive_by().
	 */
	scratch_step_fn *derive;
	union {
		const struct hashigo_ladder *ladder;
		const struct hashigo_comb *comb;
	};
	uint16_t wipe_depth;
	uint8_t scalar_words; /* the room that k needs */
	bool compressible;    /* whether a public key's length may ask for SEC 1's short form */
};

struct key_derivation {
	const uint8_t *private_key;
	size_t public_len;
	int status;
};

/* Writes the public key in the form that its length asks for. */
void hashigo_key_encode(const struct hashigo_group *g, uint8_t *out,
			struct key_derivation *derivation, const uint32_t *point);

/*
 * The body of a recipe's `derive`, whose scratch holds a point and then k. `multiply` sets the
 * point to k G, and may destroy k. It is inlined, because another frame would raise the peak stack.
 */
static IN_CALLERS_FRAME void key_derive_by(void (*multiply)(const struct key_recipe *recipe,
							    uint32_t *point, uint32_t *k),
					   const struct key_recipe *recipe, uint8_t *out,
					   struct key_derivation *derivation, uint32_t *point)
{
	const struct hashigo_group *g = recipe->g;
	uint32_t *k = point + g->words;

	derivation->status =
		hashigo_key_load_scalar(g->order, k, derivation->private_key, g->order->bytes);
	if (derivation->status == 0) {
		multiply(recipe, point, k);
		hashigo_key_encode(g, out, derivation, point);
	}
}

/* A `derive`, by the recipe's ladder. */
scratch_step_fn hashigo_key_by_ladder;

/* The public key of a private one, where both lengths are right. */
static IN_CALLERS_FRAME int key_derive(const struct key_recipe *recipe, uint8_t *out, size_t len,
				       const uint8_t *private_key)
{
	const struct hashigo_group *g = recipe->g;
	struct key_derivation derivation = {private_key, len, 0};

	with_scratch(g->field->frames, (size_t)g->words + recipe->scalar_words, recipe->derive,
		     recipe, out, &derivation);
	return derivation.status;
}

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
		status = key_derive(recipe, public_key, public_len, private_key.data);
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
			status = key_derive(recipe, public_key, public_len, private_key);
		}
		hashigo_wipe_stack(recipe->wipe_depth);
	}
	hashigo_wipe_on_error(status, private_key, private_len);
	return hashigo_wipe_on_error(status, public_key, public_len);
}

#endif /* HASHIGO_SCHEME_KEY_PAIR_H_ */
