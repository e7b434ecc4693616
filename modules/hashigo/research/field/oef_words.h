/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The paper's single and double words, for the field whose constants have been included: 16 and
 * 32 bits, 32 and 64, or 64 and 128. Sums of doubles may wrap.
 */

#ifndef HASHIGO_FIELD_OEF_WORDS_H_
#define HASHIGO_FIELD_OEF_WORDS_H_

#include "product.h"
#include "field/oef.h"

#define OEF_SLOT  (OEF_BITS < 16 ? 2 : OEF_BITS < 32 ? 4 : 8)
#define OEF_WORDS ((OEF_M * OEF_SLOT + 3) / 4)
#define OEF_MASK  (((single_word)1 << OEF_BITS) - 1)
#define OEF_P     (OEF_MASK + 1 - OEF_C)

static inline uint64_t product32(uint32_t a, uint32_t b)
{
	uint32_t high = 0;
	const uint32_t low = mul_with_carry(&high, a, b, 0);

	return (uint64_t)high << 32 | low;
}

#if OEF_BITS < 32

typedef uint32_t single_word;
#if OEF_BITS < 16
typedef uint32_t double_word;
#else
typedef uint64_t double_word;
#endif

static inline double_word double_product(single_word a, single_word b)
{
	/* Not mul_halves(): the sums in Karatsuba's method pass 16 bits. */
	return OEF_BITS < 16 ? mul_low32(a, b) : (double_word)product32(a, b);
}

static inline double_word double_sum(double_word a, double_word b)
{
	return a + b;
}

static inline double_word double_difference(double_word a, double_word b)
{
	return a - b;
}

/* To below 2p. c is 3; the barrier keeps the compiler from making that a multiply. */
static inline single_word fold(double_word a)
{
	for (int i = 0; i < 2; i++) {
		double_word high = a >> OEF_BITS, twice = high + high;

		__asm__("" : "+r"(twice));
		a = (a & OEF_MASK) + high + twice;
	}
	return (single_word)a;
}

#else

typedef uint64_t single_word;
typedef struct {
	uint64_t low, high;
} double_word;

static inline double_word double_sum(double_word a, double_word b)
{
	const uint64_t low = a.low + b.low;
	const uint32_t carry =
		opaque((uint32_t)(((a.low & b.low) | ((a.low | b.low) & ~low)) >> 32)) >> 31;

	return (double_word){low, a.high + b.high + carry};
}

static inline double_word double_difference(double_word a, double_word b)
{
	const double_word complement = {~b.low, ~b.high};

	return double_sum(double_sum(a, complement), (double_word){1, 0});
}

static inline double_word double_product(single_word a, single_word b)
{
	const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32);
	const uint32_t b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
	const uint64_t low = product32(a0, b0);
	const uint64_t left = product32(a1, b0) + (low >> 32);
	const uint64_t right = product32(a0, b1) + (uint32_t)left;

	return (double_word){right << 32 | (uint32_t)low,
			     product32(a1, b1) + (left >> 32) + (right >> 32)};
}

/* To below 2p. c is 1. */
static inline single_word fold(double_word a)
{
	const uint64_t middle = a.low >> OEF_BITS | a.high << (64 - OEF_BITS);
	const uint64_t sum =
		(a.low & OEF_MASK) + (middle & OEF_MASK) + (a.high >> (2 * OEF_BITS - 64));

	return (sum & OEF_MASK) + (sum >> OEF_BITS);
}

#endif /* OEF_BITS < 32 */

static inline single_word p_if(uint32_t bit)
{
	const uint32_t mask = mask_from_bit(bit);

	/* Without the barrier, GCC copies the mask by a long multiply. */
	return (single_word)((uint64_t)opaque(mask) << 32 | mask) & OEF_P;
}

/* From below 2p. */
static inline single_word reduce_once(single_word a)
{
	return a - p_if((uint32_t)((a + OEF_C) >> OEF_BITS));
}

static inline single_word reduce(double_word a)
{
	return reduce_once(fold(a));
}

static inline single_word times_omega(single_word a)
{
	const single_word twice = reduce_once(a + a);

	return OEF_OMEGA == 2 ? twice : reduce_once(reduce_once(twice + twice) + a);
}

static inline single_word coefficient(const uint32_t *a, size_t i)
{
	if (OEF_SLOT == 8) {
		return (single_word)((uint64_t)a[2 * i + 1] << 32 | a[2 * i]);
	}
	return OEF_SLOT == 4 ? a[i] : a[i / 2] >> 16 * (i % 2) & 0xffff;
}

/* Writes the words that hold the first `count` coefficients. */
static inline void pack(uint32_t *r, const single_word *c, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (OEF_SLOT == 2) {
			r[i / 2] = i % 2 ? r[i / 2] | (uint32_t)c[i] << 16 : (uint32_t)c[i];
		} else if (OEF_SLOT == 4) {
			r[i] = (uint32_t)c[i];
		} else {
			r[2 * i] = (uint32_t)c[i];
			r[2 * i + 1] = (uint32_t)((uint64_t)c[i] >> 32);
		}
	}
}

#endif /* HASHIGO_FIELD_OEF_WORDS_H_ */
