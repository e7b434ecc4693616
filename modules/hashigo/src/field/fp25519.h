/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The integers modulo p = 2^255 - 19, for X25519 alone.
 *
 * This is no struct hashigo_field in full: an element is any 256-bit number of its class, so equal
 * elements may differ, and sums need no comparison with p. Products are below 2^255 + 2^247,
 * and only such numbers may be added or subtracted.
 */

#ifndef HASHIGO_FIELD_FP25519_H_
#define HASHIGO_FIELD_FP25519_H_

#include "backend.h"

#define FP25519_WORDS 8

/* These three have the form of a field's routines, and ignore their first argument. */
#define NO_FIELD NULL

field_binary_fn hashigo_fp25519_mul;
field_unary_fn hashigo_fp25519_sqr;
field_select_fn hashigo_fp25519_select;

/* The small profile's product, which on some back ends is smaller than the usual one. */
field_binary_fn hashigo_fp25519_small_mul;
#define FP25519_SMALL_MUL ASSEMBLY_OR(hashigo_fp25519_small_mul, hashigo_fp25519_mul)

/*
 * The small profile's sums. r = a + k b is below 2^255 + 2^250, for any a and b and a k below 512.
 * A back end with assembly for it also has r = a - b, for operands below that bound. The version in
 * C takes k = -1 instead.
 */
void hashigo_fp25519_add_multiple(uint32_t *r, const uint32_t *a, const uint32_t *b, int32_t k);
void hashigo_fp25519_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);

/* (a, b) = (a + b, a - b) */
void hashigo_fp25519_butterfly(uint32_t *a, uint32_t *b);

/* a = a - b, and then b = b + 121666 a. */
void hashigo_fp25519_sub_scale(uint32_t *a, uint32_t *b);

/*
 * Fully reduces r, a result of mul or sqr, which is below 2 p. It is p or more exactly if adding 19
 * sets bit 255, and clearing that bit then completes the subtraction of p. Otherwise the second
 * pass takes the 19 away again.
 */
static IN_CALLERS_FRAME void fp25519_reduce_fully(uint32_t *r)
{
	for (int32_t pass = 0, carry = 19; pass < 2; pass++) {
		for (size_t i = 0; i < FP25519_WORDS; i++) {
			const int32_t low = carry + (int32_t)(r[i] & UINT16_MAX);
			const int32_t high = (low >> 16) + (int32_t)(r[i] >> 16);

			r[i] += (uint32_t)carry;
			carry = high >> 16;
		}
		carry = -19 & ~(int32_t)mask_from_bit(r[FP25519_WORDS - 1] >> 31);
		r[FP25519_WORDS - 1] &= UINT32_MAX >> 1;
	}
}

/* r = r / z, fully reduced, or zero if z is zero. Both are results of mul or sqr. Destroys z. */
void hashigo_fp25519_divide(uint32_t *r, uint32_t *z);

#endif /* HASHIGO_FIELD_FP25519_H_ */
