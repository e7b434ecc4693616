/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/ecdh.h>

#include "scheme/key_pair.h"

static bool is_for_ecdh(const struct hashigo_group *g)
{
	return g->ecdh_wipe.agree > 0;
}

static struct key_recipe recipe_for(const struct hashigo_group *g)
{
	return (struct key_recipe){.g = g,
				   .multiply = hashigo_key_by_ladder,
				   .ladder = &HASHIGO_ECDH_LADDER,
				   .wipe_depth = g->ecdh_wipe.key,
				   .compressible = true};
}

int hashigo_ecdh_public_key(const struct hashigo_group *curve, uint8_t *public_key,
			    size_t public_len, const uint8_t *private_key, size_t private_len)
{
	const struct key_recipe recipe = recipe_for(curve);

	if (!is_for_ecdh(curve)) {
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, public_key, public_len);
	}
	return key_make_public(&recipe, public_key, public_len,
			       (struct bytes){private_key, private_len});
}

int hashigo_ecdh_keygen(const struct hashigo_group *curve, uint8_t *private_key, size_t private_len,
			uint8_t *public_key, size_t public_len, hashigo_random_fn *random,
			void *random_context)
{
	const struct key_recipe recipe = recipe_for(curve);

	if (!is_for_ecdh(curve)) {
		hashigo_wipe(private_key, private_len);
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, public_key, public_len);
	}
	return key_make_pair(&recipe, private_key, private_len, public_key, public_len, random,
			     random_context);
}

/* The order is prime and neither factor was zero, so the point is finite. In genus 3, x is u. */
static void store_x(const struct hashigo_group *g, uint8_t *shared, uint32_t *point)
{
	g->ops->to_entry(g, point, point);
	for (size_t done = 0; done < g->bytes / 2U; done += g->field->bytes) {
		g->field->encode(g->field, shared + done, point);
		point += g->field->words;
	}
}

/* `hardened` is a constant, so a plain agreement links no measure. */
static IN_CALLERS_FRAME int agree(const struct hashigo_group *g, uint8_t *shared, size_t shared_len,
				  struct bytes private_key, struct bytes peer_key, bool hardened,
				  const struct hashigo_hardening *hardening)
{
	if (!is_for_ecdh(g)) {
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, shared, shared_len);
	}

	uint32_t secrets[g->words + g->order->words];
	uint32_t *point = secrets, *k = secrets + g->words;
	int status =
		shared_len != g->bytes / 2U
			? HASHIGO_ERR_LENGTH
			: hashigo_key_load_scalar(g->order, k, private_key.data, private_key.len);

	if (status == 0) {
		status = hashigo_key_load_point(g, point, peer_key.data, peer_key.len);
	}
	if (status == 0 && hardened) {
		status =
			hashigo_ladder_apply_hardened(&HASHIGO_ECDH_LADDER, g, point, k, hardening);
	} else if (status == 0) {
		ladder_apply(&HASHIGO_ECDH_LADDER, g, point, k);
	}
	if (status == 0) {
		store_x(g, shared, point);
	}
	hashigo_wipe(secrets, sizeof(secrets));
	hashigo_wipe_stack(hardened ? g->ecdh_wipe.hardened : g->ecdh_wipe.agree);
	return hashigo_wipe_on_error(status, shared, shared_len);
}

int hashigo_ecdh(const struct hashigo_group *curve, uint8_t *shared, size_t shared_len,
		 const uint8_t *private_key, size_t private_len, const uint8_t *peer_key,
		 size_t peer_len)
{
	return agree(curve, shared, shared_len, (struct bytes){private_key, private_len},
		     (struct bytes){peer_key, peer_len}, false, NULL);
}

int hashigo_ecdh_hardened(const struct hashigo_group *curve, uint8_t *shared, size_t shared_len,
			  const uint8_t *private_key, size_t private_len, const uint8_t *peer_key,
			  size_t peer_len, const struct hashigo_hardening *hardening)
{
	return agree(curve, shared, shared_len, (struct bytes){private_key, private_len},
		     (struct bytes){peer_key, peer_len}, true, hardening);
}
