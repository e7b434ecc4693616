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

void hashigo_incomplete_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	uint32_t scratch[g->words];

	hashigo_jacobian_align(g->field, r, a, false, scratch);
	hashigo_jacobian_chord(g->field, r, scratch);
}

/* (r + a) + r: the first addition has already brought the old r to the sum's Z. */
static void fused(const struct hashigo_group *g, uint32_t *r, const uint32_t *a, bool a_is_entry)
{
	const struct hashigo_field *f = g->field;
	uint32_t scratch[g->words];
	uint32_t *dy = scratch + f->words, *t = dy + f->words;
	const uint32_t *y = r + f->words;

	hashigo_jacobian_align(f, r, a, a_is_entry, scratch);
	hashigo_jacobian_chord(f, r, scratch);
	fe_sub(f, dy, t, y);
	fe_sub(f, dy, dy, y);
	hashigo_jacobian_chord(f, r, scratch);
}

void hashigo_incomplete_double_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	fused(g, r, a, false);
}

void hashigo_incomplete_double_add_affine(const struct hashigo_group *g, uint32_t *r,
					  const uint32_t *a)
{
	fused(g, r, a, true);
}
