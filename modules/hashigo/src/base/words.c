/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/yield.h>

#include "base/carry.h"
#include "base/words.h"

void hashigo_words_copy(uint32_t *r, const uint32_t *a, size_t n)
{
	/* Not memcpy(): r may be a, and small C libraries copy by the byte. */
	if (n % 2 == 1) {
		*r++ = *a++;
	}
	for (const uint32_t *end = a + n / 2 * 2; a != end; a += 2, r += 2) {
		const uint32_t first = opaque(a[0]), second = a[1];

		r[0] = first;
		r[1] = second;
	}
}

void hashigo_words_move(uint32_t *r, const uint32_t *a, size_t n)
{
	if ((uintptr_t)r <= (uintptr_t)a) {
		hashigo_words_copy(r, a, n);
		return;
	}
	while (n-- > 0) {
		r[n] = opaque(a[n]); /* or the compiler links memmove() */
	}
}

/* Where the byte of weight 256^i lies in an array of words. */
static inline size_t byte_at(size_t i)
{
	return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? i ^ 3 : i;
}

COMPACT
void hashigo_words_load(uint32_t *r, size_t n, const uint8_t *in, size_t len)
{
	hashigo_wipe(r, n * sizeof(*r));
	while (len-- > 0) {
		((uint8_t *)r)[byte_at(len)] = *in++;
	}
}

COMPACT
void hashigo_words_store(uint8_t *out, size_t len, const uint32_t *a)
{
	while (len-- > 0) {
		*out++ = ((const uint8_t *)a)[byte_at(len)];
	}
}

COMPACT
uint32_t hashigo_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t mask,
			   size_t n)
{
	uint32_t carry = 0;

	for (size_t i = 0; i < n; i++) {
		/* If GCC sees that a is b, it doubles with a long multiply. */
		r[i] = add_with_carry(&carry, a[i], opaque(b[i] & mask));
	}
	return carry;
}

COMPACT
uint32_t hashigo_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t mask,
			   size_t n)
{
	uint32_t borrow = 0;

	for (size_t i = 0; i < n; i++) {
		r[i] = sub_with_borrow(&borrow, a[i], b[i] & mask);
	}
	return borrow;
}

void hashigo_words_halve(uint32_t *r, uint32_t top, size_t n)
{
	while (n-- > 0) {
		uint32_t word = r[n];

		r[n] = (word >> 1) | (top << 31);
		top = word;
	}
}

void hashigo_words_select(uint32_t *r, const uint32_t *a, uint32_t mask, size_t n)
{
	for (size_t i = 0; i < n; i++) {
		r[i] ^= (r[i] ^ a[i]) & mask;
	}
}

void hashigo_words_swap(uint32_t *a, uint32_t *b, uint32_t mask, size_t n)
{
	words_swap(a, b, mask, n);
}

COMPACT
uint32_t hashigo_words_less(const uint32_t *a, const uint32_t *b, size_t n)
{
	uint32_t borrow = 0;

	for (size_t i = 0; i < n; i++) {
		sub_with_borrow(&borrow, a[i], b[i]);
	}
	return mask_from_bit(borrow);
}

COMPACT
uint32_t hashigo_words_equal(const uint32_t *a, const uint32_t *b, size_t n)
{
	uint32_t difference = 0;

	for (size_t i = 0; i < n; i++) {
		difference |= a[i] ^ b[i];
	}
	return mask_if_zero(difference);
}

COMPACT
uint32_t hashigo_words_are_zero(const uint32_t *a, size_t n)
{
	uint32_t any = 0;

	for (size_t i = 0; i < n; i++) {
		any |= a[i];
	}
	return mask_if_zero(any);
}

COMPACT
void hashigo_words_reduce_once(uint32_t *r, uint32_t carry, const uint32_t *m, size_t n)
{
	hashigo_words_sub(r, r, m, mask_from_bit(carry) | ~hashigo_words_less(r, m, n), n);
}

void hashigo_words_load_mod(uint32_t *r, const uint8_t *in, size_t len, const uint32_t *m,
			    size_t bits)
{
	size_t n = (bits + 31) / 32;
	size_t below_m = (bits - 1) / 8 < len ? (bits - 1) / 8 : len;

	hashigo_words_load(r, n, in, below_m);
	for (size_t i = below_m; i < len; i++) {
		for (int bit = 7; bit >= 0; bit--) {
			uint32_t carry = hashigo_words_add(r, r, r, TRUE_MASK, n);

			r[0] |= (in[i] >> bit) & 1U;
			hashigo_words_reduce_once(r, carry, m, n);
		}
		hashigo_yield();
	}
}
