/* SPDX-License-Identifier: Apache-2.0 */

/* Prime fields. An element x is held as x R mod p, with R = 2^(32 words): Montgomery's form. */

#ifndef HASHIGO_FIELD_PRIME_H_
#define HASHIGO_FIELD_PRIME_H_

#include "limb.h"
#include "field/field.h"

struct prime {
	const uint32_t *modulus;   /* first, for the assembly */
	const uint32_t *reduction; /* constants of the back end's reduce, if it has any */
	const uint32_t *r_squared;
	const limb_t *limbs;           /* the modulus in signed limbs, for inversion */
	const uint32_t *inverse_scale; /* R^3 / 2^(LIMB_BITS (limb_count - 1)) */
	const uint32_t *root_of_unity; /* of order 2^two_adicity; NULL if that is 2 */
	uint32_t minus_inverse;        /* -1/p mod 2^32 */
	uint16_t bits;
	uint16_t limb_count;
	uint16_t two_adicity; /* of p - 1 */
	uint16_t runs;        /* of 14 division steps, enough to invert any element */
};

field_decode_fn hashigo_prime_decode;
field_encode_fn hashigo_prime_encode;
field_unary_fn hashigo_prime_inv;

/* The same in less code and more time, for p = 3 mod 4. */
field_unary_fn hashigo_prime_inv_by_power;

/* The scratch that inversion needs: four numbers of that many limbs. */
#define INVERSION_WORDS(limb_count) (4 * sizeof(limb_t) / sizeof(uint32_t) * (limb_count))

/* Inverts r in the caller's scratch. The caller then multiplies it by `inverse_scale`. */
void hashigo_prime_inv_unscaled(const struct prime *p, size_t words, uint32_t *r,
				uint32_t *scratch);

/* Any big-endian number, modulo p. */
void hashigo_prime_load_mod(const struct hashigo_field *f, uint32_t *r, const uint8_t *in,
			    size_t len);

/* r = the least residue of a, out of Montgomery's form. r is not a. */
field_unary_fn hashigo_prime_residue;

/* Returns a mask: whether the least residue of a is odd. */
uint32_t hashigo_prime_is_odd(const struct hashigo_field *f, const uint32_t *a);

/* r = one of the roots of a if a is a square, and otherwise some other element. r is not a. */
field_unary_fn hashigo_prime_sqrt;

/* The same in less code, for p = 3 mod 4. */
field_unary_fn hashigo_prime_sqrt_3_mod_4;

#endif /* HASHIGO_FIELD_PRIME_H_ */
