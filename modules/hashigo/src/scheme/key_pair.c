/* SPDX-License-Identifier: Apache-2.0 */

#include "scheme/key_pair.h"

void hashigo_key_by_ladder(const struct key_recipe *recipe, uint32_t *point, uint32_t *k)
{
	hashigo_curve_generator(recipe->g, point);
	ladder_apply(recipe->ladder, recipe->g, point, k);
}

static bool is_public_length(const struct key_recipe *recipe, size_t len)
{
	return len == recipe->g->bytes ||
	       (recipe->compressible && len == 1U + recipe->g->field->bytes);
}

static OWN_FRAME int derive(const struct key_recipe *recipe, uint8_t *out, size_t len,
			    const uint8_t *private_key)
{
	const struct hashigo_group *g = recipe->g;
	uint32_t k[g->order->words], point[g->words];
	int status = hashigo_key_load_scalar(g->order, k, private_key, g->order->bytes);

	if (status != 0) {
		return status;
	}
	recipe->multiply(recipe, point, k);
	return (len == g->bytes ? hashigo_group_encode : hashigo_curve_compress)(g, out, &len,
										 point);
}

int hashigo_key_make_public(const struct key_recipe *recipe, uint8_t *public_key, size_t public_len,
			    struct bytes private_key)
{
	int status = HASHIGO_ERR_LENGTH;

	if (is_public_length(recipe, public_len) && private_key.len == recipe->g->order->bytes) {
		status = derive(recipe, public_key, public_len, private_key.data);
		hashigo_wipe_stack(recipe->stack);
	}
	return hashigo_conclude(status, public_key, public_len);
}

int hashigo_key_make_pair(const struct key_recipe *recipe, uint8_t *private_key, size_t private_len,
			  uint8_t *public_key, size_t public_len, hashigo_random_fn *random,
			  void *context)
{
	int status = HASHIGO_ERR_LENGTH;

	if (overlap(private_key, private_len, public_key, public_len)) {
		status = HASHIGO_ERR_OVERLAP;
	} else if (is_public_length(recipe, public_len)) {
		status = hashigo_key_draw_scalar(recipe->g->order, private_key, private_len, random,
						 context);
		if (status == 0) {
			status = derive(recipe, public_key, public_len, private_key);
		}
		hashigo_wipe_stack(recipe->stack);
	}
	hashigo_conclude(status, private_key, private_len);
	return hashigo_conclude(status, public_key, public_len);
}
