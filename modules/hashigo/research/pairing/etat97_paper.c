/* SPDX-License-Identifier: Apache-2.0 */

/* The paper's Algorithms 2 to 5 step by step, and its conversion, over any multiplier. */

#include <hashigo/etat97_paper.h>
#include <hashigo/yield.h>

#include "pairing/etat97.h"

#define FQ (&hashigo_etat97_fq)
#define N  GF3_WORDS

const struct hashigo_field hashigo_etat97_fq_shift_add = GF3_FIELD(shift_add, );
const struct hashigo_field hashigo_etat97_fq_shift_add_looped = GF3_FIELD(shift_add, _looped);
const struct hashigo_field hashigo_etat97_fq_comb = GF3_FIELD(comb, );
const struct hashigo_field hashigo_etat97_fq_comb_looped = GF3_FIELD(comb, _looped);
const struct hashigo_field hashigo_etat97_fq_comb97 = GF3_FIELD(comb97, );
const struct hashigo_field hashigo_etat97_fq_comb97_looped = GF3_FIELD(comb97, _looped);
const struct hashigo_field hashigo_etat97_fq_window2 = GF3_FIELD(window2, );
const struct hashigo_field hashigo_etat97_fq_window2_looped = GF3_FIELD(window2, _looped);

#if defined(HASHIGO_ETAT97_HAS_WMMX) && defined(HAS_ASM_hashigo_gf3_wmmx)
const struct hashigo_field hashigo_etat97_fq_wmmx = GF3_FIELD(wmmx, );
#elif defined(HASHIGO_ETAT97_HAS_WMMX)
const struct hashigo_field hashigo_etat97_fq_wmmx = GF3_FIELD(mul, );
#endif

/* r = a (b0 + b1 rho - rho^2), in five products. r is not a. */
static void sparse_cubic(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a,
			 const uint32_t *b0, const uint32_t *b1)
{
	const uint32_t *a0 = a, *a1 = a + N, *a2 = a + 2 * N;
	uint32_t *r0 = r, *r1 = r + N, *r2 = r + 2 * N;
	uint32_t t[N];

	fe_add(fq, t, a0, a1);
	fe_add(fq, r1, b0, b1);
	fe_mul(fq, r1, r1, t);
	fe_mul(fq, r0, a0, b0);
	fe_mul(fq, r2, a1, b1);
	fe_sub(fq, r1, r1, r0);
	fe_sub(fq, r1, r1, r2);
	fe_mul(fq, t, a2, b0);
	fe_add(fq, r2, r2, t);
	fe_sub(fq, r2, r2, a0);

	/* rho^3 = rho + 1 has the coefficient a2 b1 - a1, and rho^4 = rho^2 + rho has -a2. */
	fe_mul(fq, t, a2, b1);
	fe_sub(fq, t, t, a1);
	fe_add(fq, r0, r0, t);
	fe_add(fq, r1, r1, t);
	fe_sub(fq, r1, r1, a2);
	fe_sub(fq, r2, r2, a2);
	hashigo_yield();
}

/* t = t factor, in 13 products, for a factor that make_factor() wrote. */
static void sparse_mul(const struct hashigo_field *fq, uint32_t *t, const uint32_t *factor)
{
	const uint32_t *r0 = factor, *r1 = factor + N, *r3 = factor + FQ3_WORDS;
	uint32_t *b = t + FQ3_WORDS;
	uint32_t low[FQ3_WORDS], cross[FQ3_WORDS], sum[N];

	sparse_cubic(fq, low, t, r0, r1);
	hashigo_fq3_add(fq, t, t, b);
	fe_add(fq, sum, r0, r3);
	sparse_cubic(fq, cross, t, sum, r1);
	for (size_t i = 0; i < FQ3_WORDS; i += N) {
		fe_mul(fq, b + i, b + i, r3);
	}
	hashigo_fq3_sub(fq, t, low, b);
	hashigo_fq3_sub(fq, cross, cross, low);
	hashigo_fq3_sub(fq, b, cross, b);
}

/* r = -c^2 - c rho - rho^2 + b y sigma, for c = a + x + d. Then d = d - 1. */
static void make_factor(const struct hashigo_field *fq, uint32_t *r, const struct etat97_points *s,
			uint32_t *d)
{
	uint32_t c[N];

	fe_add(fq, c, s->a, s->x);
	fe_add(fq, c, c, d);
	hashigo_wipe(r, FQ6_WORDS * sizeof(*r));
	gf3_negate(r + N, c);
	fe_mul(fq, r, r + N, c);
	gf3_negate(r + 2 * N, hashigo_gf3_one);
	fe_mul(fq, r + FQ3_WORDS, s->b, s->y);
	trits_add(d, GF3_PLANE, 0, 1);
}

/* One at a time, as the paper counts them. */
static void cube_repeatedly(const struct hashigo_field *fq, uint32_t *r, unsigned int times)
{
	while (times-- > 0) {
		hashigo_fq6_cube(fq, r, 1);
	}
}

void hashigo_etat97_paper_duursma_lee_final(const struct hashigo_field *fq, uint32_t *r)
{
	uint32_t inverse[FQ6_WORDS];

	hashigo_fq6_inv(fq, inverse, r);
	hashigo_fq6_conjugate(r);
	hashigo_fq6_mul(fq, r, r, inverse);
}

void hashigo_etat97_paper_duursma_lee(const struct hashigo_field *fq, uint32_t *r,
				      const uint32_t *p, const uint32_t *q)
{
	uint32_t factor[FQ6_WORDS], d[N] = {1};
	struct etat97_points s;

	if (!hashigo_etat97_start(&s, r, p, q)) {
		return;
	}
	gf3_cube(s.x, s.x);
	gf3_cube(s.y, s.y);
	for (int i = 0; i < GF3_TRITS; i++) {
		hashigo_gf3_cube_each(s.a, N, 2);
		hashigo_gf3_cube_each(s.b, N, 2);
		gf3_negate(s.y, s.y); /* first, since this algorithm's factor has -b y */
		make_factor(fq, factor, &s, d);
		hashigo_fq6_cube(fq, r, 1);
		sparse_mul(fq, r, factor);
	}
	hashigo_etat97_paper_duursma_lee_final(fq, r);
}

void hashigo_etat97_paper_etat_final(const struct hashigo_field *fq, uint32_t *r)
{
	uint32_t kept[FQ6_WORDS], inverse[FQ6_WORDS];

	hashigo_etat97_paper_duursma_lee_final(fq, r);
	hashigo_words_copy(kept, r, FQ6_WORDS);
	cube_repeatedly(fq, r, GF3_TRITS);
	hashigo_fq6_mul(fq, r, r, kept);
	hashigo_words_copy(kept, r, FQ6_WORDS);
	cube_repeatedly(fq, r, ETAT_STEPS);
	hashigo_fq6_inv(fq, inverse, r);
	cube_repeatedly(fq, r, GF3_TRITS - ETAT_STEPS);
	hashigo_fq6_mul(fq, r, r, kept);
	hashigo_fq6_mul(fq, r, r, inverse);
}

void hashigo_etat97_paper_etat(const struct hashigo_field *fq, uint32_t *r, const uint32_t *p,
			       const uint32_t *q)
{
	uint32_t factor[FQ6_WORDS], d[N] = {1};
	struct etat97_points s;

	if (!hashigo_etat97_start(&s, r, p, q)) {
		return;
	}
	fe_add(fq, r, s.a, s.x);
	fe_add(fq, r, r, d);
	fe_mul(fq, r, r, s.b);
	gf3_negate(s.b, s.b);
	fe_copy(fq, r + N, s.b);
	fe_copy(fq, r + FQ3_WORDS, s.y);
	for (int i = 0; i < ETAT_STEPS; i++) {
		make_factor(fq, factor, &s, d);
		hashigo_fq6_mul(fq, r, r, factor);
		hashigo_fq6_cube(fq, r, 1);
		gf3_negate(s.b, s.b);
		hashigo_gf3_cube_each(s.x, N, 2);
		hashigo_gf3_cube_each(s.y, N, 2);
	}
	hashigo_etat97_paper_etat_final(fq, r);
}

/* The power 3^48 / q. Five q-th powers make a q-th root. */
void hashigo_etat97_etat_to_plain(uint32_t *r)
{
	hashigo_fq6_cube(FQ, r, GF3_TRITS - ETAT_STEPS);
	for (int i = 0; i < 5; i++) {
		hashigo_fq6_frobenius(FQ, r);
	}
}

/* 1 / (U^2 U^(3^49) U^(3^48 / q)) */
void hashigo_etat97_plain_to_tate(uint32_t *r)
{
	uint32_t power[FQ6_WORDS], root[FQ6_WORDS];

	hashigo_words_copy(power, r, FQ6_WORDS);
	hashigo_fq6_cube(FQ, power, ETAT_STEPS);
	hashigo_words_copy(root, r, FQ6_WORDS);
	hashigo_etat97_etat_to_plain(root);
	hashigo_fq6_mul(FQ, r, r, r);
	hashigo_fq6_mul(FQ, r, r, power);
	hashigo_fq6_mul(FQ, r, r, root);
	hashigo_fq6_conjugate(r);
}

void hashigo_etat97_etat_to_tate(uint32_t *r)
{
	hashigo_fq6_cube(FQ, r, GF3_TRITS - 1);
	hashigo_fq6_conjugate(r);
}
