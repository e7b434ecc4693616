/* SPDX-License-Identifier: Apache-2.0 */

/* A batch of public terms: the sliding windows of sliding.h, on the group's twin. */

#include "curve/twin.h"
#include "ladder/msm.h"
#include "ladder/sliding.h"

/*
 * The walk keeps its parts on the stack, and looks through all of them for each addition. So many
 * leave the doublings less than a sixth of its time.
 */
#define MAX_PARTS 24

/* Makes a term's table. Returns how many parts it has written: none, if the term adds nothing. */
static OWN_FRAME size_t prepare_var(const struct hashigo_group *g, const struct batch *batch,
				    size_t term, struct sliding_part *parts)
{
	const struct lattice *lattice = lattice_of(g);
	const unsigned int window = batch->window + 1; /* a sliding one gets more from a table */
	uint32_t *scalar = batch_scalar(batch, term), *table = batch_table(batch, term);
	uint32_t k[ORDER_MAX_WORDS];

	hashigo_group_take_operands(g, batch->sum, k, batch->terms[term].a, batch->terms[term].k);
	if (g->ops->is_identity(g, batch->sum) || hashigo_words_are_zero(k, g->order->words)) {
		return 0;
	}
	group_odd_multiples(g, table, batch_entries(batch), batch->sum);
	if (lattice == NULL) {
		hashigo_words_copy(scalar, k, g->order->words);
		parts[0] = sliding_part(scalar, g->order->bits, false, table, window, 0);
		return 1;
	}
	hashigo_glv_split_var(lattice, g->order, scalar, k);
	for (unsigned int j = 0; j < lattice->dimension; j++, scalar += lattice->words) {
		parts[j] =
			sliding_part(scalar, (size_t)32 * lattice->words, true, table, window, j);
	}
	return lattice->dimension;
}

void hashigo_sliding_batch_var(struct batch *batch)
{
	struct hashigo_group room;
	const struct hashigo_group *g = hashigo_group_twin_var(&room, batch->g);
	const size_t each = lattice_of(g) != NULL ? lattice_of(g)->dimension : 1;
	struct sliding_part parts[MAX_PARTS];
	size_t term = 0, count = 0;

	for (; term < batch->count && count + each <= MAX_PARTS; term++) {
		count += prepare_var(g, batch, term, parts + count);
		hashigo_yield();
	}
	batch->count = term;
	if (count > 0) {
		hashigo_sliding_sum_var(g, batch->sum, parts, count, batch->entry);
	} else {
		g->ops->identity(g, batch->sum);
	}
}
