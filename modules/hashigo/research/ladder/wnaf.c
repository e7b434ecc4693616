/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "ladder/wnaf.h"

void hashigo_wnaf_var(int8_t *digits, size_t length, const uint32_t *k, size_t words,
		      unsigned int w)
{
	uint32_t carry = 0;

	memset(digits, 0, length);
	for (size_t position = 0; position < length;) {
		uint32_t window = signed_bits_var(k, words, position) + carry;

		if (window % 2 == 0) {
			/* A carry runs through ones as it makes them zeros. */
			position += window % 4 != 0 ? 1 : window % 8 != 0 ? 2 : 3;
			continue;
		}
		window %= 1U << w;
		carry = window >> (w - 1);
		digits[position] = (int8_t)(window - (carry << w));
		position += w;
	}
}
