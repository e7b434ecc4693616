/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A prime field in portable C, for any odd modulus. It multiplies only through product.h, so it is
 * constant-time wherever it stands in for a routine that a back end lacks.
 *
 * As in the assembly, a wide value is a signed number whose sums are not reduced.
 */

#include "backend.h"
#include "base/carry.h"

/*
 * ECDSA multiplies modulo the order with this code on every core. For size, GCC would call a
 * function for each product of two words, which slows a signature by up to 6%.
 */
#if defined(GCC_TRADES_SPEED_FOR_SIZE) && !defined(BACKEND_PORTABLE)
#define WITHOUT_CALLS __attribute__((flatten))
#else
#define WITHOUT_CALLS
#endif

void hashigo_portable_add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	const size_t n = f->words;
	const uint32_t carry = hashigo_words_add(r, a, b, TRUE_MASK, n);

	hashigo_words_reduce_once(r, carry, f->prime->modulus, n);
}

void hashigo_portable_sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	const size_t n = f->words;
	const uint32_t borrow = hashigo_words_sub(r, a, b, TRUE_MASK, n);

	hashigo_words_add(r, r, f->prime->modulus, mask_from_bit(borrow), n);
}

void hashigo_portable_wide_add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			       const uint32_t *b)
{
	hashigo_words_add(r, a, b, TRUE_MASK, f->words);
}

void hashigo_portable_wide_sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			       const uint32_t *b)
{
	hashigo_words_sub(r, a, b, TRUE_MASK, f->words);
}

void hashigo_portable_half(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t carry = hashigo_words_add(r, a, f->prime->modulus, mask_from_bit(a[0]), f->words);

	hashigo_words_halve(r, carry, f->words);
}

void hashigo_portable_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     uint32_t mask)
{
	hashigo_words_select(r, a, mask, f->words);
}

/* r += a b over n words. Returns the word above them. */
static uint32_t add_row(uint32_t *r, const uint32_t *a, uint32_t b, size_t n)
{
	uint32_t carry = 0;

	for (size_t i = 0; i < n; i++) {
		r[i] = mul_with_carry(&carry, a[i], b, r[i]);
	}
	return carry;
}

WITHOUT_CALLS
void hashigo_portable_mul_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			       const uint32_t *b)
{
	const size_t n = f->words;

	fe_zero(f, r);
	for (size_t i = 0; i < n; i++) {
		r[n + i] = add_row(r + i, a, b[i], n);
	}
}

/* The products above the diagonal, doubled, then the diagonal. */
void hashigo_portable_sqr_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const size_t n = f->words;
	uint32_t carry = 0;

	fe_zero(f, r);
	for (size_t i = 0; i < n; i++) {
		r[n + i] = add_row(r + 2 * i + 1, a + i + 1, a[i], n - 1 - i);
	}
	hashigo_words_add(r, r, r, TRUE_MASK, 2 * n);
	for (size_t i = 0; i < n; i++) {
		uint32_t high = carry;

		r[2 * i] = mul_with_carry(&high, a[i], a[i], r[2 * i]);
		carry = 0;
		r[2 * i + 1] = add_with_carry(&carry, r[2 * i + 1], high);
	}
}

WITHOUT_CALLS
void hashigo_portable_reduce_in_place(const struct hashigo_field *f, uint32_t *r, uint32_t *t)
{
	const struct prime *p = f->prime;
	const size_t n = f->words;

	/* Each row clears one word, which then keeps that row's carry. */
	for (size_t i = 0; i < n; i++) {
		t[i] = add_row(t + i, p->modulus, mul_low32(t[i], p->minus_inverse), n);
	}
	hashigo_portable_add(f, r, t, t + n);
}

/* For -p R <= a < p R. Adding p R makes a negative value positive. */
void hashigo_portable_reduce(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const size_t n = f->words;
	uint32_t t[WIDE_ELEMENTS * PRIME_MAX_WORDS];

	hashigo_words_copy(t, a, n);
	hashigo_words_add(t + n, a + n, f->prime->modulus, mask_from_bit(a[2 * n - 1] >> 31), n);
	hashigo_portable_reduce_in_place(f, r, t);
}

void hashigo_portable_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	uint32_t t[WIDE_ELEMENTS * ORDER_MAX_WORDS];

	hashigo_portable_mul_wide(f, t, a, b);
	hashigo_portable_reduce_in_place(f, r, t);
}

void hashigo_portable_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t t[WIDE_ELEMENTS * ORDER_MAX_WORDS];

	hashigo_portable_sqr_wide(f, t, a);
	hashigo_portable_reduce_in_place(f, r, t);
}
