/* SPDX-License-Identifier: Apache-2.0 */

/* Additions of two points that share a Z, by Meloni and by Goundar, Joye and Miyaji. */

#include "curve/formulas.h"

/* Multiplies the common Z by dx, but leaves r.y as it is: 3M + S. */
static void align(const struct hashigo_field *f, uint32_t *r, uint32_t *a, uint32_t *t)
{
	fe_sub(f, t, r, a);
	fe_sqr(f, t, t);
	fe_mul(f, a, a, t);
	fe_mul(f, r, r, t);
	fe_sub(f, t, r, a);
	fe_mul(f, a + f->words, a + f->words, t);
}

/* r = the sum of the points, from the aligned a, the sum of both x and the rise in r.y: M + S. */
static void chord(const struct hashigo_field *f, uint32_t *r, const uint32_t *a, uint32_t *x_sum)
{
	uint32_t *y = r + f->words;

	fe_sqr(f, r, y);
	fe_sub(f, r, r, x_sum);
	fe_sub(f, x_sum, a, r);
	fe_mul(f, y, y, x_sum);
	fe_sub(f, y, y, a + f->words);
}

SCRATCH_STEP(add, const struct hashigo_field *f, uint32_t *r, uint32_t *a, uint32_t *t)
{
	const size_t n = f->words;

	fe_sub(f, r + n, r + n, a + n);
	align(f, r, a, t);
	fe_add(f, t, r, a);
	chord(f, r, a, t);
}

void hashigo_coz_add(const struct hashigo_group *g, uint32_t *r, uint32_t *a)
{
	with_elements(g->field, 1, add, g->field, r, a);
}

SCRATCH_STEP(add_conjugate, const struct hashigo_field *f, uint32_t *r, uint32_t *a,
	     uint32_t *scratch)
{
	const size_t n = f->words;
	uint32_t *x = scratch, *fall = x + n, *t = fall + n;

	/* The line through a and -r falls by the sum of both y. */
	fe_add(f, fall, r + n, a + n);
	fe_sub(f, r + n, r + n, a + n);
	align(f, r, a, t);
	fe_add(f, t, r, a);
	fe_sqr(f, x, fall);
	fe_sub(f, x, x, t);
	chord(f, r, a, t);

	fe_sub(f, t, x, a);
	fe_mul(f, t, t, fall);
	fe_sub(f, a + n, t, a + n);
	fe_copy(f, a, x);
}

void hashigo_coz_add_conjugate(const struct hashigo_group *g, uint32_t *r, uint32_t *a)
{
	with_elements(g->field, 3, add_conjugate, g->field, r, a);
}
