/* SPDX-License-Identifier: Apache-2.0 */

/* The paper's Type-II cubic extension. Mind that 1 is (-1, -1, -1) in this basis. */

#include <hashigo/yield.h>

#include "field/extension.h"

/* Only KSS18 has this extension, and its prime is the largest. */
#define FP_WORDS   PRIME_MAX_WORDS
#define WIDE_WORDS (WIDE_ELEMENTS * FP_WORDS)

/*
 * The cyclic vector multiplication algorithm, 6 products: with m_ij = (a_i - a_j)(b_j - b_i),
 * the result is (m01 + m12 - a0 b0, m12 + m20 - a1 b1, m20 + m01 - a2 b2).
 */
void hashigo_gauss3_mul_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     const uint32_t *b)
{
	const struct hashigo_field *fp = f->base, *wide = fp->wide;
	const size_t n = fp->words, w = wide->words;
	uint32_t da[FP_WORDS], db[FP_WORDS], t[WIDE_WORDS];
	uint32_t *m01 = t, *m12 = r + w, *m20 = r + 2 * w;

	for (size_t i = 0; i < 3; i++) {
		size_t j = i == 2 ? 0 : i + 1;

		fe_sub(fp, da, a + i * n, a + j * n);
		fe_sub(fp, db, b + j * n, b + i * n);
		fe_mul_wide(fp, i == 0 ? m01 : r + i * w, da, db);
	}
	hashigo_yield();

	fe_add(wide, r, m01, m12);
	fe_add(wide, m12, m12, m20);
	fe_add(wide, m20, m20, m01);
	for (size_t i = 0; i < 3; i++) {
		fe_mul_wide(fp, t, a + i * n, b + i * n);
		fe_sub(wide, r + i * w, r + i * w, t);
	}
	hashigo_yield();
}

/*
 * 2 products and 3 squares: with d = a1 - a0, m = (a2 - a0)(a1 - a2), v = d^2 + a1^2 and
 * s = (a0 + a2) d + m, the result is (s - v, 2m - v, s - (d + a2)^2).
 */
void hashigo_gauss3_sqr_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *fp = f->base, *wide = fp->wide;
	const size_t n = fp->words, w = wide->words;
	const uint32_t *a0 = a, *a1 = a + n, *a2 = a + 2 * n;
	uint32_t *v = r, *m = r + w, *s = r + 2 * w;
	uint32_t d[FP_WORDS], x[FP_WORDS], t[WIDE_WORDS];

	fe_sub(fp, x, a2, a0);
	fe_sub(fp, d, a1, a2);
	fe_mul_wide(fp, m, x, d);
	fe_sub(fp, d, a1, a0);
	fe_add(fp, x, a0, a2);
	fe_mul_wide(fp, s, x, d);
	fe_add(wide, s, s, m);
	hashigo_yield();

	fe_sqr_wide(fp, v, d);
	fe_sqr_wide(fp, t, a1);
	fe_add(wide, v, v, t);
	fe_add(fp, x, d, a2);
	fe_sqr_wide(fp, t, x);

	fe_add(wide, m, m, m);
	fe_sub(wide, m, m, v);
	fe_sub(wide, v, s, v);
	fe_sub(wide, s, s, t);
	hashigo_yield();
}

void hashigo_gauss3_frobenius(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const size_t n = f->base->words;
	uint32_t a0[FP_WORDS];

	hashigo_words_copy(a0, a, n);
	hashigo_words_copy(r, a + n, 2 * n);
	hashigo_words_copy(r + 2 * n, a0, n);
}

/* (a1 - 4 a0, a2 - a0 - 2 a1, a1 - a2 - 2 a0) */
void hashigo_gauss3_times_nonresidue(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *fp = f->base;
	const size_t n = fp->words;
	const uint32_t *a0 = a, *a1 = a + n, *a2 = a + 2 * n;
	uint32_t s[WIDE_WORDS], t[WIDE_WORDS]; /* this serves wide products too */

	fe_sub(fp, s, a2, a0);
	fe_sub(fp, s, s, a1);
	fe_add(fp, r, a0, a0);
	fe_sub(fp, t, a1, r);
	fe_sub(fp, r + n, s, a1);
	fe_sub(fp, r + 2 * n, t, a2);
	fe_sub(fp, r, t, r);
}

/*
 * c = minus the product of a's two conjugates, and norm = a c, which lies in Fp. With
 * d_i = a_i - a_(i+1), they are c_i = a_(i+1) a_(i+2) - d_(i+2)^2 and
 * a0 c0 + d0 (c0 - c1) + d1 (c1 - c2).
 */
static OWN_FRAME void conjugates_and_norm(const struct hashigo_field *fp, uint32_t *c,
					  uint32_t *norm, const uint32_t *a)
{
	const struct hashigo_field *wide = fp->wide;
	const size_t n = fp->words;
	uint32_t d[3 * FP_WORDS], sum[WIDE_WORDS], t[WIDE_WORDS];

	for (size_t i = 0; i < 3 * n; i += n) {
		const size_t next = i == 2 * n ? 0 : i + n, last = 3 * n - i - next;

		fe_sub(fp, d + last, a + last, a + i);
		fe_mul_wide(fp, sum, a + next, a + last);
		fe_sqr_wide(fp, t, d + last);
		fe_sub(wide, sum, sum, t);
		fe_reduce(fp, c + i, sum);
		hashigo_yield();
	}

	fe_mul_wide(fp, sum, a, c);
	for (size_t i = 0; i < 2 * n; i += n) {
		fe_sub(fp, norm, c + i, c + i + n);
		fe_mul_wide(fp, t, d + i, norm);
		fe_add(wide, sum, sum, t);
	}
	fe_reduce(fp, norm, sum);
	hashigo_yield();
}

void hashigo_gauss3_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t conjugates[3 * FP_WORDS], norm[FP_WORDS];

	conjugates_and_norm(f->base, conjugates, norm, a);
	fe_inv(f->base, norm, norm);
	hashigo_extension_scale(f, r, conjugates, norm);
}
