/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The default pairings over GF(3^97). Costs are in products M of that field.
 *
 * The loops are the paper's, with three changes. Each factor is negated, which the final
 * exponentiation forgets. Each cubing also conjugates, which spares the signs that the paper
 * alternates and cancels over an even number of steps. And a product by a factor takes 11M.
 */

#include <hashigo/yield.h>

#include "pairing/etat97.h"

#define FQ (&hashigo_etat97_fq)
#define N  GF3_WORDS

bool hashigo_etat97_start(struct etat97_points *s, uint32_t *r, const uint32_t *p,
			  const uint32_t *q)
{
	hashigo_ternary_curve_affine(s->a, s->b, p);
	hashigo_ternary_curve_affine(s->x, s->y, q);
	hashigo_words_copy(r, hashigo_gf3_one, FQ6_WORDS);
	return !fe_is_zero(FQ, s->b) && !fe_is_zero(FQ, s->y);
}

/*
 * t = t (L + rho^2), where L = c^2 + z sigma + c rho for c = a + x and z = b y.
 *
 * Over Fq[sigma], t L has degree 3 in rho. It is interpolated from its values at 0, 1 and -1, in
 * 3M each, and at infinity, in 2M. The three products by z share a table, as do those by c.
 */
static OWN_FRAME void times_factor(uint32_t *t, const struct etat97_points *s)
{
	uint32_t table[GF3_TABLE_WORDS], c[N], z[N], l[2][N];
	uint32_t at_one[2][N], at_minus_one[2][N], top[2][N], shared[3][N];
	uint32_t *const values[3][2] = {
		{t, t + FQ3_WORDS}, {at_one[0], at_one[1]}, {at_minus_one[0], at_minus_one[1]}};

	gf3_add(c, s->a, s->x);
	hashigo_gf3_prepare(table, c);
	gf3_mul_prepared(l[1], c, table);
	for (size_t half = 0; half < 2; half++) {
		uint32_t *t0 = t + half * FQ3_WORDS, *t1 = t0 + N, *t2 = t1 + N;

		/* The values of t; and in top, t1 and t2, what t rho^2 adds to the result. */
		gf3_mul_prepared(top[half], t2, table);
		gf3_add(top[half], top[half], t1);
		gf3_add(z, t0, t2);
		gf3_add(at_one[half], z, t1);
		gf3_sub(at_minus_one[half], z, t1);
		gf3_add(t1, t1, t2);
		gf3_add(t2, t2, t0);
	}

	/* (A + B sigma)(u + z sigma) = A (u + z) - k + (B (u - z) + k) sigma, for k = (A + B) z */
	hashigo_gf3_prepare(table, s->b);
	gf3_mul_prepared(z, s->y, table);
	hashigo_gf3_prepare(table, z);
	for (size_t i = 0; i < 3; i++) {
		gf3_add(shared[i], values[i][0], values[i][1]);
		gf3_mul_prepared(shared[i], shared[i], table);
	}
	gf3_add(l[0], l[1], z);
	gf3_sub(l[1], l[1], z);
	for (size_t i = 0; i < 3; i++) {
		for (size_t half = 0; half < 2; half++) {
			if (i > 0) {
				gf3_add(l[half], l[half], c);
			}
			hashigo_gf3_prepare(table, l[half]);
			gf3_mul_prepared(values[i][half], values[i][half], table);
		}
		gf3_sub(values[i][0], values[i][0], shared[i]);
		gf3_add(values[i][1], values[i][1], shared[i]);
	}

	for (size_t half = 0; half < 2; half++) {
		uint32_t *t0 = t + half * FQ3_WORDS, *t1 = t0 + N, *t2 = t1 + N;

		gf3_sub(t2, t2, at_one[half]);
		gf3_sub(t2, t2, at_minus_one[half]);
		gf3_sub(t2, t2, t0);
		gf3_sub(t1, t1, at_one[half]);
		gf3_add(t1, t1, at_minus_one[half]);
		gf3_add(t0, t0, top[half]);
	}
	hashigo_yield();
}

/* t = the conjugate of t^3, and (x, y) = (x^9 - 1, y^9). */
static void advance(uint32_t *t, uint32_t *x, uint32_t *y)
{
	for (size_t i = 0; i < FQ6_WORDS; i += N) {
		gf3_cube(t + i, t + i);
	}
	hashigo_fq3_frobenius(FQ, t);
	hashigo_fq3_frobenius(FQ, t + FQ3_WORDS);
	for (int i = 0; i < 2; i++) {
		gf3_cube(x, x);
		gf3_cube(y, y);
	}
	gf3_sub(x, x, hashigo_gf3_one);
}

/* Algorithm 4's loop, without its last cubing. */
static OWN_FRAME void etat_loop(uint32_t *t, const uint32_t *p, const uint32_t *q)
{
	struct etat97_points s;

	if (!hashigo_etat97_start(&s, t, p, q)) {
		return;
	}
	gf3_add(s.x, s.x, hashigo_gf3_one);
	gf3_add(t, s.a, s.x);
	fe_mul(FQ, t, t, s.b);
	gf3_negate(t + N, s.b);
	fe_copy(FQ, t + FQ3_WORDS, s.y);

	times_factor(t, &s);
	for (int i = 1; i < ETAT_STEPS; i++) {
		advance(t, s.x, s.y);
		times_factor(t, &s);
	}
}

/* The power q^3 - 1, in 42M: (A - B sigma)^2 / (A^2 + B^2), whose real part is 1 + B^2 / that. */
static OWN_FRAME void to_norm_1(uint32_t *t)
{
	uint32_t *a = t, *b = t + FQ3_WORDS;
	uint32_t norm[FQ3_WORDS], square[FQ3_WORDS];

	hashigo_fq3_mul(FQ, norm, a, a);
	hashigo_fq3_mul(FQ, square, b, b);
	hashigo_fq3_add(FQ, norm, norm, square);
	hashigo_fq3_inv(FQ, norm, norm);
	hashigo_fq3_mul(FQ, norm, norm, b);
	hashigo_fq3_mul(FQ, square, norm, b);
	hashigo_fq3_mul(FQ, b, norm, a);
	hashigo_fq3_add(FQ, a, square, hashigo_gf3_one);
}

/* r = t^(q + 1) */
static OWN_FRAME void times_frobenius(uint32_t *r, const uint32_t *t)
{
	uint32_t image[FQ6_WORDS];

	hashigo_words_copy(image, t, FQ6_WORDS);
	hashigo_fq6_frobenius(FQ, image);
	hashigo_fq6_mul(FQ, r, t, image);
}

/* The power (q + 1)(q + 1 - 3^49), of an element whose inverse is its conjugate. */
static OWN_FRAME void hard_part(uint32_t *t)
{
	uint32_t factor[FQ6_WORDS];

	times_frobenius(t, t);
	times_frobenius(factor, t);
	hashigo_fq6_cube(FQ, t, ETAT_STEPS);
	hashigo_fq6_conjugate(t);
	hashigo_fq6_mul(FQ, t, t, factor);
}

void hashigo_etat97_etat(uint32_t *r, const uint32_t *p, const uint32_t *q)
{
	etat_loop(r, p, q);
	to_norm_1(r);
	hard_part(r);
	hashigo_fq6_cube(FQ, r, 1);
}

void hashigo_etat97_scaled(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			   const uint32_t *q)
{
	(void)e;
	hashigo_etat97_etat(r, p, q);
}

static OWN_FRAME void times_loop(uint32_t *r, const struct hashigo_pairing_term *term)
{
	uint32_t t[FQ6_WORDS];

	etat_loop(t, term->p, term->q);
	hashigo_fq6_mul(FQ, r, r, t);
}

/* The Tate pairing is eta-T to the power -3^96, and so its cube root to the power -q. */
void hashigo_etat97_product(const struct hashigo_pairing *e, uint32_t *r,
			    const struct hashigo_pairing_term *terms, size_t count)
{
	(void)e;
	etat_loop(r, terms->p, terms->q);
	for (size_t i = 1; i < count; i++) {
		times_loop(r, &terms[i]);
	}
	to_norm_1(r);
	hard_part(r);
	hashigo_fq6_frobenius(FQ, r);
	hashigo_fq6_conjugate(r);
}

static OWN_FRAME void duursma_lee_loop(uint32_t *t, const uint32_t *p, const uint32_t *q)
{
	struct etat97_points s;

	if (!hashigo_etat97_start(&s, t, p, q)) {
		return;
	}
	/* This -1 and that of the first step make the paper's d = 1. */
	gf3_cube(s.x, s.x);
	gf3_sub(s.x, s.x, hashigo_gf3_one);
	gf3_cube(s.y, s.y);
	for (int i = 0; i < GF3_TRITS; i++) {
		advance(t, s.a, s.b);
		times_factor(t, &s);
	}
}

void hashigo_etat97_duursma_lee(uint32_t *r, const uint32_t *p, const uint32_t *q)
{
	duursma_lee_loop(r, p, q);
	to_norm_1(r);
}
