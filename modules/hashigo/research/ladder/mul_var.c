/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Replaces src/ladder/mul_var.c in a build with research groups, each of which has a faster method
 * of its own for public scalars.
 */

#include <hashigo/ladder.h>

#include "curve/family.h"
#include "ladder/msm.h"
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

static void multiply_var(const struct hashigo_group *g, uint32_t *r, uint32_t *k)
{
	const struct research_family *family = g->family;

	family->mul_var(g, r, r, k);
}

static void one_by_one_var(struct batch *batch)
{
	batch_one_by_one(batch, multiply_var);
}

int hashigo_msm_var(const struct hashigo_group *g, uint32_t *r,
		    const struct hashigo_msm_term *terms, size_t count, uint32_t *work,
		    size_t work_words)
{
	/* The research groups with a cofactor have a Frobenius map in the place of doublings. */
	const bool never_doubles = is_research_group(g) && g->contains != NULL;

	return hashigo_msm_in_batches(g, r, terms, count, work, work_words,
				      never_doubles ? one_by_one_var : hashigo_sliding_batch_var);
}
