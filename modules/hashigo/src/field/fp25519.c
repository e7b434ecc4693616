/* SPDX-License-Identifier: Apache-2.0 */

#include "field/fp25519.h"
#include "field/fp25519_constants.h"

/* Just what inversion needs. */
const struct hashigo_field hashigo_fp25519 = {.prime = &prime, .words = FP25519_WORDS};

void hashigo_fp25519_inv_unscaled(uint32_t *r)
{
	uint32_t limbs[INVERSION_WORDS((255 + LIMB_BITS - 1) / LIMB_BITS)];

	hashigo_prime_inv_unscaled(&hashigo_fp25519, r, r, limbs);
}
