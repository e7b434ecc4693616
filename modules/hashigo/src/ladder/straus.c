/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Straus's method with sliding signed windows. They are cut from Booth's digits b[i - 1] - b[i],
 * from the top down, so they are as sparse as a width-w non-adjacent form and need no storage.
 */

#include <hashigo/yield.h>

#include "ladder/running_sum.h"
#include "ladder/straus.h"

struct part {
	const uint32_t *k;
	const uint32_t *table;
	uint8_t w;
	int8_t digit; /* the next one */
	int16_t due;  /* its position */
	int16_t rest; /* the highest position below its window */
};

static OWN_FRAME int bit_var(const struct order *n, const uint32_t *k, int position)
{
	return position >= 0 && position < n->bits ? (int)words_bit(k, (size_t)position) : 0;
}

/* Finds the next digit from `rest` down. If there is none, it is due below zero. */
static OWN_FRAME void advance_var(const struct order *n, struct part *part)
{
	int position = part->rest;

	while (position >= 0 &&
	       bit_var(n, part->k, position) == bit_var(n, part->k, position - 1)) {
		position--;
	}

	int digit = -bit_var(n, part->k, position);

	for (int i = 1; i < part->w && position > 0; i++) {
		digit = 2 * digit + bit_var(n, part->k, --position);
	}
	digit += bit_var(n, part->k, position - 1);
	part->rest = (int16_t)(position - 1);

	for (; digit != 0 && digit % 2 == 0; position++) {
		digit /= 2;
	}
	part->digit = (int8_t)digit;
	part->due = (int16_t)position;
}

static void start_var(const struct order *n, struct part *part, const uint32_t *k,
		      const uint32_t *table, unsigned int w)
{
	*part = (struct part){.k = k, .table = table, .w = (uint8_t)w, .rest = (int16_t)n->bits};
	advance_var(n, part);
}

/* This has a frame of its own so that its variables are not on the stack under the inversion. */
static OWN_FRAME void walk_var(const struct hashigo_group *g, uint32_t *r,
			       const struct straus_terms *terms, const uint32_t *table)
{
	const size_t words = g->entry_words;
	struct running_sum sum = {.value = r};
	struct part parts[2];
	bool negated = false;

	start_var(g->order, &parts[0], terms->j, terms->fixed->table, terms->fixed->w);
	start_var(g->order, &parts[1], terms->k, table, g->window + 1U);

	for (int position = g->order->bits; position >= 0; position--) {
		sum.doublings++;
		for (struct part *part = parts; part != parts + 2; part++) {
			if (part->due != position) {
				continue;
			}

			const bool negative = part->digit < 0;
			const size_t index = (size_t)(negative ? -part->digit : part->digit) / 2;

			/* r - entry is -(-r + entry), which needs no copy of the entry. */
			if (negative != negated) {
				g->ops->negate(g, r, TRUE_MASK);
				negated = negative;
			}
			hashigo_sum_take_var(g, &sum, part->table + index * words);
			advance_var(g->order, part);
			hashigo_yield();
		}
	}
	hashigo_sum_finish_var(g, &sum);
	g->ops->negate(g, r, mask_from_bit(negated));
}

/* The point's table is the same as ECDH's. */
SCRATCH_STEP(multiply_var, const struct hashigo_group *g, uint32_t *r,
	     const struct straus_terms *terms, uint32_t *table)
{
	g->ops->odd_multiples(g, table, table_entries(g), r);
	walk_var(g, r, terms, table);
}

void hashigo_straus_var(const struct hashigo_group *g, uint32_t *r,
			const struct straus_terms *terms)
{
	with_entries(g, table_entries(g), multiply_var, g, r, terms);
}
