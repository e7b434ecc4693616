/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The products that C code may form on secrets, by the method that multiplier.h has chosen. Other
 * files may give secrets to the * operator only under PRODUCT_LONG, where any multiply will do.
 */

#ifndef HASHIGO_ARCH_PRODUCT_H_
#define HASHIGO_ARCH_PRODUCT_H_

#include <stdint.h>

#include "multiplier.h"
#include "base/secret.h"

/* On XScale even MUL and MLA finish early, so the halves go to SMULxy, which does not. */
#if defined(BACKEND_ARMV5TE) || (defined(TARGET_ARMV5TE) && defined(PRODUCT_BY_HALVES))
#define HALVES_BY_SMULXY 1
#endif

/* The product of a and the low `bits` bits of b, modulo 2^32, in one masked addition a bit. */
static inline uint32_t mul_by_shifts(uint32_t a, uint32_t b, unsigned int bits)
{
	uint32_t sum = 0;

	for (; bits > 0; bits--, a <<= 1, b >>= 1) {
		sum += a & mask_from_bit(b);
	}
	return sum;
}

/* A number whose low 16 bits are those of a b. */
static inline uint32_t mul_low16(uint32_t a, uint32_t b)
{
#if defined(PRODUCT_BY_SHIFTS)
	return mul_by_shifts(a, b, 16);
#elif defined(HALVES_BY_SMULXY)
	__asm__("smulbb %0, %1, %2" : "=r"(a) : "r"(a), "r"(b));
	return a;
#else
	return a * b;
#endif
}

/* a b, for factors below 2^16. */
static inline uint32_t mul_halves(uint32_t a, uint32_t b)
{
#ifdef HALVES_BY_SMULXY
	/* SMULBB reads bit 15 as a sign, which subtracts 2^16 times the other factor. */
	return mul_low16(a, b) +
	       (((a & mask_from_bit(b >> 15)) + (b & mask_from_bit(a >> 15))) << 16);
#else
	return mul_low16(a, b);
#endif
}

/* a b modulo 2^32. */
static inline uint32_t mul_low32(uint32_t a, uint32_t b)
{
#if defined(PRODUCT_BY_SHIFTS)
	return mul_by_shifts(a, b, 32);
#elif defined(PRODUCT_BY_HALVES) && defined(HALVES_BY_SMULXY)
	return mul_halves(a & UINT16_MAX, b & UINT16_MAX) +
	       ((mul_low16(a >> 16, b) + mul_low16(a, b >> 16)) << 16);
#else
	return a * b;
#endif
}

/* a b, for an a below 2^16 and a b that fits a signed 16 bits. */
static inline int32_t mul_half_by_signed(uint32_t a, int32_t b)
{
#ifdef HALVES_BY_SMULXY
	return (int32_t)(mul_low16(a, (uint32_t)b) +
			 (((uint32_t)b & mask_from_bit(a >> 15)) << 16));
#else
	return (int32_t)mul_low32(a, (uint32_t)b);
#endif
}

/*
 * Computes a b + c + *carry, which always fits two words. Returns the low word, and leaves the high
 * one in *carry.
 */
static inline uint32_t mul_with_carry(uint32_t *carry, uint32_t a, uint32_t b, uint32_t c)
{
#ifdef PRODUCT_LONG
	const uint64_t sum = (uint64_t)a * b + c + *carry;

	*carry = opaque((uint32_t)(sum >> 32));
	return (uint32_t)sum;
#else
	/*
	 * A product of two halves leaves room for two more halves, so no sum here overflows. The
	 * barriers keep a compiler from recognising the long multiply and putting it back.
	 */
	const uint32_t a0 = a & UINT16_MAX, a1 = a >> 16, b0 = b & UINT16_MAX, b1 = b >> 16;
	const uint32_t low = opaque(mul_halves(a0, b0) + (c & UINT16_MAX) + (*carry & UINT16_MAX));
	const uint32_t left = opaque(mul_halves(a1, b0) + (c >> 16) + (low >> 16));
	const uint32_t right = opaque(mul_halves(a0, b1) + (*carry >> 16) + (left & UINT16_MAX));

	*carry = opaque(mul_halves(a1, b1) + (left >> 16) + (right >> 16));
	return right << 16 | (low & UINT16_MAX);
#endif
}

#endif /* HASHIGO_ARCH_PRODUCT_H_ */
