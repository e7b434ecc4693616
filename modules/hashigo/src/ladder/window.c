/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A regular window of w bits.
 *
 * An odd k has digits that are all odd, between -2^w and 2^w: each is 2 b - (2^w - 1) for a window
 * b of (k - 1)/2 with a 1 set on top. No digit is zero, so no addition is a dummy. Before each the
 * sum is an even multiple from 2^w on, and the entry a smaller odd one.
 */

#include "ladder/ladder.h"

void hashigo_signed_look_up(const struct hashigo_group *g, uint32_t *entry, const uint32_t *table,
			    uint32_t count, uint32_t window)
{
	const uint32_t negative = mask_if_zero(window & count);

	hashigo_group_look_up(g, entry, table, count, (window ^ negative) & (count - 1));
	g->ops->negate(g, entry, negative);
}

static void walk(struct job *job, uint32_t *r)
{
	const struct hashigo_group *g = job->g;
	const uint32_t count = (1U << g->window) / 2;
	uint32_t entry[g->entry_words];
	size_t position = 0;

	while (position + g->window <= job->top) {
		position += g->window;
	}

	/* Without blinding only the last addition must be complete. The table has gone by then. */
	{
		uint32_t table[count * g->entry_words];

		g->ops->odd_multiples(g, table, count, r);
		hashigo_signed_look_up(g, entry, table, count,
				       digit_at(job, position + 1, g->window) | count);
		g->ops->load_entry(g, r, entry);
		randomise_point(job, r);

		while (true) {
			position -= g->window;
			g->ops->twice(g, r, g->window);
			hashigo_signed_look_up(g, entry, table, count,
					       digit_at(job, position + 1, g->window));
			if (position == 0) {
				break;
			}
			if (is_ordinary(job, job->top + 1 - position)) {
				g->ops->add_entry(g, r, entry);
			} else {
				hashigo_group_add_entry(g, r, entry);
			}
			hashigo_yield();
		}
		hashigo_curve_depend_on_table(g, r, table, count);
	}
	hashigo_group_add_entry(g, r, entry);
}

const struct hashigo_ladder hashigo_ladder_window = {
	.recode = hashigo_recode_odd,
	.walk = walk,
	.randomises = true,
};
