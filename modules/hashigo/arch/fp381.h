/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What Fp[i] needs of a 381-bit field beyond backend.h. R = 2^384 is above 9p.
 *
 * So a sum of eight elements, one doubling for each level of the tower, needs no reduction, and
 * Karatsuba's method then gives each coefficient of a product exactly. A wide value is
 * a signed number below 2 p R in size; a coefficient of Fp12 reaches 17 p^2.
 */

#ifndef HASHIGO_ARCH_FP381_H_
#define HASHIGO_ARCH_FP381_H_

#include "backend.h"

#define FP381_WORDS ((size_t)12)

/* r = a + b, not reduced. */
field_binary_fn hashigo_fp381_add_loose;

/* r = (r0 - a, r1 - r0 - a), and r = (a0 - a1, a0 + a1), on wide values. */
field_unary_fn hashigo_fp381_wide_cross, hashigo_fp381_wide_turn;

/* r = a / R + b mod p, for any a of 12 words: b less the high half of the m p that ends in a. */
field_binary_fn hashigo_fp381_divide;

/* r = a mod p for a signed a, which is in [-p, p) for lift and in [-2p, 2p) for reduce_signed. */
field_unary_fn hashigo_fp381_lift, hashigo_fp381_reduce_signed;

/* r = 3a - 2b mod p. Only some back ends have it. */
field_binary_fn hashigo_fp381_triple_minus;

/* Montgomery's reduction, for 0 <= a < p R. */
static inline void fp381_reduce_product(const struct hashigo_field *f, uint32_t *r,
					const uint32_t *a)
{
	hashigo_fp381_divide(f, r, a, a + FP381_WORDS);
}

/* And for a below p R in size. */
static inline void fp381_reduce_difference(const struct hashigo_field *f, uint32_t *r,
					   const uint32_t *a)
{
	hashigo_fp381_lift(f, r, a + FP381_WORDS);
	hashigo_fp381_divide(f, r, a, r);
}

/* fp381.c builds these from smaller routines, if the back end has all of those. */
#if defined(HAS_ASM_hashigo_fp381_distance) && defined(HAS_ASM_hashigo_fp381_combine)
#if defined(HAS_ASM_hashigo_fp381_block_mul) && !defined(HAS_ASM_hashigo_fp381_mul_wide)
#define FP381_PRODUCT_BY_BLOCKS        1
#define HAS_ASM_hashigo_fp381_mul_wide 1
#endif
#if defined(FP381_PRODUCT_BY_BLOCKS) && !defined(HAS_ASM_hashigo_fp381_sqr_wide)
#define FP381_SQUARE_BY_BLOCKS         1
#define HAS_ASM_hashigo_fp381_sqr_wide 1
#endif
#endif

#endif /* HASHIGO_ARCH_FP381_H_ */
