/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A regular window of w bits.
 *
 * An odd k has digits that are all odd, between -2^w and 2^w: each is 2 b - (2^w - 1) for a window
 * b of (k - 1)/2 with a 1 set on top. No digit is zero, so no addition is a dummy. Before each the
 * sum is an even multiple from 2^w on, and the entry a smaller odd one.
 *
 * Modulo the order, only the last addition can meet equal operands, unless k is blinded.
 */

#include "ladder/ladder.h"

/* The scratch holds the table, and one entry after it. */
static uint32_t *entry_after(const struct hashigo_group *g, uint32_t *table)
{
	return table + table_entries(g) * g->entry_words;
}

/* Looks up the digit at that position. `top_bit` is the 1 on top of the scalar, or 0 below it. */
COMPACT
static OWN_FRAME void look_up_digit(const struct job *job, uint32_t *table, size_t position,
				    uint32_t top_bit)
{
	const struct hashigo_group *g = job->g;

	hashigo_signed_look_up(g, entry_after(g, table), table, (uint32_t)table_entries(g),
			       digit_at(job, position + 1, g->window) | top_bit << (g->window - 1));
}

static IN_CALLERS_FRAME void add_digit(const struct job *job, uint32_t *r, uint32_t *entry,
				       size_t position, const struct group_ops *ops)
{
	const struct hashigo_group *g = job->g;

	if (blinding_of(job) != NULL && !is_ordinary(job, job->top + 1 - position)) {
		job->randomness->add_entry_to_any(g, r, entry);
	} else if (position == 0) {
		ops->add_entry_to_any(g, r, entry);
	} else {
		g->ops->add_entry(g, r, entry);
	}
}

/* This has a frame of its own so that its variables are not on the stack under the inversion. */
static OWN_FRAME void take_digits(const struct job *job, uint32_t *r, uint32_t *table,
				  const struct group_ops *ops)
{
	const struct hashigo_group *g = job->g;
	uint32_t *entry = entry_after(g, table);
	size_t position = 0;

	while (position + g->window <= job->top) {
		position += g->window;
	}
	look_up_digit(job, table, position, 1);
	g->ops->load_entry(g, r, entry);
	randomise_point(job, r);

	while (position > 0) {
		position -= g->window;
		g->ops->twice(g, r, g->window);
		look_up_digit(job, table, position, 0);
		add_digit(job, r, entry, position, ops);
		hashigo_yield();
	}
	hashigo_curve_depend_on_table(g, r, table, table_entries(g));
}

/* It takes odd_multiples and add_entry_to_any from `ops`, and the rest from the group. */
SCRATCH_STEP(walk_with_table, const struct job *job, uint32_t *r, const struct group_ops *ops,
	     uint32_t *table)
{
	const struct hashigo_group *g = job->g;

	ops->odd_multiples(g, table, table_entries(g), r);
	take_digits(job, r, table, ops);
}

static OWN_FRAME void walk_by(struct job *job, uint32_t *r, const struct group_ops *ops)
{
	with_entries(job->g, table_entries(job->g) + 1, walk_with_table, job, r, ops);
}

static void walk_by_own_ops(struct job *job, uint32_t *r)
{
	walk_by(job, r, job->g->ops);
}

const struct hashigo_ladder hashigo_plain_window = {
	.recode = hashigo_recode_odd,
	.walk = walk_by_own_ops,
	.randomises = true,
};

/* What a curve of prime order leaves out of its own operations. */
static const struct group_ops hashigo_window_ops = {
	.odd_multiples = hashigo_jacobian_odd_multiples,
	.add_entry_to_any = hashigo_jacobian_add_entry_by_chord,
};

static void walk_in_any_group(struct job *job, uint32_t *r)
{
	walk_by(job, r, job->g->ops->odd_multiples != NULL ? job->g->ops : &hashigo_window_ops);
}

const struct hashigo_ladder hashigo_ladder_window = {
	.recode = hashigo_recode_odd,
	.walk = walk_in_any_group,
	.randomises = true,
};
