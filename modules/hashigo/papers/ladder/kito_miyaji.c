/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Kito and Miyaji's ladder: two buckets, and two bits for each double-quadruple.
 *
 * As printed it takes the top bit to be 1, and starts a bucket at the identity if the scalar is
 * even. The padded, odd scalar cures both. Buckets stay odd and the powers are even.
 */

#include "ladder/variant.h"

SCRATCH_STEP(walk, const struct job *job, uint32_t *r, const struct variant *variant,
	     uint32_t *scratch)
{
	const struct hashigo_group *g = job->g;
	const struct hashigo_formulas *fast = hashigo_fast_formulas(g);
	const bool affine = variant->coordinates == AFFINE;
	const size_t words = affine ? g->entry_words : g->words;
	uint32_t *other = scratch, *two = other + g->words, *four = two + g->entry_words;
	uint32_t swapped = 0; /* whether r is the bucket of the ones */

	g->ops->to_entry(g, four, r);
	if (affine) {
		hashigo_words_copy(r, four, words);
	} else {
		randomise_point(job, r);
	}
	hashigo_words_copy(other, r, words);
	fast->double_quadruple(g, four, two);

	for (size_t i = 1; i < job->top; i++) {
		const struct hashigo_formulas *formulas = formulas_for(job, i + 1);
		hashigo_binary_step *add = affine ? formulas->affine_add : formulas->add_affine;

		hashigo_words_swap(r, other, swapped ^ bit_mask(job, i), words);
		swapped = bit_mask(job, i);
		if (i % 2 == 1) {
			add(g, r, two);
		} else if (i + 1 == job->top) {
			add(g, r, four);
		} else if (affine) {
			formulas->add_and_double_quadruple(g, r, four, two);
		} else {
			add(g, r, four);
			fast->double_quadruple(g, four, two);
		}
		hashigo_yield();
	}

	/* Twice the bucket of the ones, plus that of the zeros. */
	hashigo_words_swap(r, other, ~swapped, words);
	if (affine) {
		g->ops->load_entry(g, r, r);
		hashigo_complete_formulas.double_add_affine(g, r, other);
	} else {
		hashigo_complete_formulas.double_add(g, r, other);
	}
}

#define TWO_BITS .walk = walk, .points = 1, .entries = 2, .digit_bits = 2, .odd_top = true

DEFINE_VARIANT(hashigo_ladder_kito_miyaji_a, AFFINE, TWO_BITS);
DEFINE_VARIANT(hashigo_ladder_kito_miyaji_aj, MIXED, TWO_BITS);
