/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Montgomery's ladder: two multiples that differ by P. A step adds them, and doubles the one that
 * the bit names. The scalar is odd, so the last step is the sum alone and no result goes unused.
 */

#include "curve/formulas.h"
#include "ladder/ladder.h"

/* r += a for any two. On a curve it borrows a, which spares the room of a copy. */
static IN_CALLERS_FRAME void add_completely(const struct hashigo_group *g, uint32_t *r, uint32_t *a)
{
	if (g->curve == NULL) {
		g->ops->add(g, r, a);
		return;
	}

	const uint32_t infinite = g->ops->is_identity(g, a);

	hashigo_words_swap(r, a, infinite, g->words);
	hashigo_jacobian_add_finite(g, r, a);
	hashigo_group_select_identity(g, a, infinite);
}

/* The steps below that bit. r and other hold the lower multiple first, unless `swapped`. */
static IN_CALLERS_FRAME void finish(const struct job *job, uint32_t *r, uint32_t *other,
				    size_t position, uint32_t swapped)
{
	const struct hashigo_group *g = job->g;

	while (--position > 0) {
		hashigo_words_swap(r, other, swapped ^ bit_mask(job, position), g->words);
		swapped = bit_mask(job, position);
		if (g->curve != NULL && is_ordinary(job, job->top + 1 - position)) {
			hashigo_incomplete_add(g, other, r);
		} else {
			add_completely(g, other, r);
		}
		g->ops->twice(g, r, 1);
	}
	add_completely(g, r, other);
}

SCRATCH_STEP(jacobian_steps, const struct job *job, uint32_t *r, NO_OPERAND, uint32_t *other)
{
	const struct hashigo_group *g = job->g;

	randomise_point(job, r);
	group_copy(g, other, r);
	g->ops->twice(g, other, 1);
	finish(job, r, other, job->top, 0);
}

static void jacobian(struct job *job, uint32_t *r)
{
	with_points(job->g, 1, jacobian_steps, job, r, NULL);
}

/*
 * Brings r = P to the Z of other = 2P. In place of that Z they keep X Z and Y of P, to find it
 * again.
 */
SCRATCH_STEP(start_coz, const struct hashigo_group *g, uint32_t *r, uint32_t *other, uint32_t *t)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;

	fe_copy(f, other + 2 * n, r + n);
	fe_mul(f, r + 2 * n, r + 2 * n, r);
	hashigo_jacobian_rescale(f, r, r, other + 2 * n, t);
}

/*
 * r is +-P, so its Z is +-(r.Y P.X P.Z) / (r.X P.Y), and the caller has put that sign on P.X P.Z.
 * Scaling both points clears the fraction.
 */
SCRATCH_STEP(find_z, const struct hashigo_field *f, uint32_t *r, uint32_t *other, uint32_t *t)
{
	const size_t n = f->words;
	uint32_t *above = r + 2 * n, *below = other + 2 * n;

	fe_mul(f, above, above, r + n);
	fe_mul(f, below, below, r);
	hashigo_jacobian_rescale(f, r, r, below, t);
	hashigo_jacobian_rescale(f, other, other, below, t);
	fe_copy(f, below, above);
}

/* 9M + 5S a bit: a sum and a difference, then the sum of those. */
SCRATCH_STEP(coz_steps, const struct job *job, uint32_t *r, NO_OPERAND, uint32_t *other)
{
	const struct hashigo_group *g = job->g;
	size_t position = job->top;
	uint32_t swapped = 0;

	randomise_point(job, r);
	group_copy(g, other, r);
	g->ops->twice(g, other, 1);
	with_elements(g->field, 1, start_coz, g, r, other);
	while (true) {
		position--;
		hashigo_words_swap(r, other, swapped ^ bit_mask(job, position), g->entry_words);
		swapped = bit_mask(job, position);
		hashigo_coz_add_conjugate(g, other, r);
		if (!is_ordinary(job, job->top + 2 - position)) {
			break;
		}
		hashigo_coz_add(g, r, other);
		hashigo_yield();
	}
	hashigo_fe_negate(g->field, r + g->entry_words, ~swapped);
	with_elements(g->field, 1, find_z, g->field, r, other);
	hashigo_jacobian_add_finite(g, r, other);
	finish(job, r, other, position, swapped);
}

static void coz(struct job *job, uint32_t *r)
{
	with_points(job->g, 1, coz_steps, job, r, NULL);
}

/* Finding Z divides by the x of P. Where that is zero, k P is taken as (k/2)(2P). */
SCRATCH_STEP(avoid_zero_x, const struct job *job, uint32_t *r, NO_OPERAND, uint32_t *twice)
{
	const struct hashigo_group *g = job->g;
	const struct order *n = g->order;
	const uint32_t zero = fe_is_zero(g->field, r);
	uint32_t half[ORDER_MAX_WORDS];

	group_copy(g, twice, r);
	g->ops->twice(g, twice, 1);
	hashigo_group_copy_where(g, r, twice, zero);

	hashigo_words_halve(half,
			    hashigo_words_add(half, job->k, n->word, bit_mask(job, 0), n->words),
			    n->words);
	hashigo_words_select(job->k, half, zero, n->words);
}

static void recode_coz(struct job *job, uint32_t *r)
{
	if (job->g->curve != NULL) {
		with_points(job->g, 1, avoid_zero_x, job, r, NULL);
	} else {
		job->ladder = &hashigo_ladder_montgomery_j;
	}
	hashigo_recode_padded(job, r);
}

const struct hashigo_ladder hashigo_ladder_montgomery_j = {
	.recode = hashigo_recode_padded,
	.walk = jacobian,
	.pads = true,
	.randomises = true,
};

const struct hashigo_ladder hashigo_ladder_coz = {
	.recode = recode_coz,
	.walk = coz,
	.pads = true,
	.randomises = true,
};
