/* SPDX-License-Identifier: Apache-2.0 */

/* Binomial extensions of degree 3, by Karatsuba's method. N is the base field's nonresidue. */

#include <hashigo/yield.h>

#include "field/extension.h"

/* r = (a_i + a_j)(b_i + b_j), wide. Takes two elements of scratch. */
static void product_of_sums(const struct hashigo_field *base, uint32_t *r,
			    const struct operand_pair *in, size_t i, size_t j, uint32_t *scratch)
{
	const size_t n = base->words;
	uint32_t *a_sum = scratch, *b_sum = a_sum + n;

	fe_add_loose(base, a_sum, in->a + i * n, in->a + j * n);
	fe_add_loose(base, b_sum, in->b + i * n, in->b + j * n);
	fe_mul_wide(base, r, a_sum, b_sum);
}

/*
 * With v_i = a_i b_i, the products of sums s_ij, and t = v0 - N v2, the result is
 * (t + N (s12 - v1), s01 - v1 - t, s02 - v0 - v2 + v1). In this order it needs one wide temporary.
 */
SCRATCH_STEP(mul_wide, const struct hashigo_field *f, uint32_t *r, const struct operand_pair *in,
	     uint32_t *scratch)
{
	const struct hashigo_field *base = f->base, *wide = base->wide;
	const size_t n = base->words, w = wide->words;
	uint32_t *r0 = r, *r1 = r + w, *r2 = r + 2 * w;
	uint32_t *v1 = scratch, *rest = v1 + w;

	fe_mul_wide(base, r0, in->a, in->b);
	fe_mul_wide(base, r1, in->a + 2 * n, in->b + 2 * n);
	fe_mul_wide(base, v1, in->a + n, in->b + n);
	product_of_sums(base, r2, in, 0, 2, rest);
	fe_sub(wide, r2, r2, r0);
	fe_sub(wide, r2, r2, r1);
	fe_add(wide, r2, r2, v1);
	fe_times_nonresidue(wide, r1, r1);
	fe_sub(wide, r0, r0, r1);

	/* r0 is t, which v1 takes before r0 is finished. */
	product_of_sums(base, r1, in, 1, 2, rest);
	fe_sub(wide, r1, r1, v1);
	fe_times_nonresidue(wide, r1, r1);
	fe_add(wide, v1, v1, r0);
	fe_add(wide, r0, r0, r1);

	product_of_sums(base, r1, in, 0, 1, rest);
	fe_sub(wide, r1, r1, v1);
	hashigo_yield();
}

void hashigo_cubic_mul_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			    const uint32_t *b)
{
	with_elements(f->base, WIDE_ELEMENTS + 2, mul_wide, f, r, &(struct operand_pair){a, b});
}

SCRATCH_STEP(mul_linear_wide, const struct hashigo_field *f, uint32_t *r,
	     const struct operand_pair *in, uint32_t *scratch)
{
	const struct hashigo_field *base = f->base, *wide = base->wide;
	const size_t n = base->words, w = wide->words;
	uint32_t *r0 = r, *r1 = r + w, *r2 = r + 2 * w;
	const uint32_t *a = in->a, *b = in->b;
	uint32_t *t = scratch;

	/* (v0 + N a2 b1, s01 - v0 - v1, v1 + a2 b0) */
	product_of_sums(base, r1, in, 0, 1, scratch);
	fe_mul_wide(base, r0, a, b);
	fe_mul_wide(base, r2, a + n, b + n);
	fe_sub(wide, r1, r1, r0);
	fe_sub(wide, r1, r1, r2);
	fe_mul_wide(base, t, a + 2 * n, b);
	fe_add(wide, r2, r2, t);
	fe_mul_wide(base, t, a + 2 * n, b + n);
	fe_times_nonresidue(wide, t, t);
	fe_add(wide, r0, r0, t);
}

void hashigo_cubic_mul_linear_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				   const uint32_t *b)
{
	with_elements(f->base, WIDE_ELEMENTS, mul_linear_wide, f, r, &(struct operand_pair){a, b});
}

/* Chung and Hasan's second formula: 2 products and 3 squares. */
SCRATCH_STEP(sqr_wide, const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
	     uint32_t *scratch)
{
	const struct hashigo_field *base = f->base, *wide = base->wide;
	const size_t n = base->words, w = wide->words;
	const uint32_t *a0 = a, *a1 = a + n, *a2 = a + 2 * n;
	uint32_t *r0 = r, *r1 = r + w, *r2 = r + 2 * w;
	uint32_t *x = scratch, *t = x + n;

	/* (a0^2 + 2N a1 a2, 2 a0 a1 + N a2^2, (a0 - a1 + a2)^2 + 2 a1 (a0 + a2) - a0^2 - a2^2) */
	fe_sub(base, x, a0, a1);
	fe_add(base, x, x, a2);
	fe_sqr_wide(base, r2, x);
	fe_sqr_wide(base, r0, a0);
	fe_sub(wide, r2, r2, r0);

	fe_add(base, x, a1, a1);
	fe_mul_wide(base, r1, x, a0);
	fe_add(wide, r2, r2, r1);
	fe_mul_wide(base, t, x, a2);
	fe_add(wide, r2, r2, t);
	fe_times_nonresidue(wide, t, t);
	fe_add(wide, r0, r0, t);

	fe_sqr_wide(base, t, a2);
	fe_sub(wide, r2, r2, t);
	fe_times_nonresidue(wide, t, t);
	fe_add(wide, r1, r1, t);
	hashigo_yield();
}

void hashigo_cubic_sqr_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	with_elements(f->base, 1 + WIDE_ELEMENTS, sqr_wide, f, r, a);
}

/* Over a prime field, x^p is x times a cube root of 1. The factors are it and its square. */
void hashigo_cubic_frobenius(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const size_t n = f->base->words;

	fe_copy(f->base, r, a);
	fe_mul(f->base, r + n, a + n, f->constants);
	fe_mul(f->base, r + 2 * n, a + 2 * n, (const uint32_t *)f->constants + n);
}

/* c = (a0^2 - N a1 a2, N a2^2 - a0 a1, a1^2 - a0 a2) makes a c lie in the base field. */
SCRATCH_STEP(inv, const struct hashigo_field *f, uint32_t *r, const uint32_t *a, uint32_t *scratch)
{
	const struct hashigo_field *base = f->base;
	const size_t n = base->words;
	const uint32_t *a0 = a, *a1 = a + n, *a2 = a + 2 * n;
	uint32_t *c0 = scratch, *c1 = c0 + n, *c2 = c1 + n, *norm = c2 + n, *t = norm + n;

	fe_sqr(base, c0, a0);
	fe_mul(base, t, a1, a2);
	fe_times_nonresidue(base, t, t);
	fe_sub(base, c0, c0, t);

	fe_sqr(base, c1, a2);
	fe_times_nonresidue(base, c1, c1);
	fe_mul(base, t, a0, a1);
	fe_sub(base, c1, c1, t);

	fe_sqr(base, c2, a1);
	fe_mul(base, t, a0, a2);
	fe_sub(base, c2, c2, t);

	fe_mul(base, norm, a2, c1);
	fe_mul(base, t, a1, c2);
	fe_add(base, norm, norm, t);
	fe_times_nonresidue(base, norm, norm);
	fe_mul(base, t, a0, c0);
	fe_add(base, norm, norm, t);

	fe_inv(base, norm, norm);
	hashigo_extension_scale(f, r, c0, norm);
}

void hashigo_cubic_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	with_elements(f->base, 5, inv, f, r, a);
}
