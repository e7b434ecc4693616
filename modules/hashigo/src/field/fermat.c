/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Inversion as the power p - 2, in a third of the flash of safegcd.c. The exponent is public. It
 * takes a square for each bit, and a product for each byte of ones and for each other one. That
 * suits a prime with long runs of ones: P-256's takes 26 products.
 */

#include <hashigo/yield.h>

#include "field/prime.h"

/* r = r^(2^squares) factor, or without a factor if that is NULL. */
static OWN_FRAME void append(const struct hashigo_field *f, uint32_t *r, size_t squares,
			     const uint32_t *factor)
{
	for (; squares > 0; squares--) {
		fe_sqr(f, r, r);
	}
	if (factor != NULL) {
		fe_mul(f, r, r, factor);
	}
	hashigo_yield();
}

COMPACT
SCRATCH_STEP(invert, const struct hashigo_field *f, uint32_t *r, const uint32_t *a, uint32_t *base)
{
	uint32_t *base_255 = base + f->words;

	fe_copy(f, base, a);
	fe_copy(f, base_255, a);
	for (size_t ones = 1; ones < 8; ones *= 2) {
		fe_copy(f, r, base_255);
		append(f, base_255, ones, r);
	}

	fe_copy(f, r, f->one);
	for (size_t i = f->bytes; i-- > 0;) {
		/* Since p is 3 modulo 4, taking 2 from it borrows nothing. */
		const uint8_t byte =
			(uint8_t)((f->prime->modulus[i / 4] >> 8 * (i % 4)) - 2 * (i == 0));

		if (byte == UINT8_MAX) {
			append(f, r, 8, base_255);
			continue;
		}
		for (unsigned int bit = 0x80; bit > 0; bit /= 2) {
			append(f, r, 1, (byte & bit) != 0 ? base : NULL);
		}
	}
}

COMPACT
void hashigo_prime_inv_by_power(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	with_elements(f, 2, invert, f, r, a);
}
