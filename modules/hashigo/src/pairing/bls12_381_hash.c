/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's hashes to the groups of BLS12-381, or to their twins. */

#include "pairing/bls12.h"
#include "pairing/bls12_381_maps.h"

void hashigo_bls12_381_hash_to_whole_curve(const struct hashigo_group *g, uint32_t *r,
					   const struct hash_input *in)
{
	hashigo_sswu_hash(g, &g1_map, r, in);
}

void hashigo_bls12_381_hash_to_g1(const struct hashigo_group *g, uint32_t *r,
				  const struct hash_input *in)
{
	uint32_t point[HASHIGO_BLS12_381_G1_WORDS];

	hashigo_sswu_hash(g, &g1_map, point, in);
	hashigo_bls12_clear_g1(g, r, point);
}

void hashigo_bls12_381_hash_to_g2(const struct hashigo_group *g, uint32_t *r,
				  const struct hash_input *in)
{
	uint32_t point[HASHIGO_BLS12_381_G2_WORDS];

	hashigo_sswu_hash(g, &g2_map, point, in);
	hashigo_bls12_clear_g2(g, r, point);
}
