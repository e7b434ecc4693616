/* SPDX-License-Identifier: Apache-2.0 */

/* Inversion modulo p = 2^255 - 19 as the power p - 2, in 254 squares and 15 products. */

#ifndef HASHIGO_FIELD_FP25519_FERMAT_H_
#define HASHIGO_FIELD_FP25519_FERMAT_H_

#include <hashigo/yield.h>

#include "field/fp25519.h"

/* r = 1 / z, or zero if z is zero. `square` is room for one element. No two arrays overlap. */
static IN_CALLERS_FRAME void fp25519_invert_by_power(uint32_t *r, const uint32_t *z,
						     uint32_t *square)
{
	/*
	 * The exponent is 250 ones followed by 01011. Each link of this chain squares that many
	 * times and then multiplies. After one or two squares the factor is z, which appends 1 or
	 * 01 to the exponent. After more it is the power so far, which doubles the run of ones.
	 */
	static const uint8_t chain[] = {1, 1, 3, 1, 7, 1, 15, 1, 31, 62, 1, 125, 2, 2, 1};
	const uint32_t *power = z;

	for (size_t link = 0; link < sizeof(chain); link++) {
		const uint32_t *base = power;

		for (unsigned int left = chain[link]; left > 0; left--) {
#ifdef HASHIGO_PROFILE_SMALL
			/* It links no square. Its products are slow enough to need the hook here.
			 */
			FP25519_SMALL_MUL(NO_FIELD, square, base, base);
			hashigo_yield();
#else
			hashigo_fp25519_sqr(NO_FIELD, square, base);
#endif
			base = square;
		}
		FP25519_SMALL_MUL(NO_FIELD, r, square, chain[link] > 2 ? power : z);
		power = r;
#ifndef HASHIGO_PROFILE_SMALL
		hashigo_yield();
#endif
	}
}

#endif /* HASHIGO_FIELD_FP25519_FERMAT_H_ */
