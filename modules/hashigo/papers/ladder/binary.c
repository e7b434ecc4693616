/* SPDX-License-Identifier: Apache-2.0 */

/* The two unprotected baselines, right to left, on the scalar as it is. */

#include "ladder/ladder.h"

static void as_it_is(struct job *job, uint32_t *r)
{
	job->ladder->walk(job, r);
}

SCRATCH_STEP(binary_steps_var, const struct job *job, uint32_t *r, NO_OPERAND, uint32_t *power)
{
	const struct hashigo_group *g = job->g;

	randomise_point(job, r);
	group_copy(g, power, r);
	g->ops->identity(g, r);
	for (size_t i = 0; i <= job->top; i++) {
		if (words_bit(job->k, i)) {
			group_add(g, r, power);
		}
		g->ops->twice(g, power, 1);
	}
}

static void binary_var(struct job *job, uint32_t *r)
{
	with_points(job->g, 1, binary_steps_var, job, r, NULL);
}

SCRATCH_STEP(always_steps, const struct job *job, uint32_t *r, NO_OPERAND, uint32_t *scratch)
{
	const struct hashigo_group *g = job->g;
	uint32_t *power = scratch, *sum = power + g->words;

	randomise_point(job, r);
	group_copy(g, power, r);
	g->ops->identity(g, r);
	for (size_t i = 0; i <= job->top; i++) {
		group_copy(g, sum, r);
		group_add(g, sum, power);
		hashigo_group_copy_where(g, r, sum, bit_mask(job, i));
		g->ops->twice(g, power, 1);
	}
}

static void always(struct job *job, uint32_t *r)
{
	with_points(job->g, 2, always_steps, job, r, NULL);
}

const struct hashigo_ladder hashigo_ladder_binary_var = {
	.recode = as_it_is,
	.walk = binary_var,
	.randomises = true,
};

const struct hashigo_ladder hashigo_ladder_always = {
	.recode = as_it_is,
	.walk = always,
	.randomises = true,
};
