/* SPDX-License-Identifier: Apache-2.0 */

/* The target of the pairings over GF(3^97) as a group. */

#include "pairing/etat97.h"
#include "pairing/target.h"

#define FQ (&hashigo_etat97_fq)

static void identity(const struct hashigo_group *g, uint32_t *r)
{
	group_copy(g, r, hashigo_gf3_one);
}

static uint32_t is_identity(const struct hashigo_group *g, const uint32_t *a)
{
	return fe_equal(g->field, a, hashigo_gf3_one);
}

static void negate(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	(void)g;
	if (mask != 0) {
		hashigo_fq6_conjugate(r);
	}
}

void hashigo_etat97_gt_triple(uint32_t *r)
{
	hashigo_fq6_cube(FQ, r, 1);
}

/* First that the order divides 7r, which is q + 1 + 3^49. */
uint32_t hashigo_etat97_in_gt(const struct hashigo_group *g, const uint32_t *a)
{
	uint32_t product[FQ6_WORDS], power[FQ6_WORDS];

	group_copy(g, product, a);
	hashigo_fq6_frobenius(FQ, product);
	hashigo_fq6_mul(FQ, product, product, a);
	group_copy(g, power, a);
	hashigo_fq6_cube(FQ, power, ETAT_STEPS);
	hashigo_fq6_mul(FQ, product, product, power);
	return is_identity(g, product) ? hashigo_ternary_has_order_r(g, a) : 0;
}

const struct group_ops hashigo_etat97_gt_ops = {
	.identity = identity,
	.is_identity = is_identity,
	.negate = negate,
	.twice = hashigo_ternary_twice,
	TARGET_OPS,
};
