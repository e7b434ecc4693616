/* SPDX-License-Identifier: Apache-2.0 */

/* The field of X25519 in C. */

#include "field/fp25519.h"

#define TOP (FP25519_WORDS - 1)

/* All that the portable routines read of a field. */
FALLBACK static const struct hashigo_field size = {.words = FP25519_WORDS};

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

#if defined(HASHIGO_PROFILE_SMALL) && !defined(HAS_ASM_hashigo_fp25519_add_multiple)
/*
 * The top halves of a and b tell how many times p to take away, so one pass is enough. The bits
 * below them add between -2^240 and 2^249, so a margin of 2^241 keeps the result positive.
 */
void hashigo_fp25519_add_multiple(uint32_t *r, const uint32_t *a, const uint32_t *b, int32_t k)
{
	const int32_t top = (int32_t)(a[TOP] >> 16) + mul_half_by_signed(b[TOP] >> 16, k);
	const int32_t times_p = (top - 2) >> 15;
	int32_t carry = mul_half_by_signed(19, times_p);

	for (size_t i = 0; i < FP25519_WORDS; i++) {
		const int32_t low = carry + (int32_t)(a[i] & UINT16_MAX) +
				    mul_half_by_signed(b[i] & UINT16_MAX, k);
		const int32_t high =
			(low >> 16) + (int32_t)(a[i] >> 16) + mul_half_by_signed(b[i] >> 16, k);

		r[i] = (uint32_t)high << 16 | ((uint32_t)low & UINT16_MAX);
		carry = high >> 16;
	}
	r[TOP] ^= (uint32_t)times_p << 31;
}
#endif

#ifndef HAS_ASM_hashigo_fp25519_select
void hashigo_fp25519_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			    uint32_t mask)
{
	(void)f;
	hashigo_portable_select(&size, r, a, mask);
}
#endif

#ifndef HAS_ASM_hashigo_fp25519_mul
void hashigo_fp25519_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			 const uint32_t *b)
{
	uint32_t t[2 * FP25519_WORDS];

	(void)f;
	hashigo_portable_mul_wide(&size, t, a, b);
	add_multiple(r, t, t + FP25519_WORDS, 38);
}
#endif

#ifndef HAS_ASM_hashigo_fp25519_sqr
void hashigo_fp25519_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t t[2 * FP25519_WORDS];

	(void)f;
	hashigo_portable_sqr_wide(&size, t, a);
	add_multiple(r, t, t + FP25519_WORDS, 38);
}
#endif
