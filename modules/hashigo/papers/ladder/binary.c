/* SPDX-License-Identifier: Apache-2.0 */

/* The two unprotected baselines, right to left, on the scalar as it is. */

#include "ladder/ladder.h"

static void as_it_is(struct job *job, uint32_t *r)
{
	job->ladder->walk(job, r);
}

static void binary_var(struct job *job, uint32_t *r)
{
	const struct hashigo_group *g = job->g;
	uint32_t power[g->words];

	randomise_point(job, r);
	group_copy(g, power, r);
	g->ops->identity(g, r);
	for (size_t i = 0; i <= job->top; i++) {
		if (words_bit(job->k, i)) {
			g->ops->add(g, r, power);
		}
		g->ops->twice(g, power, 1);
	}
}

static void always(struct job *job, uint32_t *r)
{
	const struct hashigo_group *g = job->g;
	uint32_t power[g->words], sum[g->words];

	randomise_point(job, r);
	group_copy(g, power, r);
	g->ops->identity(g, r);
	for (size_t i = 0; i <= job->top; i++) {
		group_copy(g, sum, r);
		g->ops->add(g, sum, power);
		hashigo_group_select(g, r, sum, bit_mask(job, i));
		g->ops->twice(g, power, 1);
	}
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
