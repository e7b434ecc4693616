/* SPDX-License-Identifier: Apache-2.0 */

#define USES_NO_GROUP_LAW

#include "base/carry.h"
#include "scheme/compact_division.h"

void hashigo_machine_halve_mod(const struct machine *m, uint32_t *r)
{
	const uint32_t *n = m->at[ORDER], *last = r + m->words - 1, odd = mask_from_bit(r[0]);
	uint32_t carry = 0, word = add_with_carry(&carry, *r, *n & odd);

	/* One pass adds and shifts, since this takes most of a division's time. */
	while (r != last) {
		const uint32_t above = add_with_carry(&carry, r[1], *++n & odd);

		*r++ = word >> 1 | above << 31;
		word = above;
	}
	*r = word >> 1 | carry << 31;
}
