/* SPDX-License-Identifier: Apache-2.0 */

/* The routines of fp381.h, for a back end that has some of them or none. */

#include "fp381.h"
#include "karatsuba.h"

#define BLOCK (FP381_WORDS / 2)
#define WIDE  (2 * FP381_WORDS)

DECLARE_KARATSUBA_STEPS(fp381);

#ifdef FP381_PRODUCT_BY_BLOCKS
DEFINE_KARATSUBA(fp381, BLOCK)
#endif

#if defined(FP381_SQUARE_BY_BLOCKS) && defined(HAS_ASM_hashigo_fp381_block_sqr)
DEFINE_KARATSUBA_SQUARE(fp381, BLOCK)
#elif defined(FP381_SQUARE_BY_BLOCKS)
void hashigo_fp381_sqr_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	hashigo_fp381_mul_wide(f, r, a, a);
}
#endif

#ifndef HAS_ASM_hashigo_fp381_divide
#if defined(HAS_ASM_hashigo_fp381_block_mul) && defined(HAS_ASM_hashigo_fp381_quotient) &&         \
	defined(HAS_ASM_hashigo_fp381_finish)

struct quotient_products {
	uint32_t d[FP381_WORDS]; /* (m0 - m1 mod B)(p0 - p1) */
	uint32_t z[FP381_WORDS]; /* m1 p1 */
	const uint32_t *low;
	uint32_t borrow; /* whether m0 < m1 */
};

/* The comment above each routine in the assembly gives its contract. */
uint32_t hashigo_fp381_quotient(const struct hashigo_field *f, uint32_t *x, const uint32_t *low);
void hashigo_fp381_finish(const struct hashigo_field *f, uint32_t *r,
			  const struct quotient_products *x, const uint32_t *high);

/*
 * The low half of m p is known, so two of Karatsuba's three products give its high half. With
 * B = 2^192 and (m0 - m1)(p0 - p1) - m1 p1 + a1 - a0 = y0 + y1 B, that is m1 p1 + y0 - y1.
 */
void hashigo_fp381_divide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	const uint32_t *p = f->prime->reduction, *difference = p + 2 * FP381_WORDS;
	struct quotient_products x;
	uint32_t m[FP381_WORDS];

	x.low = a;
	x.borrow = hashigo_fp381_quotient(f, m, a);
	hashigo_fp381_block_mul(x.d, m, difference);
	hashigo_fp381_block_mul(x.z, m + BLOCK, p + BLOCK);
	hashigo_fp381_finish(f, r, &x, b);
}

#else

void hashigo_fp381_divide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	uint32_t t[WIDE];

	hashigo_words_copy(t, a, FP381_WORDS);
	hashigo_words_copy(t + FP381_WORDS, b, FP381_WORDS);
	hashigo_portable_reduce_in_place(f, r, t);
}

#endif
#endif /* HAS_ASM_hashigo_fp381_divide */

#ifndef HAS_ASM_hashigo_fp381_lift
void hashigo_fp381_lift(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const uint32_t negative = mask_from_bit(a[FP381_WORDS - 1] >> 31);

	hashigo_words_add(r, a, f->prime->modulus, negative, FP381_WORDS);
}
#endif

#ifndef HAS_ASM_hashigo_fp381_reduce_signed
void hashigo_fp381_reduce_signed(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const uint32_t negative = mask_from_bit(a[FP381_WORDS - 1] >> 31);

	/* One step of p towards zero leaves a number in [-p, p). */
	hashigo_words_add(r, a, f->prime->modulus, negative, FP381_WORDS);
	hashigo_words_sub(r, r, f->prime->modulus, ~negative, FP381_WORDS);
	hashigo_fp381_lift(f, r, r);
}
#endif

#ifndef HAS_ASM_hashigo_fp381_add_loose
void hashigo_fp381_add_loose(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     const uint32_t *b)
{
	(void)f;
	hashigo_words_add(r, a, b, TRUE_MASK, FP381_WORDS);
}
#endif

/* `op` is add or sub. Unlike BACKEND()'s portable C, this does not take the length from f. */
#define WIDE_SUM(op, f, r, a, b)                                                                   \
	IF_ASSEMBLY(hashigo_fp381_wide_##op, hashigo_fp381_wide_##op(f, r, a, b),                  \
		    ((void)(f), (void)hashigo_words_##op(r, a, b, TRUE_MASK, WIDE)))

#ifndef HAS_ASM_hashigo_fp381_wide_cross
void hashigo_fp381_wide_cross(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	WIDE_SUM(sub, f, r + WIDE, r + WIDE, r);
	WIDE_SUM(sub, f, r + WIDE, r + WIDE, a);
	WIDE_SUM(sub, f, r, r, a);
}
#endif

#ifndef HAS_ASM_hashigo_fp381_wide_turn
void hashigo_fp381_wide_turn(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	/* a0 - a1 is 2 a0 less the sum, which needs no room when r is a. */
	WIDE_SUM(add, f, r + WIDE, a, a + WIDE);
	WIDE_SUM(add, f, r, a, a);
	WIDE_SUM(sub, f, r, r, r + WIDE);
}
#endif
