/* SPDX-License-Identifier: Apache-2.0 */

/* Hashing to the curve over GF(3^97), by trying candidates. */

#include "base/expand_message.h"
#include "pairing/etat97.h"

/* 134 bits more than an x and a sign take. */
#define CANDIDATE_BYTES 36

/* Tries one candidate, as docs/etat97.md describes. */
static bool try_seed(const struct hashigo_group *g, uint32_t *r, struct bytes seed,
		     struct bytes tag)
{
	uint8_t number[CANDIDATE_BYTES];
	uint32_t point[HASHIGO_ETAT97_G1_WORDS];

	hashigo_expand_message(number, sizeof(number), seed, tag);
	hashigo_gf3_take_element(point, number, sizeof(number));
	if (!hashigo_ternary_curve_lift(point)) {
		return false;
	}
	g->ops->negate(g, point, mask_from_bit(number[sizeof(number) - 1]));

	/* The cofactor is 7. */
	group_copy(g, r, point);
	g->ops->twice(g, r, 1);
	hashigo_ternary_curve_triple(r);
	g->ops->add_entry(g, r, point);
	return !g->ops->is_identity(g, r);
}

/* Half of all tries succeed, so the counter never comes near its end. */
void hashigo_etat97_hash_to_g1(const struct hashigo_group *g, uint32_t *r,
			       const struct hash_input *in)
{
	uint8_t seed[HASHIGO_SHA256_BYTES + 1] = {0};

	hashigo_expand(&hashigo_sha256, seed, HASHIGO_SHA256_BYTES, in);
	while (!try_seed(g, r, (struct bytes){seed, sizeof(seed)}, in->tag)) {
		seed[HASHIGO_SHA256_BYTES]++;
	}
}
