/* SPDX-License-Identifier: Apache-2.0 */

/* The products of complex381.h. complex381_var.c compiles them again, under other names. */

#include <hashigo/yield.h>

#include "field/complex381_steps.h"

void hashigo_real381_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			 const uint32_t *b)
{
	uint32_t product[W];

	BACKEND(fp381, mul_wide)(f, product, a, b);
	fp381_reduce_product(f, r, product);
	hashigo_yield();
}

void hashigo_real381_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t square[W];

	BACKEND(fp381, sqr_wide)(f, square, a);
	fp381_reduce_product(f, r, square);
	hashigo_yield();
}

/* (a0 b0 - a1 b1, (a0 + a1)(b0 + b1) - a0 b0 - a1 b1) */
void hashigo_complex381_mul_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				 const uint32_t *b)
{
	const struct hashigo_field *fp = f->base;
	uint32_t t[W];

	ADD_LOOSE(fp, t, a, a + N);
	ADD_LOOSE(fp, t + N, b, b + N);
	MUL_WIDE(fp, r + W, t, t + N);
	MUL_WIDE(fp, r, a, b);
	MUL_WIDE(fp, t, a + N, b + N);
	hashigo_fp381_wide_cross(fp->wide, r, t);
	hashigo_yield();
}

/* ((a0 + a1)(a0 - a1), 2 a0 a1) */
void hashigo_complex381_sqr_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *fp = f->base;
	uint32_t s[N], t[N];

	ADD_LOOSE(fp, s, a, a + N);
	SUB(fp, t, a, a + N);
	MUL_WIDE(fp, r, s, t);
	ADD_LOOSE(fp, s, a, a);
	MUL_WIDE(fp, r + W, s, a + N);
	hashigo_yield();
}

void hashigo_complex381_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			    const uint32_t *b)
{
	uint32_t product[2 * W];

	hashigo_complex381_mul_wide(f, product, a, b);
	fp381_reduce_difference(f->base, r, product);
	fp381_reduce_product(f->base, r + N, product + W);
}

void hashigo_complex381_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t square[2 * W];

	hashigo_complex381_sqr_wide(f, square, a);
	fp381_reduce_product(f->base, r, square);
	fp381_reduce_product(f->base, r + N, square + W);
}

void hashigo_complex381_reduce(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *fp = f->base;

	hashigo_fp381_reduce_signed(fp, r, a + N);
	hashigo_fp381_divide(fp, r, a, r);
	hashigo_fp381_reduce_signed(fp, r + N, a + W + N);
	hashigo_fp381_divide(fp, r + N, a + W, r + N);
	hashigo_yield();
}

#ifndef HASHIGO_PROFILE_SMALL
/*
 * The square of x + y i is (x + y)(x - y) + 2 x y i. Each factor of the square of a + b is the sum
 * of those of a and b, left unreduced, so the coefficients of -2ab are exact sums of two products.
 * No coefficient then reaches 6 p^2 in size, which is below p R.
 */
void hashigo_complex381_square_pair(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				    const uint32_t *b)
{
	const struct hashigo_field *fp = f->base;
	uint32_t aa[2 * W], bb[2 * W], cross[W];
	uint32_t *s = r, *t = r + N, *u = cross, *v = cross + N;

	ADD_LOOSE(fp, s, a, a + N);
	SUB(fp, t, a, a + N);
	ADD_LOOSE(fp, u, b, b + N);
	SUB(fp, v, b, b + N);
	MUL_WIDE(fp, aa, s, t);
	MUL_WIDE(fp, bb, u, v);
	ADD_LOOSE(fp, s, s, u);
	ADD_LOOSE(fp, t, t, v);
	MUL_WIDE(fp, cross, s, t);
	WIDE_ADD(fp, aa, aa, bb);
	WIDE_SUB(fp, cross, aa, cross);
	fp381_reduce_difference(fp, r + 2 * N, cross);

	ADD_LOOSE(fp, s, a, a);
	ADD_LOOSE(fp, u, b, b);
	MUL_WIDE(fp, aa + W, s, a + N);
	MUL_WIDE(fp, bb + W, u, b + N);
	ADD_LOOSE(fp, s, s, u);
	ADD_LOOSE(fp, t, a + N, b + N);
	MUL_WIDE(fp, cross, s, t);
	WIDE_ADD(fp, aa + W, aa + W, bb + W);
	WIDE_SUB(fp, cross, aa + W, cross);
	fp381_reduce_difference(fp, r + 3 * N, cross);

	/* aa is now a^2 + b^2, and lacks i b^2. */
	WIDE_SUB(fp, aa, aa, bb + W);
	WIDE_ADD(fp, aa + W, aa + W, bb);
	fp381_reduce_difference(fp, r, aa);
	fp381_reduce_product(fp, r + N, aa + W);
	hashigo_yield();
}
#endif
