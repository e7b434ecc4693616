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
