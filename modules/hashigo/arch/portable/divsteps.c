/* SPDX-License-Identifier: Apache-2.0 */

/* The division steps in C, which XScale uses too. */

#include <hashigo/yield.h>

#include "divsteps.h"

#ifndef HAS_ASM_hashigo_divsteps

#define RUN_BITS 14
#define RUN_MASK ((1U << RUN_BITS) - 1)

/* After k steps, (f, g) is (u f + v g, q f + r g) / 2^k, with |u| + |v|, |q| + |r| <= 2^k. */
struct matrix {
	limb_t u, v, q, r;
};

/* 1/odd modulo 2^16, by Newton's method from five good bits. */
static uint32_t inverse16(uint32_t odd)
{
	uint32_t x = (odd + opaque(odd << 1)) ^ 2; /* 3 odd, without a multiply */

	x = mul_low16(x, 2 - mul_low16(x, odd));
	return mul_low16(x, 2 - mul_low16(x, odd));
}

/*
 * 14 steps on f and g below 2^14. zeta is -(delta + 1/2); its new value is returned.
 *
 * v and r ride in the words of f and g, above bit 15, and are halved along with them. u and q then
 * follow from the equations of the matrix.
 */
static OWN_FRAME int32_t run_of_steps(struct matrix *m, int32_t zeta, uint32_t f0, uint32_t g0)
{
	int32_t f = (int32_t)f0, g = (int32_t)g0 + (1 << (15 + RUN_BITS));

/* With narrow limbs the steps are a smaller share, and flash is tighter. */
#if LIMB_BITS == RUN_BITS
#pragma GCC unroll 2
#else
#pragma GCC unroll 7
#endif
	for (int i = 0; i < RUN_BITS; i++) {
		int32_t odd = (int32_t)mask_from_bit((uint32_t)g);
		int32_t swap = odd & sign_mask(zeta);

		g += ((f & odd) ^ swap) - swap;
		f += g & swap;
		zeta = (zeta ^ swap) - 1;
		g >>= 1;
	}

	const uint32_t over_f0 = inverse16(f0);
	const int32_t v = (f + (1 << 14)) >> 15, r = (g + (1 << 14)) >> 15;

	/* 2^14 f drops v modulo 2^16. */
	m->u = (int16_t)mul_low16(over_f0, ((uint32_t)f << RUN_BITS) - mul_low16((uint32_t)v, g0));
	m->q = (int16_t)mul_low16(over_f0, ((uint32_t)g << RUN_BITS) - mul_low16((uint32_t)r, g0));
	m->v = (limb_t)v;
	m->r = (limb_t)r;
	return zeta;
}

#if LIMB_BITS == RUN_BITS

static int32_t batch_of_steps(struct matrix *m, int32_t zeta, uint32_t f, uint32_t g)
{
	return run_of_steps(m, zeta, f, g);
}

#else

/* Two runs, and the product of their matrices. */
static OWN_FRAME int32_t batch_of_steps(struct matrix *m, int32_t zeta, uint32_t f, uint32_t g)
{
	zeta = run_of_steps(m, zeta, f & RUN_MASK, g & RUN_MASK);

	const struct matrix first = *m;

	zeta = run_of_steps(m, zeta, ((first.u * f + first.v * g) >> RUN_BITS) & RUN_MASK,
			    ((first.q * f + first.r * g) >> RUN_BITS) & RUN_MASK);
	*m = (struct matrix){
		.u = m->u * first.u + m->v * first.q,
		.v = m->u * first.v + m->v * first.r,
		.q = m->q * first.u + m->r * first.q,
		.r = m->q * first.v + m->r * first.r,
	};
	return zeta;
}

#endif

/* The division is exact. */
static OWN_FRAME void apply_exactly(const struct matrix *m, struct pair *at, const struct pair *top)
{
	const int32_t u = m->u, v = m->v, q = m->q, r = m->r;
	product_t x = mul_add(u, at->x, mul_add(v, at->y, 0));
	product_t y = mul_add(q, at->x, mul_add(r, at->y, 0));

	do {
		const int32_t old_x = at[1].x, old_y = at[1].y;

		x = mul_add(u, old_x, mul_add(v, old_y, x >> LIMB_BITS));
		y = mul_add(q, old_x, mul_add(r, old_y, y >> LIMB_BITS));
		at->x = (limb_t)(x & LIMB_MASK);
		at->y = (limb_t)(y & LIMB_MASK);
	} while (++at != top);
	at->x = (limb_t)(x >> LIMB_BITS);
	at->y = (limb_t)(y >> LIMB_BITS);
}

/* The multiple of p that clears the low limb of a row's sum, and keeps the result in (-2p, p). */
static int32_t multiple_of_p(const struct prime *p, int32_t a, int32_t b, const struct pair *low,
			     const struct pair *top)
{
	const uint32_t sum = mul_low_limb((uint32_t)a, (uint32_t)low->x) +
			     mul_low_limb((uint32_t)b, (uint32_t)low->y);
	const int32_t for_signs = (a & sign_mask(top->x)) + (b & sign_mask(top->y));

	return for_signs -
	       (int32_t)(((uint32_t)for_signs - mul_low_limb(sum, p->minus_inverse)) & LIMB_MASK);
}

/* Most limbs of a special modulus are zero, and cost only their test. */
static OWN_FRAME void apply_mod_p(const struct matrix *m, struct pair *at, const struct pair *top,
				  const struct prime *p)
{
	const int32_t u = m->u, v = m->v, q = m->q, r = m->r;
	const int32_t x_times = multiple_of_p(p, u, v, at, top);
	const int32_t y_times = multiple_of_p(p, q, r, at, top);
	const limb_t *limb = p->limbs;
	product_t x = mul_add(u, at->x, mul_add(v, at->y, mul_add(x_times, *limb, 0)));
	product_t y = mul_add(q, at->x, mul_add(r, at->y, mul_add(y_times, *limb, 0)));

	do {
		const int32_t old_x = at[1].x, old_y = at[1].y;

		x = mul_add(u, old_x, mul_add(v, old_y, x >> LIMB_BITS));
		y = mul_add(q, old_x, mul_add(r, old_y, y >> LIMB_BITS));
		if (*++limb != 0) {
			x = mul_add(x_times, *limb, x);
			y = mul_add(y_times, *limb, y);
		}
		at->x = (limb_t)(x & LIMB_MASK);
		at->y = (limb_t)(y & LIMB_MASK);
	} while (++at != top);
	at->x = (limb_t)(x >> LIMB_BITS);
	at->y = (limb_t)(y >> LIMB_BITS);
}

static limb_t negate_if(limb_t value, int32_t mask)
{
	return (limb_t)((value ^ mask) - mask);
}

void hashigo_divsteps(struct pair *fg, const struct prime *p)
{
	struct pair *const de = fg + p->limb_count, *const de_top = de + p->limb_count - 1;
	struct pair *lowest = de_top;
	int32_t zeta = -1;
	struct matrix m;

	for (size_t left = (p->runs - 1U) / (LIMB_BITS / RUN_BITS) + 1; left > 0; left--) {
		zeta = batch_of_steps(&m, zeta, (uint32_t)fg->x & LIMB_MASK, (uint32_t)fg->y);
		apply_exactly(&m, fg, left < p->limb_count ? fg + left : de - 1);
		if (left == 1) {
			/* Bit 1 tells f = -1 from f = 1. */
			const int32_t negative = (int32_t)mask_from_bit((uint32_t)fg->x >> 1);

			m.u = negate_if(m.u, negative);
			m.v = negate_if(m.v, negative);
		}

		if (lowest != de) {
			*--lowest = (struct pair){0, 0};
			apply_exactly(&m, lowest, de_top);
		} else {
			apply_mod_p(&m, de, de_top, p);
		}
		hashigo_yield();
	}
}

#endif /* HAS_ASM_hashigo_divsteps */
