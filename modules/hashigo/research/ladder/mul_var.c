/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Replaces src/ladder/mul_var.c in a build with research groups, each of which has a faster method
 * of its own for public scalars.
 */

#include <hashigo/ladder.h>

#include "curve/family.h"
#include "ladder/sliding.h"

/* Every other group is over a field of `struct prime`, or over a tower on one. */
static bool is_research_group(const struct hashigo_group *g)
{
	return bottom_field(g->field)->prime == NULL;
}

int hashigo_ladder_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			   const uint8_t *k, size_t k_len)
{
	const struct research_family *family = g->family;

	return mul_var_by(is_research_group(g) ? family->mul_var : hashigo_sliding_mul_var, g, r, a,
			  k, k_len);
}
