/* SPDX-License-Identifier: Apache-2.0 */

/* The field of X25519 in C. */

#include "field/fp25519.h"

#define TOP (FP25519_WORDS - 1)

/* Takes r + above 2^256, for an `above` below 2^20, to less than 2^255 + 2^26. */
static void fold(uint32_t *r, uint32_t above)
{
	const uint32_t excess[FP25519_WORDS] = {mul_low32(2 * above + opaque(r[TOP] >> 31), 19)};

	r[TOP] &= UINT32_MAX >> 1;
	hashigo_words_add(r, r, excess, TRUE_MASK, FP25519_WORDS);
}

FALLBACK static void add_multiple(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t times)
{
	uint32_t carry = 0;

	for (size_t i = 0; i < FP25519_WORDS; i++) {
		r[i] = mul_with_carry(&carry, b[i], times, a[i]);
	}
	fold(r, carry);
}

/* 2^256 modulo p, which makes up for a carry or a borrow. */
static const uint32_t wrap[FP25519_WORDS] = {38};

FALLBACK static void sub(uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	const uint32_t borrow = hashigo_words_sub(r, a, b, TRUE_MASK, FP25519_WORDS);

	hashigo_words_sub(r, r, wrap, mask_from_bit(borrow), FP25519_WORDS);
}

#ifndef HAS_ASM_hashigo_fp25519_butterfly
void hashigo_fp25519_butterfly(uint32_t *a, uint32_t *b)
{
	uint32_t sum[FP25519_WORDS];
	const uint32_t carry = hashigo_words_add(sum, a, b, TRUE_MASK, FP25519_WORDS);

	sub(b, a, b);
	hashigo_words_add(a, sum, wrap, mask_from_bit(carry), FP25519_WORDS);
}
#endif

#ifndef HAS_ASM_hashigo_fp25519_sub_scale
void hashigo_fp25519_sub_scale(uint32_t *a, uint32_t *b)
{
	sub(a, a, b);
	add_multiple(b, b, a, 121666);
}
#endif

#ifndef HAS_ASM_hashigo_fp25519_select
void hashigo_fp25519_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			    uint32_t mask)
{
	hashigo_portable_select(f, r, a, mask);
}
#endif

#ifndef HAS_ASM_hashigo_fp25519_mul
void hashigo_fp25519_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			 const uint32_t *b)
{
	uint32_t t[2 * FP25519_WORDS];

	hashigo_portable_mul_wide(f, t, a, b);
	add_multiple(r, t, t + FP25519_WORDS, 38);
}
#endif

#ifndef HAS_ASM_hashigo_fp25519_sqr
void hashigo_fp25519_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t t[2 * FP25519_WORDS];

	hashigo_portable_sqr_wide(f, t, a);
	add_multiple(r, t, t + FP25519_WORDS, 38);
}
#endif
