/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The regular window on each part of a split scalar, with shared doublings and one table.
 *
 * Every part must be odd. Splitting (k - shift) / 2 into c_j - start_j makes them 2 c_j + 1, and
 * c_j with a bias is then just the number whose windows window.c reads. Two sums of parts can meet
 * only if their difference is in the lattice, which takes nearly all their bits.
 */

#include "ladder/glv.h"

/* r = k share / 2^(32 n + 32), rounded down. Only the public share steers. */
static void scale_down(uint32_t *r, const uint32_t *k, const uint32_t *share, size_t n)
{
	hashigo_wipe(r, n * sizeof(*r));
	for (size_t i = 0; i < 32 * n; i++) {
		hashigo_words_halve(
			r, words_bit(share, i) ? hashigo_words_add(r, r, k, TRUE_MASK, n) : 0, n);
		hashigo_yield();
	}
	hashigo_words_copy(r, r + 1, n - 1);
	r[n - 1] = 0;
}

/* r += a b modulo 2^(32 n), for a public b. */
static void add_product(uint32_t *r, const uint32_t *a, const uint32_t *b, size_t n)
{
	uint32_t shifted[ORDER_MAX_WORDS];

	if (hashigo_words_are_zero(b, n)) {
		return;
	}
	hashigo_words_copy(shifted, a, n);
	for (size_t i = 0; i < 32 * n; i++) {
		if (words_bit(b, i)) {
			hashigo_words_add(r, r, shifted, TRUE_MASK, n);
		}
		hashigo_words_add(shifted, shifted, shifted, TRUE_MASK, n);
		hashigo_yield();
	}
}

/* Babai's rounding: (k, 0, ...) less a lattice vector near it. */
OWN_FRAME void hashigo_glv_split(const struct lattice *lattice, const struct order *n,
				 uint32_t *parts, uint32_t *k)
{
	const size_t words = lattice->words, dimension = lattice->dimension;
	const uint32_t *basis = lattice->basis;
	uint32_t times[ORDER_MAX_WORDS];

	uint32_t borrow = hashigo_words_sub(k, k, lattice->shift, TRUE_MASK, n->words);

	hashigo_words_add(k, k, n->word, mask_from_bit(borrow), n->words);
	hashigo_words_halve(k, hashigo_words_add(k, k, n->word, mask_from_bit(k[0]), n->words),
			    n->words);

	hashigo_words_copy(parts, lattice->start, dimension * words);
	hashigo_words_add(parts, parts, k, TRUE_MASK, words);
	for (size_t i = 0; i < dimension; i++) {
		scale_down(times, k, lattice->rounding + i * n->words, n->words);
		for (size_t j = 0; j < dimension; j++, basis += words) {
			add_product(parts + j * words, times, basis, words);
		}
	}
}

SCRATCH_STEP(walk, const struct job *job, uint32_t *r, NO_OPERAND, uint32_t *scratch)
{
	const struct glv *glv = (const struct glv *)job->g->ladder;
	const struct lattice *lattice = glv->lattice;
	const struct hashigo_group *g = job->g;
	const size_t count = table_entries(g);
	uint32_t *table = scratch, *entry = table + count * g->entry_words;
	uint32_t parts[GLV_PARTS_MAX_WORDS];
	size_t length = g->window;

	while (length < lattice->bits) {
		length += g->window;
	}
	hashigo_glv_split(lattice, g->order, parts, job->k);
	group_odd_multiples(g, table, count, r);

	for (size_t position = length; position > 0;) {
		const bool first = position == length;

		if (!first) {
			g->ops->twice(g, r, g->window);
		}
		position -= g->window;
		for (size_t j = 0; j < lattice->dimension; j++) {
			hashigo_signed_look_up(g, entry, table, (uint32_t)count,
					       glv_window(parts + j * lattice->words, position,
							  g->window, length));
			glv->map(g, entry, (unsigned int)j);
			if (first && j == 0) {
				g->ops->load_entry(g, r, entry);
			} else if (position >= lattice->safe_from) {
				g->ops->add_entry(g, r, entry);
			} else {
				g->ops->add_entry_to_any(g, r, entry);
			}
		}
	}
	hashigo_curve_depend_on_table(g, r, table, count);
}

void hashigo_glv_mul(struct job *job, uint32_t *r)
{
	with_entries(job->g, table_entries(job->g) + 1, walk, job, r, NULL);
}

const struct hashigo_ladder hashigo_glv_ladder = {.recode = hashigo_glv_mul};
