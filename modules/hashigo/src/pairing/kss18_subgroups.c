/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Subgroup checks by endomorphisms. Every cofactor has small factors, so none may be left out.
 * A point to be checked has just been decoded: its Z is 1 or 0.
 */

#include "ladder/naf.h"
#include "pairing/kss18.h"

/*
 * (19 v^3 + 1) P + v^3 phi(P) = O, for v = u/7. The shorter phi(P) = (u^3 + 18) P would let points
 * of order 7 through.
 */
uint32_t hashigo_kss18_in_g1(const struct hashigo_group *g, const uint32_t *a)
{
	const struct kss18 *set = g->family;
	uint32_t t[HASHIGO_KSS18_G1_WORDS], sum[HASHIGO_KSS18_G1_WORDS];

	hashigo_naf_mul(g, t, a, &set->seventh_cubed);
	hashigo_naf_mul(g, sum, t, SMALL_INTEGER(19));
	g->ops->add(g, sum, a);
	hashigo_kss18_on_g1(g, t, 1);
	g->ops->add(g, sum, t);
	return g->ops->is_identity(g, sum);
}

/* u Q + 3 psi(Q) = psi^4(Q) */
uint32_t hashigo_kss18_in_g2(const struct hashigo_group *g, const uint32_t *a)
{
	const struct kss18 *set = g->family;
	uint32_t t[HASHIGO_KSS18_G2_WORDS], sum[HASHIGO_KSS18_G2_WORDS];

	hashigo_naf_mul(g, sum, a, &set->u);
	group_copy(g, t, a);
	hashigo_kss18_on_g2(g, t, 1);
	for (int i = 0; i < 3; i++) {
		g->ops->add(g, sum, t);
	}
	hashigo_kss18_on_g2(g, t, 3);
	g->ops->negate(g, t, TRUE_MASK);
	g->ops->add(g, sum, t);
	return g->ops->is_identity(g, sum);
}

/* a is cyclotomic, and a^(u + 3p) = a^(p^4). */
uint32_t hashigo_kss18_in_gt(const struct hashigo_group *g, const uint32_t *a)
{
	const struct kss18 *set = g->family;
	const struct hashigo_field *fp18 = g->field;
	uint32_t left[HASHIGO_KSS18_GT_WORDS], right[HASHIGO_KSS18_GT_WORDS];
	const uint32_t cyclotomic =
		hashigo_sextic_is_cyclotomic(g, a, hashigo_kss18_on_gt, left, right);

	hashigo_naf_mul(g, left, a, &set->u);
	group_copy(g, right, a);
	hashigo_kss18_on_gt(g, right, 1);
	for (int i = 0; i < 3; i++) {
		fe_mul(fp18, left, left, right);
	}
	hashigo_kss18_on_gt(g, right, 3);
	return cyclotomic & fe_equal(fp18, left, right);
}
