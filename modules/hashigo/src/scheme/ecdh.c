/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/ecdh.h>

#include "scheme/compact_schemes.h"
#include "scheme/key_pair.h"

/*
 * The default choice, `window`, gives way to the group's own ladder, which is faster. Hardened ECDH
 * needs the window itself.
 */
#define GIVES_WAY_hashigo_ladder_window 1
#define PASTE_GIVES_WAY(ladder)         GIVES_WAY_##ladder
#define GIVES_WAY(ladder)               PASTE_GIVES_WAY(ladder)

#if GIVES_WAY(HASHIGO_ECDH_LADDER)
#define PLAIN_LADDER hashigo_own_ladder
#else
#define PLAIN_LADDER HASHIGO_ECDH_LADDER
#endif

static bool is_for_ecdh(const struct hashigo_group *g)
{
	return g->ecdh_wipe.agree > 0;
}

static struct key_recipe recipe_for(const struct hashigo_group *g)
{
	return (struct key_recipe){.g = g,
				   .derive = hashigo_key_by_ladder,
				   .scalar_words = (uint8_t)scalar_room(&PLAIN_LADDER, g),
				   .ladder = &PLAIN_LADDER,
				   .wipe_depth = g->ecdh_wipe.key,
				   .compressible = true};
}

ENTRY_POINT
int hashigo_ecdh_public_key(const struct hashigo_group *curve, uint8_t *public_key,
			    size_t public_len, const uint8_t *private_key, size_t private_len)
{
	const struct key_recipe recipe = recipe_for(curve);

	if (IS_COMPACT(curve)) {
		return hashigo_compact_public_key(curve, public_key, public_len, private_key,
						  private_len);
	}
	if (!is_for_ecdh(curve)) {
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, public_key, public_len);
	}
	return key_make_public(&recipe, public_key, public_len,
			       (struct bytes){private_key, private_len});
}

ENTRY_POINT
int hashigo_ecdh_keygen(const struct hashigo_group *curve, uint8_t *private_key, size_t private_len,
			uint8_t *public_key, size_t public_len, hashigo_random_fn *random,
			void *random_context)
{
	const struct key_recipe recipe = recipe_for(curve);

	if (IS_COMPACT(curve)) {
		return hashigo_compact_keygen(curve, private_key, private_len, public_key,
					      public_len, random, random_context);
	}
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
	const uint8_t *end = shared + g->bytes / 2U;

	g->ops->to_entry(g, point, point);
	do {
		g->field->encode(g->field, shared, point);
		shared += g->field->bytes;
		point += g->field->words;
	} while (shared < end);
}

struct agreement {
	const uint8_t *private_key; /* of the right length */
	struct bytes peer_key;
	int status;
};

struct hardened_agreement {
	struct agreement plain;
	const struct hashigo_hardening *hardening;
};

/* Reads the peer's point into the scratch, and the private key after it. */
static IN_CALLERS_FRAME int load_keys(const struct hashigo_group *g, uint32_t *point,
				      const struct agreement *keys)
{
	int status = hashigo_key_load_scalar(g->order, point + g->words, keys->private_key,
					     g->order->bytes);

	return status != 0
		       ? status
		       : hashigo_key_load_point(g, point, keys->peer_key.data, keys->peer_key.len);
}

COMPACT
SCRATCH_STEP(agree, const struct hashigo_group *g, uint8_t *shared, struct agreement *agreement,
	     uint32_t *point)
{
	agreement->status = load_keys(g, point, agreement);
	if (agreement->status == 0) {
		ladder_apply_finite(&PLAIN_LADDER, g, point, point + g->words);
		store_x(g, shared, point);
	}
}

/* This is a step of its own so that plain ECDH does not link the hardening code. */
SCRATCH_STEP(agree_hardened, const struct hashigo_group *g, uint8_t *shared,
	     struct hardened_agreement *agreement, uint32_t *point)
{
	int status = load_keys(g, point, &agreement->plain);

	if (status == 0) {
		status = hashigo_ladder_apply_hardened(&HASHIGO_ECDH_LADDER, g, point,
						       point + g->words, agreement->hardening);
	}
	if (status == 0) {
		store_x(g, shared, point);
	}
	agreement->plain.status = status;
}

/* Checks the group and the lengths, runs one of those two steps, and wipes what it left. */
static IN_CALLERS_FRAME int run(scratch_step_fn *step, const struct hashigo_ladder *ladder,
				const struct hashigo_group *g, uint8_t *shared, size_t shared_len,
				size_t private_len, struct agreement *agreement,
				const uint16_t *wipe_depth)
{
	agreement->status = is_for_ecdh(g) ? HASHIGO_ERR_LENGTH : HASHIGO_ERR_UNSUPPORTED;
	if (is_for_ecdh(g) && shared_len == g->bytes / 2U && private_len == g->order->bytes) {
		with_scratch(g->field->frames, g->words + scalar_room(ladder, g), step, g, shared,
			     agreement);
		hashigo_wipe_stack(*wipe_depth);
	}
	return hashigo_wipe_on_error(agreement->status, shared, shared_len);
}

ENTRY_POINT
COMPACT
int hashigo_ecdh(const struct hashigo_group *curve, uint8_t *shared, size_t shared_len,
		 const uint8_t *private_key, size_t private_len, const uint8_t *peer_key,
		 size_t peer_len)
{
	struct agreement agreement = {private_key, {peer_key, peer_len}, 0};

	if (IS_COMPACT(curve)) {
		return hashigo_compact_ecdh(curve, shared, shared_len, private_key, private_len,
					    peer_key, peer_len);
	}
	return run(agree, &PLAIN_LADDER, curve, shared, shared_len, private_len, &agreement,
		   &curve->ecdh_wipe.agree);
}

ENTRY_POINT
int hashigo_ecdh_hardened(const struct hashigo_group *curve, uint8_t *shared, size_t shared_len,
			  const uint8_t *private_key, size_t private_len, const uint8_t *peer_key,
			  size_t peer_len, const struct hashigo_hardening *hardening)
{
	struct hardened_agreement agreement = {{private_key, {peer_key, peer_len}, 0}, hardening};

	return run(agree_hardened, &HASHIGO_ECDH_LADDER, curve, shared, shared_len, private_len,
		   &agreement.plain, &curve->ecdh_wipe.hardened);
}
