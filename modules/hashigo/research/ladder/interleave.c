/* SPDX-License-Identifier: Apache-2.0 */

#include "ladder/interleave.h"
#include "ladder/running_sum.h"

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
	for (size_t part = 0; part < tables; part++) {
		uint32_t *own = table + part * count * words;

		if (part > 0) {
			/* r may be a and has been overwritten, but the first entry is a copy. */
			hashigo_words_copy(entry, table, words);
			how->map(g, entry, (unsigned int)part);
			g->ops->load_entry(g, r, entry);
		}
		if (count == 1) {
			g->ops->to_entry(g, own, r);
		} else {
			g->ops->odd_multiples(g, own, count, r);
		}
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
