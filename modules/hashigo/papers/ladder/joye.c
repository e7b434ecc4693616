/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Joye's m-ary ladders. They write a scalar with the digits d + m - 1, none of which is zero:
 * under a leading 1, those add up to the scalar less one.
 */

#include "ladder/variant.h"

/* The entries (m - 1) p to (2m - 2) p. Destroys p. */
static void fill_table(const struct hashigo_group *g, uint32_t *table, uint32_t m, uint32_t *p)
{
	const struct hashigo_formulas *formulas = hashigo_fast_formulas(g);
	const size_t words = g->entry_words;
	uint32_t *second = table + words;

	if (m == 2) {
		g->ops->to_entry(g, table, p);
		hashigo_words_copy(second, table, words);
		formulas->affine_double(g, second);
		return;
	}

	/* p, 3p and 5p take one inversion between them. */
	group_odd_multiples(g, table, 3, p);
	hashigo_words_copy(table + 3 * words, table + 2 * words, words);
	formulas->affine_add(g, table + 3 * words, table);
	formulas->affine_add(g, table, second);
	hashigo_words_swap(table, second, TRUE_MASK, words);
}

/* Walks over an even scalar plus one, so Joye's final addition of P is not needed. */
SCRATCH_STEP(left_to_right, const struct job *job, uint32_t *r, const struct variant *variant,
	     uint32_t *scratch)
{
	const struct hashigo_group *g = job->g;
	const size_t w = variant->digit_bits;
	const bool affine = variant->coordinates == AFFINE;
	const uint32_t m = 1U << w;
	uint32_t *entry = scratch, *table = entry + g->entry_words;
	size_t position = job->top - w;

	job->k[0] |= 1U;
	fill_table(g, table, m, r);
	hashigo_look_up(g, r, table, m, digit_at(job, position, w));
	if (!affine) {
		g->ops->load_entry(g, r, r);
		randomise_point(job, r);
	}

	/* Only in the first step is the sum small enough to equal an entry. */
	for (bool first = true; position > 0; first = false) {
		position -= w;

		const struct hashigo_formulas *formulas =
			first ? &hashigo_complete_formulas
			      : formulas_for(job, job->top + 1 - position);

		hashigo_look_up(g, entry, table, m, digit_at(job, position, w));
		if (w == 2) {
			(affine ? formulas->affine_double : hashigo_twice)(g, r);
		}
		(affine ? formulas->affine_double_add : formulas->double_add_affine)(g, r, entry);
		hashigo_yield();
	}
	hashigo_curve_depend_on_table(g, r, table, m);
	if (affine) {
		g->ops->load_entry(g, r, r);
	}
}

/* Place j takes the bucket from place j ^ change. */
static void permute(const struct hashigo_group *g, uint32_t *buckets, uint32_t m, uint32_t change)
{
	for (size_t run = 1; run < m; run *= 2, change >>= 1) {
		for (size_t j = 0; j < m; j += 2 * run) {
			hashigo_words_swap(buckets + j * g->words, buckets + (j + run) * g->words,
					   mask_from_bit(change), run * g->words);
		}
	}
}

/* r = the sum of (m - 1 + j) times bucket j, by running totals. */
static void weigh(const struct hashigo_group *g, uint32_t *r, uint32_t *buckets, uint32_t m)
{
	uint32_t *total = buckets + (size_t)(m - 1) * g->words;

	group_copy(g, r, total);
	for (size_t j = m - 1; j-- > 0;) {
		group_add(g, total, buckets + j * g->words);
		for (uint32_t times = j == 0 ? m - 1 : 1; times > 0; times--) {
			group_add(g, r, total);
		}
	}
}

/*
 * Walks over the bits above the lowest, from 2P. Buckets start odd and take only even multiples, so
 * none is ever the identity. Their starts weigh 3P for m = 2, where the scalar is odd, and 2P for
 * m = 4, where it is even: the lowest bit, and the 2P that the digits fall short.
 */
SCRATCH_STEP(right_to_left, const struct job *job, uint32_t *r, const struct variant *variant,
	     uint32_t *scratch)
{
	const struct hashigo_group *g = job->g;
	const struct hashigo_formulas *fast = hashigo_fast_formulas(g);
	const size_t w = variant->digit_bits;
	const bool mixed = variant->coordinates == MIXED;
	const uint32_t m = 1U << w;
	uint32_t *buckets = scratch;
	uint32_t in_front = 0;

	randomise_point(job, r);
	for (size_t j = 0; j < m; j++) {
		group_copy(g, buckets + j * g->words, r);
		g->ops->negate(g, buckets + j * g->words, mask_from_bit(m == 4 && j % 2 == 0));
	}
	g->ops->twice(g, r, 1);
	if (mixed) {
		g->ops->to_entry(g, r, r);
	}

	for (size_t position = 1; position < job->top; position += w) {
		const struct hashigo_formulas *formulas = formulas_for(job, position + 1);
		const uint32_t digit = digit_at(job, position, w);

		if (position > 1 && mixed) {
			(w == 2 ? fast->affine_quadruple : fast->affine_double)(g, r);
		} else if (position > 1) {
			g->ops->twice(g, r, (unsigned int)w);
		}
		permute(g, buckets, m, in_front ^ digit);
		in_front = digit;
		(mixed ? formulas->add_affine : formulas->add)(g, buckets, r);
		hashigo_yield();
	}
	permute(g, buckets, m, in_front);
	weigh(g, r, buckets, m);
}

#define LEFT_TO_RIGHT(bits)                                                                        \
	.walk = left_to_right, .entries = (1 << (bits)) + 1, .digit_bits = (bits), .even = true
#define RIGHT_TO_LEFT(bits)                                                                        \
	.walk = right_to_left, .points = 1 << (bits), .digit_bits = (bits), .even = (bits) == 2,   \
	.odd_top = true

DEFINE_VARIANT(hashigo_ladder_joye_lr2_a, AFFINE, LEFT_TO_RIGHT(1));
DEFINE_VARIANT(hashigo_ladder_joye_lr2_aj, MIXED, LEFT_TO_RIGHT(1));
DEFINE_VARIANT(hashigo_ladder_joye_lr4_a, AFFINE, LEFT_TO_RIGHT(2));
DEFINE_VARIANT(hashigo_ladder_joye_lr4_aj, MIXED, LEFT_TO_RIGHT(2));
DEFINE_VARIANT(hashigo_ladder_joye_rl2_aj, MIXED, RIGHT_TO_LEFT(1));
DEFINE_VARIANT(hashigo_ladder_joye_rl2_j, JACOBIAN, RIGHT_TO_LEFT(1));
DEFINE_VARIANT(hashigo_ladder_joye_rl4_aj, MIXED, RIGHT_TO_LEFT(2));
DEFINE_VARIANT(hashigo_ladder_joye_rl4_j, JACOBIAN, RIGHT_TO_LEFT(2));
