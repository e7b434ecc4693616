/* SPDX-License-Identifier: Apache-2.0 */

/* The endomorphisms of a BLS12 curve, and the subgroup checks and cofactors that they shorten. */

#include "ladder/naf.h"
#include "pairing/bls12.h"

void hashigo_bls12_on_g1(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct bls12 *set = g->family;

	while (power-- > 0) {
		fe_mul(g->field, entry, entry, set->cube_root);
	}
}

/* s^3 = -1 and 2 t^2 = -1, so psi^2 is (s^2 x, -y), and psi^3 is (-i x^p, -t (1 - i) y^p). */
void hashigo_bls12_on_g2(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct bls12 *set = g->family;
	const struct hashigo_field *f = g->field, *fp = f->base;
	const size_t n = fp->words;
	uint32_t *x = entry, *y = entry + 2 * n;

	if (power % 2 == 1) {
		hashigo_words_swap(x, x + n, TRUE_MASK, n);
		fe_times_nonresidue(f, y, y);
		f->frobenius(f, y, y);
		hashigo_extension_scale(f, y, y, set->psi + 2 * n);
	}
	if (power == 3) {
		hashigo_fe_negate(f, x, TRUE_MASK);
	} else if (power > 0) {
		hashigo_extension_scale(f, x, x, set->psi + (power - 1) * n);
	}
	if (power >= 2) {
		hashigo_fe_negate(f, y, TRUE_MASK);
	}
}

void hashigo_bls12_on_gt(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct bls12 *set = g->family;

	for (unsigned int bit = 0; bit < 2; bit++) {
		if ((power >> bit) % 2 == 1) {
			hashigo_sextic_frobenius(g->field, entry, entry, &set->frobenius[bit]);
		}
	}
}

/* psi on a point with any Z. */
static void psi(const struct hashigo_group *g, uint32_t *r)
{
	hashigo_bls12_on_g2(g, r, 1);
	g->field->frobenius(g->field, r + g->entry_words, r + g->entry_words);
}

/* The checks are Scott's. z^2 P + phi(P) = O */
uint32_t hashigo_bls12_in_g1(const struct hashigo_group *g, const uint32_t *a)
{
	const struct bls12 *set = g->family;
	uint32_t t[HASHIGO_BLS12_381_G1_WORDS], sum[HASHIGO_BLS12_381_G1_WORDS];

	hashigo_naf_mul(g, t, a, &set->z);
	hashigo_naf_mul(g, sum, t, &set->z);
	group_copy(g, t, a);
	hashigo_bls12_on_g1(g, t, 1);
	g->ops->add(g, sum, t);
	return g->ops->is_identity(g, sum);
}

/* z Q + psi(Q) = O */
uint32_t hashigo_bls12_in_g2(const struct hashigo_group *g, const uint32_t *a)
{
	const struct bls12 *set = g->family;
	uint32_t t[HASHIGO_BLS12_381_G2_WORDS], sum[HASHIGO_BLS12_381_G2_WORDS];

	hashigo_naf_mul(g, sum, a, &set->z);
	group_copy(g, t, a);
	psi(g, t);
	g->ops->add(g, sum, t);
	return g->ops->is_identity(g, sum);
}

/* a is cyclotomic, and a^(z + p) = 1. */
uint32_t hashigo_bls12_in_gt(const struct hashigo_group *g, const uint32_t *a)
{
	const struct bls12 *set = g->family;
	uint32_t left[HASHIGO_BLS12_381_GT_WORDS], right[HASHIGO_BLS12_381_GT_WORDS];
	const uint32_t cyclotomic =
		hashigo_sextic_is_cyclotomic(g, a, hashigo_bls12_on_gt, left, right);

	hashigo_naf_mul(g, left, a, &set->z);
	hashigo_sextic_frobenius(g->field, right, a, &set->frobenius[0]);
	hashigo_sextic_conjugate(g->field, right, TRUE_MASK);
	return cyclotomic & fe_equal(g->field, left, right);
}

/* (z + 1) P */
void hashigo_bls12_clear_g1(const struct hashigo_group *g, uint32_t *r, uint32_t *a)
{
	const struct bls12 *set = g->family;

	hashigo_naf_mul(g, r, a, &set->z);
	g->ops->add(g, r, a);
}

/* Budroni and Pintore's (z + 1)(z Q - psi(Q)) - Q + 2 psi^2(Q) */
void hashigo_bls12_clear_g2(const struct hashigo_group *g, uint32_t *r, uint32_t *a)
{
	const struct bls12 *set = g->family;
	uint32_t t[HASHIGO_BLS12_381_G2_WORDS];

	hashigo_naf_mul(g, t, a, &set->z);
	g->ops->negate(g, a, TRUE_MASK);
	group_copy(g, r, a);
	psi(g, r);
	g->ops->add(g, t, r);
	hashigo_bls12_clear_g1(g, r, t);

	g->ops->add(g, r, a);
	g->ops->twice(g, a, 1);
	g->ops->negate(g, a, TRUE_MASK);
	hashigo_bls12_on_g2(g, a, 2);
	g->ops->add(g, r, a);
}
