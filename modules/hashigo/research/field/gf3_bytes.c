/* SPDX-License-Identifier: Apache-2.0 */

/* Elements of GF(3^97) as numbers in base 3. */

#include <hashigo/yield.h>

#include "field/gf3.h"

#define TRITS_PER_BYTE 5

unsigned int hashigo_gf3_take_digit(uint8_t *number, size_t len)
{
	unsigned int rest = 0;

	for (size_t i = 0; i < len; i++) {
		rest = rest << 8 | number[i];
		/* Exact below 2048, and XScale has no divider. */
		number[i] = (uint8_t)(rest * 683 >> 11);
		rest -= 3U * number[i];
	}
	return rest;
}

/* Sets a coefficient that was zero. */
static void put_trit(uint32_t *r, size_t position, unsigned int trit)
{
	r[position / 32] |= (trit & 1U) << position % 32;
	r[GF3_PLANE + position / 32] |= (trit >> 1) << position % 32;
}

void hashigo_gf3_take_element(uint32_t *r, uint8_t *number, size_t len)
{
	hashigo_wipe(r, GF3_WORDS * sizeof(*r));
	for (size_t i = 0; i < GF3_TRITS; i++) {
		put_trit(r, i, hashigo_gf3_take_digit(number, len));
	}
	hashigo_yield();
}

uint32_t hashigo_gf3_decode(const struct hashigo_field *f, uint32_t *r, const uint8_t *in)
{
	uint32_t excess = 0;
	size_t position = 0;

	fe_zero(f, r);
	for (size_t i = f->bytes; i-- > 0;) {
		uint8_t byte = in[i];

		for (size_t n = 0; n < TRITS_PER_BYTE && position < GF3_TRITS; n++) {
			put_trit(r, position++, hashigo_gf3_take_digit(&byte, 1));
		}
		excess |= byte;
	}
	return mask_if_zero(excess);
}

void hashigo_gf3_encode(const struct hashigo_field *f, uint8_t *out, const uint32_t *a)
{
	size_t position = (size_t)TRITS_PER_BYTE * f->bytes;

	for (size_t i = 0; i < f->bytes; i++) {
		uint32_t byte = 0;

		for (size_t n = 0; n < TRITS_PER_BYTE; n++) {
			position--;
			byte = 3 * byte + words_bit(a, position) +
			       2 * words_bit(a + GF3_PLANE, position);
		}
		out[i] = (uint8_t)byte;
	}
}
