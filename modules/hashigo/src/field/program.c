/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/yield.h>

#include "field/program.h"

_Static_assert(OPCODE_OF(add) < 16 && OPCODE_OF(sub) < 16 && OPCODE_OF(mul) < 16 &&
		       OPCODE_OF(sqr) < 16,
	       "an opcode has four bits");

static IN_CALLERS_FRAME field_binary_fn *binary_operation(const struct hashigo_field *f,
							  size_t opcode)
{
	/* NOLINTNEXTLINE(bugprone-branch-clone): without counters, both branches are empty. */
	if (opcode == OPCODE_OF(mul)) {
		COUNT_IN(f, mul);
	} else {
		COUNT_IN(f, add);
	}
	return *(field_binary_fn *const *)(const void *)((const char *)f + opcode * OPCODE_UNIT);
}

COMPACT
void hashigo_run_program(const struct hashigo_field *f, uint32_t *elements, const uint16_t *steps)
{
	for (uint32_t step; (step = *steps++) != STEP_END;) {
		uint32_t *r = elements + (size_t)(step >> 8 & 15) * f->words;
		const uint32_t *a = elements + (size_t)(step >> 4 & 15) * f->words;
		const uint32_t *b = elements + (size_t)(step & 15) * f->words;
		const uint32_t opcode = step >> 12;

		if (opcode == OPCODE_OF(sqr)) {
			fe_sqr(f, r, a);
		} else {
			binary_operation(f, opcode)(f, r, a, b);
		}
	}
	hashigo_yield();
}
