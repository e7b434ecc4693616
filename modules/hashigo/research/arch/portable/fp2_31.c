/* SPDX-License-Identifier: Apache-2.0 */

/* The C back end of GF((2^31 - 1)^2). */

#include "assembly.h"
#include "product.h"
#include "field/fp2_31.h"

/* a b + c d mod p, for factors up to p and not all four equal to it. 2^31 is 1. */
FALLBACK static uint32_t dot(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
	uint32_t first = 0, second = 0;
	const uint32_t low = mul_with_carry(&second, c, d, mul_with_carry(&first, a, b, 0));
	const uint32_t high = (first + second) << 1 | low >> 31;

	return sub31(sub31(high & P31, P31 - opaque(high >> 31)), ~low & P31);
}

#ifndef HAS_ASM_hashigo_fp2_31_mul
fp2 hashigo_fp2_31_mul(fp2 a, fp2 b)
{
	const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b,
		       b1 = (uint32_t)(b >> 32);

	return fp2_of(dot(a0, b0, a1, P31 - b1), dot(a0, b1, a1, b0));
}
#endif

#ifndef HAS_ASM_hashigo_fp2_31_sqr
fp2 hashigo_fp2_31_sqr(fp2 a)
{
	return hashigo_fp2_31_mul(a, a);
}
#endif

#ifndef HAS_ASM_hashigo_fp2_31_inv
/* The conjugate over the norm, whose inverse is its power p - 2: all ones but bit 1. */
fp2 hashigo_fp2_31_inv(fp2 a)
{
	const uint32_t norm = (uint32_t)hashigo_fp2_31_mul(a, fp2_conjugate(a));
	uint32_t inverse = norm;

	for (int bit = 29; bit >= 0; bit--) {
		inverse = dot(dot(inverse, inverse, 0, 0), bit == 1 ? 1 : norm, 0, 0);
	}
	return hashigo_fp2_31_mul(fp2_conjugate(a), inverse);
}
#endif
