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

/* The comment above each routine in the assembly gives its contract. */
DECLARE_KARATSUBA_STEPS(fp676);
void hashigo_fp676_block_mul_low(uint32_t *r, const uint32_t *a, const uint32_t *b);
void hashigo_fp676_fold(uint32_t *v, const uint32_t *t, const uint32_t *x, const uint32_t *bias);
field_binary_fn hashigo_fp676_finish;

#ifdef FP676_PRODUCT_BY_BLOCKS
DEFINE_KARATSUBA(fp676, BLOCK)
#endif

#ifdef FP676_SQUARE_BY_BLOCKS
DEFINE_KARATSUBA_SQUARE(fp676, BLOCK)
#endif

#ifdef FP676_REDUCE_BY_BLOCKS
/*
 * Divides by B twice, in 4.5 block products. The first time, the low block is multiplied by
 * K = 1/B mod p and added to the rest, with a multiple of p that makes the sum positive. The second
 * is Montgomery's step. The generator checks that K leaves the result below 2p.
 */
void hashigo_fp676_reduce(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const uint32_t *p = f->prime->modulus, *k = f->prime->reduction;
	const uint32_t *minus_inverse = k + 2 * BLOCK, *bias = k + 3 * BLOCK;
	uint32_t v[3 * BLOCK], products[4 * BLOCK];

	hashigo_fp676_block_mul(products, a, k);
	hashigo_fp676_block_mul(products + 2 * BLOCK, a, k + BLOCK);
	hashigo_fp676_fold(v, a + BLOCK, products, bias);

	hashigo_fp676_block_mul_low(r, v, minus_inverse);
	hashigo_fp676_block_mul(products, r, p);
	hashigo_fp676_block_mul(products + 2 * BLOCK, r, p + BLOCK);
	hashigo_fp676_finish(f, r, v, products);
}
#endif
