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

/* w^(p^k - 1) is this power of w^(p - 1), which is a 24th root of 1. */
#define ROOTS 24U
static const uint8_t exponent_of_map[] = {0, 1, 20, 21};

/*
 * r = r^(p^power) w^(j (p^power - 1)) in Fp[i], for a j that counts modulo ROOTS. That root of 1 is
 * an element of Fp times a power of i, and if its exponent is odd, times 1 + i too.
 */
COMPACT
static void map_coefficient(const struct hashigo_group *g, uint32_t *r, unsigned int power,
			    unsigned int j)
{
	const struct bls12 *set = g->family;
	const struct hashigo_field *fp = bottom_field(g->field);
	const struct hashigo_field *f = g->curve != NULL ? g->field : twist_field(g->field);
	const size_t n = fp->words;
	const unsigned int exponent = j * exponent_of_map[power];
	const unsigned int real = exponent % 2 * 3 + exponent % 3, turns = (exponent + 1) / 2 % 4;

	if (power % 2 == 1) {
		f->frobenius(f, r, r);
	}
	if (exponent % 2 == 1) {
		fe_times_nonresidue(f, r, r);
	}
	if (real > 0) {
		hashigo_extension_scale(f, r, r, set->real_factors + (real - 1) * n);
	}

	/* The nonresidue of Fp is -1. */
	if (turns >= 2) {
		fe_times_nonresidue(fp, r, r);
	}
	if (turns == 1 || turns == 2) {
		fe_times_nonresidue(fp, r + n, r + n);
	}
	if (turns % 2 == 1) {
		hashigo_words_swap(r, r + n, TRUE_MASK, n);
	}
}

/* The point (x, y) of the twist stands for (x / w^2, y / w^3). */
void hashigo_bls12_on_g2(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	map_coefficient(g, entry, power, ROOTS - 2);
	map_coefficient(g, entry + g->field->words, power, ROOTS - 3);
}

COMPACT
void hashigo_bls12_on_gt(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	for (unsigned int j = 0; j < 6; j++) {
		map_coefficient(g, entry + sextic_offset(g->field, j), power, j);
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
	group_copy(g, right, a);
	hashigo_bls12_on_gt(g, right, 1);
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
