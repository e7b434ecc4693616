/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Straus's method for secret terms: the regular window of window.c on every term, with shared
 * doublings. Where the group has an endomorphism, each scalar is split as in glv.c.
 *
 * One ladder knows the multiples that it adds, and so that they differ. Here the elements may be
 * related in any way, so every addition is a complete one.
 */

#include "ladder/msm.h"

/* How the scalars are recoded: each as parts c that stand for the odd numbers 2 c + 1. */
struct shape {
	const struct glv *glv; /* NULL if a scalar stays whole, as one part */
	size_t parts;
	size_t part_words;
	size_t bits; /* of each odd number, rounded up to whole windows */
};

static struct shape shape_of(const struct batch *batch)
{
	const struct hashigo_group *g = batch->g;
	struct shape shape = {NULL, 1, TERM_SCALAR_WORDS, 0};
	size_t least_bits = g->order->bits;

	if (lattice_of(g) != NULL) {
		shape.glv = (const struct glv *)g->ladder;
		shape.parts = shape.glv->lattice->dimension;
		shape.part_words = shape.glv->lattice->words;
		least_bits = shape.glv->lattice->bits;
	}
	while (shape.bits < least_bits) {
		shape.bits += batch->window;
	}
	return shape;
}

/* A curve's table cannot hold the identity, so k times that becomes 0 times the generator. */
static void avoid_identity(const struct hashigo_group *g, uint32_t *a, uint32_t *k, uint32_t *spare)
{
	const uint32_t infinite = g->ops->is_identity(g, a);

	group_generator(g, spare);
	hashigo_group_copy_where(g, a, spare, infinite);
	for (size_t i = 0; i < g->order->words; i++) {
		k[i] &= ~infinite;
	}
}

/* Recodes a term's scalar, and leaves its element in the sum, ready to make a table of. */
static OWN_FRAME void recode(const struct batch *batch, const struct shape *shape, size_t term)
{
	const struct hashigo_group *g = batch->g;
	const struct order *n = g->order;
	uint32_t *a = batch->sum, *parts = batch_scalar(batch, term), k[ORDER_MAX_WORDS];

	hashigo_group_take_operands(g, a, k, batch->terms[term].a, batch->terms[term].k);
	if (g->generator != NULL) {
		avoid_identity(g, a, k, batch_table(batch, term));
	}
	hashigo_wipe(parts, TERM_SCALAR_WORDS * sizeof(*parts));
	if (shape->glv != NULL) {
		hashigo_glv_split(shape->glv->lattice, n, parts, k);
	} else {
		/* k a is (n - k) (-a), and one of the two scalars is odd. */
		const uint32_t odd = mask_from_bit(k[0]);

		hashigo_words_sub(parts, n->word, k, TRUE_MASK, n->words);
		hashigo_words_select(parts, k, odd, n->words);
		hashigo_words_halve(parts, 0, n->words);
		g->ops->negate(g, a, ~odd);
	}
}

/* Adds the digits that one term has at that position. The first of all starts the sum. */
static void add_digits(const struct batch *batch, const struct shape *shape, size_t term,
		       size_t position)
{
	const struct hashigo_group *g = batch->g;
	const uint32_t *part = batch_scalar(batch, term);

	for (size_t j = 0; j < shape->parts; j++, part += shape->part_words) {
		hashigo_signed_look_up(g, batch->entry, batch_table(batch, term),
				       (uint32_t)batch_entries(batch),
				       glv_window(part, position, batch->window, shape->bits));
		if (shape->glv != NULL) {
			shape->glv->map(g, batch->entry, (unsigned int)j);
		}
		if (term == 0 && j == 0 && position + batch->window == shape->bits) {
			g->ops->load_entry(g, batch->sum, batch->entry);
		} else if (g->ops->add_entry_to_any != NULL) {
			g->ops->add_entry_to_any(g, batch->sum, batch->entry);
		} else {
			hashigo_jacobian_add_entry_to_any(g, batch->sum, batch->entry);
		}
		hashigo_yield();
	}
}

static void with_shared_doublings(struct batch *batch)
{
	const struct hashigo_group *g = batch->g;
	const struct shape shape = shape_of(batch);

	for (size_t term = 0; term < batch->count; term++) {
		recode(batch, &shape, term);
		group_odd_multiples(g, batch_table(batch, term), batch_entries(batch), batch->sum);
	}
	for (size_t position = shape.bits; position > 0;) {
		if (position < shape.bits) {
			g->ops->twice(g, batch->sum, batch->window);
		}
		position -= batch->window;
		for (size_t term = 0; term < batch->count; term++) {
			add_digits(batch, &shape, term, position);
		}
	}
	for (size_t term = 0; term < batch->count; term++) {
		hashigo_curve_depend_on_table(g, batch->sum, batch_table(batch, term),
					      batch_entries(batch));
		hashigo_yield();
	}
}

static void by_own_ladder(const struct hashigo_group *g, uint32_t *r, uint32_t *k)
{
	ladder_apply(g->ladder, g, r, k);
}

static void one_by_one(struct batch *batch)
{
	batch_one_by_one(batch, by_own_ladder);
}

ENTRY_POINT
int hashigo_msm(const struct hashigo_group *g, uint32_t *r, const struct hashigo_msm_term *terms,
		size_t count, uint32_t *work, size_t work_words)
{
	/* On GF(3^97) the ladder triples, which is almost free. */
	const struct hashigo_ladder *own = g->ladder;
	const bool triples = g->curve == NULL && own != NULL && own->recode != NULL && !own->splits;

	return hashigo_msm_in_batches(g, r, terms, count, work, work_words,
				      triples ? one_by_one : with_shared_doublings);
}
