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

/* The first argument of those routines that take a field. */
extern const struct hashigo_field hashigo_fp25519;

field_binary_fn hashigo_fp25519_mul;
field_unary_fn hashigo_fp25519_sqr;
field_select_fn hashigo_fp25519_select;

/* (a, b) = (a + b, a - b) */
void hashigo_fp25519_butterfly(uint32_t *a, uint32_t *b);

/* a = a - b, and then b = b + 121666 a. */
void hashigo_fp25519_sub_scale(uint32_t *a, uint32_t *b);

/* Fully reduces r, a result of mul or sqr. */
static inline void fp25519_reduce_fully(uint32_t *r)
{
	hashigo_words_reduce_once(r, 0, hashigo_fp25519.prime->modulus, FP25519_WORDS);
}

OWN_FRAME void hashigo_fp25519_inv_unscaled(uint32_t *r);

/* r = 1 / r, for a fully reduced r. The limbs have left the stack before the product. */
static inline void fp25519_inv(uint32_t *r)
{
	hashigo_fp25519_inv_unscaled(r);
	hashigo_fp25519_mul(&hashigo_fp25519, r, r, hashigo_fp25519.prime->inverse_scale);
}

#endif /* HASHIGO_FIELD_FP25519_H_ */
