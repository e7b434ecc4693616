/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of formulas.h that are no table, and the incomplete Jacobian additions. */

#include "curve/formulas.h"

size_t hashigo_affine_words(const struct hashigo_group *g)
{
	return g->entry_words;
}

void hashigo_to_affine(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	g->ops->to_entry(g, r, a);
}

void hashigo_from_affine(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	g->ops->load_entry(g, r, a);
}

void hashigo_twice(const struct hashigo_group *g, uint32_t *r)
{
	g->ops->twice(g, r, 1);
}

SCRATCH_STEP(add, const struct hashigo_group *g, uint32_t *r, const uint32_t *a, uint32_t *scratch)
{
	hashigo_jacobian_align(g, r, a, scratch);
	hashigo_jacobian_chord(g->field, r, scratch);
}

void hashigo_incomplete_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	WITH_COORDINATES(g, 3, add, r, a);
}

/* (r + a) + r, once they are aligned. The first addition brings the old r to the sum's Z. */
static void add_and_add_again(const struct hashigo_field *f, uint32_t *r, uint32_t *scratch)
{
	uint32_t *dy = scratch + f->words, *t = dy + f->words;
	const uint32_t *y = r + f->words;

	hashigo_jacobian_chord(f, r, scratch);
	fe_sub(f, dy, t, y);
	fe_sub(f, dy, dy, y);
	hashigo_jacobian_chord(f, r, scratch);
}

SCRATCH_STEP(double_add, const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
	     uint32_t *scratch)
{
	hashigo_jacobian_align(g, r, a, scratch);
	add_and_add_again(g->field, r, scratch);
}

void hashigo_incomplete_double_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	WITH_COORDINATES(g, 3, double_add, r, a);
}

SCRATCH_STEP(double_add_affine, const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
	     uint32_t *scratch)
{
	hashigo_jacobian_align_entry(g, r, a, scratch);
	add_and_add_again(g->field, r, scratch);
}

void hashigo_incomplete_double_add_affine(const struct hashigo_group *g, uint32_t *r,
					  const uint32_t *a)
{
	WITH_COORDINATES(g, 3, double_add_affine, r, a);
}
