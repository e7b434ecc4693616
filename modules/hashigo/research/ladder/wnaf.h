/* SPDX-License-Identifier: Apache-2.0 */

/* Public scalars in windowed non-adjacent form. */

#ifndef HASHIGO_LADDER_WNAF_H_
#define HASHIGO_LADDER_WNAF_H_

#include "ladder/naf.h"

/* 32 bits of a number in two's complement, from any position on. */
static inline uint32_t signed_bits_var(const uint32_t *k, size_t words, size_t position)
{
	const uint32_t sign = 0U - (k[words - 1] >> 31);
	const size_t i = position / 32, shift = position % 32;
	const uint32_t low = i < words ? k[i] : sign, high = i + 1 < words ? k[i + 1] : sign;

	return (low >> shift) | (high << 1 << (31 - shift));
}

/* The width-w non-adjacent form of k, in two's complement. |k| is below 2^(length - 1). */
void hashigo_wnaf_var(int8_t *digits, size_t length, const uint32_t *k, size_t words,
		      unsigned int w);

#endif /* HASHIGO_LADDER_WNAF_H_ */
