/* SPDX-License-Identifier: Apache-2.0 */

/* Unsigned integers as arrays of n words, lowest first. Only lengths steer branches. */

#ifndef HASHIGO_BASE_WORDS_H_
#define HASHIGO_BASE_WORDS_H_

#include "base/secret.h"

/* A public integer that knows its length. */
struct integer {
	const uint32_t *word;
	size_t words;
};

#define SMALL_INTEGER(value) (&(const struct integer){(const uint32_t[]){value}, 1})

static inline uint32_t words_bit(const uint32_t *a, size_t position)
{
	return (a[position / 32] >> (position % 32)) & 1U;
}

/* r may be a, or begin before it. */
void hashigo_words_copy(uint32_t *r, const uint32_t *a, size_t n);

/* The same for arrays that overlap in any way. The public calls take their operands through it. */
void hashigo_words_move(uint32_t *r, const uint32_t *a, size_t n);

/* Big-endian bytes, len <= 4 n. */
void hashigo_words_load(uint32_t *r, size_t n, const uint8_t *in, size_t len);
void hashigo_words_store(uint8_t *out, size_t len, const uint32_t *a);

/* r = a + (b & mask) and r = a - (b & mask). They return the carry and the borrow. */
uint32_t hashigo_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t mask,
			   size_t n);
uint32_t hashigo_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t mask,
			   size_t n);

/* r = (r + top 2^(32 n)) / 2, for a top of 0 or 1. */
void hashigo_words_halve(uint32_t *r, uint32_t top, size_t n);

void hashigo_words_select(uint32_t *r, const uint32_t *a, uint32_t mask, size_t n);
void hashigo_words_swap(uint32_t *a, uint32_t *b, uint32_t mask, size_t n);

/* The same in line, for a loop that swaps at every turn. n is not zero. */
static IN_CALLERS_FRAME void words_swap(uint32_t *a, uint32_t *b, uint32_t mask, size_t n)
{
	const uint32_t *end = a + n;

	do {
		const uint32_t x = *a, y = *b, difference = (x ^ y) & mask;

		*a++ = x ^ difference;
		*b++ = y ^ difference;
	} while (a != end);
}

/* These return masks. */
uint32_t hashigo_words_less(const uint32_t *a, const uint32_t *b, size_t n);
uint32_t hashigo_words_equal(const uint32_t *a, const uint32_t *b, size_t n);
uint32_t hashigo_words_are_zero(const uint32_t *a, size_t n);

/* Brings r + carry 2^(32 n) from below 2 m to below m. */
void hashigo_words_reduce_once(uint32_t *r, uint32_t carry, const uint32_t *m, size_t n);

/* r = in mod m, where m has `bits` bits. Each bit beyond those costs three passes over r. */
void hashigo_words_load_mod(uint32_t *r, const uint8_t *in, size_t len, const uint32_t *m,
			    size_t bits);

#endif /* HASHIGO_BASE_WORDS_H_ */
