/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Division modulo p = 2^255 - 19.
 *
 * With UMAAL a square is so quick that Fermat's inversion adds only 5% to the time of X25519, and
 * saves over a quarter of its flash. Every other core inverts by division steps.
 */

#include <hashigo/yield.h>

#include "field/fp25519.h"

COMPACT
static OWN_FRAME void reduce_fully(uint32_t *r)
{
	fp25519_reduce_fully(r);
}

#ifdef BACKEND_ARMV7EM

#include "field/fp25519_fermat.h"

/* r = 1 / z, or zero if z is zero. `square` is room for one element. No two arrays overlap. */
static IN_CALLERS_FRAME void invert_by_power(uint32_t *r, const uint32_t *z, uint32_t *square)
{
	const uint32_t *power = z;

	for (size_t link = 0; link < sizeof(fermat_chain); link++) {
		const uint32_t *base = power;

		for (unsigned int left = fermat_chain[link]; left > 0; left--) {
			hashigo_fp25519_sqr(NO_FIELD, square, base);
			base = square;
		}
		hashigo_fp25519_mul(NO_FIELD, r, square, fermat_chain[link] > 2 ? power : z);
		power = r;
		hashigo_yield();
	}
}

COMPACT
void hashigo_fp25519_divide(uint32_t *r, uint32_t *z)
{
	uint32_t inverse[FP25519_WORDS], square[FP25519_WORDS];

	invert_by_power(inverse, z, square);
	hashigo_fp25519_mul(NO_FIELD, r, r, inverse);
	reduce_fully(r);
}

#else

#include "field/fp25519_constants.h"

/* This has a frame of its own so that the limbs have left the stack before the products. */
COMPACT
static OWN_FRAME void invert_unscaled(uint32_t *r)
{
	uint32_t limbs[INVERSION_WORDS((255 + LIMB_BITS - 1) / LIMB_BITS)];

	hashigo_prime_inv_unscaled(&prime, FP25519_WORDS, r, limbs);
}

COMPACT
void hashigo_fp25519_divide(uint32_t *r, uint32_t *z)
{
	reduce_fully(z);
	invert_unscaled(z);
	hashigo_fp25519_mul(NO_FIELD, z, z, prime.inverse_scale);
	hashigo_fp25519_mul(NO_FIELD, r, r, z);
	reduce_fully(r);
}

#endif
