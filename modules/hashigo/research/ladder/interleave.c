/* SPDX-License-Identifier: Apache-2.0 */

#include "ladder/interleave.h"
#include "ladder/running_sum.h"

/* The first `count` odd multiples of a. Destroys a. */
static IN_CALLERS_FRAME void fill_table(const struct hashigo_group *g, uint32_t *table,
					size_t count, uint32_t *a)
{
	if (count == 1) {
		g->ops->to_entry(g, table, a);
	} else {
		g->ops->odd_multiples(g, table, count, a);
	}
}

/* Each later part's table takes as many additions as the first, from the image of its first entry.
 */
static OWN_FRAME void fill_other_tables(const struct hashigo_group *g, uint32_t *table,
					uint32_t *spare, const struct interleaving *how)
{
	const size_t count = ((size_t)1 << how->w) / 4;

	for (unsigned int part = 1; part < how->parts; part++) {
		uint32_t *own = table + part * count * g->entry_words;

		hashigo_words_copy(own, table, g->entry_words);
		how->map(g, own, part);
		g->ops->load_entry(g, spare, own);
		fill_table(g, own, count, spare);
	}
}

void hashigo_interleave_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			    const struct interleaving *how)
{
	const size_t words = g->entry_words, count = ((size_t)1 << how->w) / 4;
	const size_t tables = how->table_each ? how->parts : 1;
	uint32_t table[tables * count * words], entry[words];
	struct running_sum sum = {.value = r};

	group_copy(g, r, a);
	if (g->ops->is_identity(g, r)) {
		return;
	}
	fill_table(g, table, count, r);
	if (how->table_each) {
		fill_other_tables(g, table, r, how);
	}

	for (size_t position = how->length; position-- > 0;) {
		const int8_t *digit = how->digits + position;

		sum.doublings++;
		for (size_t part = 0; part < how->parts; part++, digit += how->length) {
			if (*digit == 0) {
				continue;
			}

			size_t index = (size_t)(*digit < 0 ? -*digit : *digit) / 2;

			hashigo_words_copy(entry,
					   table + (index + (how->table_each ? part * count : 0)) *
							   words,
					   words);
			if (part > 0 && !how->table_each) {
				how->map(g, entry, (unsigned int)part);
			}
			if (*digit < 0) {
				g->ops->negate(g, entry, TRUE_MASK);
			}
			hashigo_sum_take_var(g, &sum, entry);
			hashigo_yield();
		}
	}
	hashigo_sum_finish_var(g, &sum);
}
