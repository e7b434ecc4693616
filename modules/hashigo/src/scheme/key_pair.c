/* SPDX-License-Identifier: Apache-2.0 */

#include "scheme/key_pair.h"

void hashigo_key_by_ladder(const struct key_recipe *recipe, uint32_t *point, uint32_t *k)
{
	group_generator(recipe->g, point);
	ladder_apply_finite(recipe->ladder, recipe->g, point, k);
}

struct derivation {
	const uint8_t *private_key;
	size_t public_len;
	int status;
};

SCRATCH_STEP(derive, const struct key_recipe *recipe, uint8_t *out, struct derivation *derivation,
	     uint32_t *scratch)
{
	const struct hashigo_group *g = recipe->g;
	uint32_t *point = scratch, *k = point + g->words;

	derivation->status =
		hashigo_key_load_scalar(g->order, k, derivation->private_key, g->order->bytes);
	if (derivation->status != 0) {
		return;
	}
	recipe->multiply(recipe, point, k);
	if (derivation->public_len == g->bytes) {
		g->ops->encode(g, out, point);
	} else {
		derivation->status = hashigo_curve_compress(g, out, &derivation->public_len, point);
	}
}

OWN_FRAME int hashigo_key_derive(const struct key_recipe *recipe, uint8_t *out, size_t len,
				 const uint8_t *private_key)
{
	const struct hashigo_group *g = recipe->g;
	const size_t scalar_words = recipe->multiply == hashigo_key_by_ladder
					    ? scalar_room(recipe->ladder, g)
					    : g->order->words;
	struct derivation derivation = {private_key, len, 0};

	with_scratch(g->field->frames, g->words + scalar_words, derive, recipe, out, &derivation);
	return derivation.status;
}
