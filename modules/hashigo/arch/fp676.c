/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Products and their reduction for a modulus of 676 bits, from assembly on blocks of 11 words.
 *
 * With B = 2^352, an element is two blocks and R is B^2. A wide value is a signed number of four
 * blocks below 2^20 p^2 in size, so its sums need no reduction at all.
 */

#include "backend.h"
#include "karatsuba.h"

#define BLOCK 11

/* For the modulus p0 + p1 B, and the quotient m0 + m1 B of Montgomery's reduction. */
struct quotient_products {
	uint32_t blocks[4 * BLOCK]; /* in the end (m0 - m1 mod B)(p0 - p1), and then m1 p1 */
	uint32_t borrow;            /* whether m0 < m1 */
};

/* The comment above each routine in the assembly gives its contract. */
DECLARE_KARATSUBA_STEPS(fp676);
void hashigo_fp676_block_mul_low(uint32_t *r, const uint32_t *a, const uint32_t *b);
uint32_t hashigo_fp676_quotient(uint32_t *r, const uint32_t *x);
void hashigo_fp676_finish(const struct hashigo_field *f, uint32_t *r,
			  const struct quotient_products *x, const uint32_t *a);

#ifdef FP676_PRODUCT_BY_BLOCKS
DEFINE_KARATSUBA(fp676, BLOCK)
#endif

#ifdef FP676_SQUARE_BY_BLOCKS
DEFINE_KARATSUBA_SQUARE(fp676, BLOCK)
#endif

#ifdef FP676_REDUCE_BY_BLOCKS
/*
 * Montgomery's reduction in four block products. The quotient m = a/p mod R takes a whole one and
 * two low halves. The low half of m p is then known, so two of Karatsuba's three give its high
 * half.
 */
void hashigo_fp676_reduce(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const uint32_t *p = f->prime->reduction;
	const uint32_t *inverse = p + 2 * BLOCK, *difference = p + 4 * BLOCK;
	struct quotient_products x;

	hashigo_fp676_block_mul(x.blocks, a, inverse);
	hashigo_fp676_block_mul_low(x.blocks + 2 * BLOCK, a, inverse + BLOCK);
	hashigo_fp676_block_mul_low(x.blocks + 3 * BLOCK, a + BLOCK, inverse);
	x.borrow = hashigo_fp676_quotient(r, x.blocks);

	hashigo_fp676_block_mul(x.blocks, r, difference);
	hashigo_fp676_block_mul(x.blocks + 2 * BLOCK, r + BLOCK, p + BLOCK);
	hashigo_fp676_finish(f, r, &x, a);
}
#endif
