/* SPDX-License-Identifier: Apache-2.0 */

/* One public multiple: on the group's twin, and split along its endomorphism if it has one. */

#include "curve/twin.h"
#include "ladder/sliding.h"

/* The largest dimension of a lattice, which is KSS18's. */
#define MAX_PARTS 6

OWN_FRAME void hashigo_sliding_sum_var(const struct hashigo_group *g, uint32_t *r,
				       struct sliding_part *parts, size_t count, uint32_t *image)
{
	sliding_sum_var(g, r, parts, count, image);
}

static size_t bit_length_var(const struct order *n, const uint32_t *k)
{
	size_t bits = n->bits;

	while (bits > 0 && !words_bit(k, bits - 1)) {
		bits--;
	}
	return bits;
}

/*
 * A sliding window is one bit wider than a regular one with the same table. The last doubling of
 * that table pays for itself from about 3 * 4^(window - 2) bits on, so a short scalar takes less.
 */
static unsigned int window_for(const struct hashigo_group *g, size_t bits)
{
	unsigned int window = g->window + 1U;

	while (window > 2 && bits < (size_t)3 << 2 * (window - 2)) {
		window--;
	}
	return window;
}

static size_t entries_for(unsigned int window)
{
	return (size_t)1 << (window - 2);
}

/* This has a frame of its own so that its variables are not on the stack under the inversion. */
static OWN_FRAME void sum_of_split_var(const struct hashigo_group *g, uint32_t *r,
				       const struct sliding_part *whole, uint32_t *image)
{
	const struct lattice *lattice = lattice_of(g);
	const size_t words = lattice->words;
	struct sliding_part parts[MAX_PARTS];
	uint32_t scalars[GLV_PARTS_MAX_WORDS];

	hashigo_glv_split_var(lattice, g->order, scalars, whole->k);
	for (unsigned int j = 0; j < lattice->dimension; j++) {
		parts[j] = sliding_part(scalars + j * words, 32 * words, true, whole->table,
					whole->window, j);
	}
	hashigo_sliding_sum_var(g, r, parts, lattice->dimension, image);
}

SCRATCH_STEP(multiply_var, const struct hashigo_group *g, uint32_t *r, struct sliding_part *whole,
	     uint32_t *table)
{
	const size_t count = entries_for(whole->window);

	group_odd_multiples(g, table, count, r);
	whole->table = table;
	if (lattice_of(g) != NULL) {
		sum_of_split_var(g, r, whole, table + count * g->entry_words);
	} else {
		hashigo_sliding_sum_var(g, r, whole, 1, NULL);
	}
}

void hashigo_sliding_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			     const uint32_t *k)
{
	const size_t bits = bit_length_var(g->order, k);
	struct sliding_part whole = sliding_part(k, bits, false, NULL, window_for(g, bits), 0);
	struct hashigo_group room;

	group_copy(g, r, a);
	if (!g->ops->is_identity(g, r)) {
		g = hashigo_group_twin_var(&room, g);
		with_entries(g, entries_for(whole.window) + 1, multiply_var, g, r, &whole);
	}
}
