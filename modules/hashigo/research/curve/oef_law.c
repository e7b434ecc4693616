/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The Jacobian law over an optimal extension field. A product there is so quick that borrowing a
 * frame would add 3% to a step, so the two steps that a ladder repeats have frames of their own.
 */

#include "curve/oef_law.h"

static void twice(const struct hashigo_group *g, uint32_t *r, unsigned int times)
{
	uint32_t scratch[2 * OEF_LAW_MAX_WORDS];

	hashigo_jacobian_twice_step(g, r, (const void *)(uintptr_t)times, scratch);
}

static void add_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	uint32_t scratch[3 * OEF_LAW_MAX_WORDS];

	hashigo_jacobian_align_entry(g, r, entry, scratch);
	hashigo_jacobian_chord(g->field, r, scratch);
}

const struct group_ops hashigo_oef_curve_ops = {
	.identity = hashigo_group_zero,
	.is_identity = hashigo_jacobian_is_identity,
	.negate = hashigo_jacobian_negate,
	.twice = twice,
	.add = hashigo_jacobian_add,
	.odd_multiples = hashigo_jacobian_odd_multiples,
	.load_entry = hashigo_jacobian_load_entry,
	.to_entry = hashigo_jacobian_to_entry,
	.add_entry = add_entry,
	.add_entry_to_any = hashigo_jacobian_add_entry_to_any,
	.decode = hashigo_sec1_decode,
	.encode = hashigo_sec1_encode,
};
