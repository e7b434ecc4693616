/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The affine formulas, each with one inversion, and the table of a curve's fast formulas. The
 * double-quadruple is Kito and Miyaji's.
 */

#include "curve/formulas.h"

/*
 * r = (3 xx + a zzzz) / 2, which over y is a tangent's slope. Halving here spares doubling y and
 * its powers. r is neither operand, nor t.
 */
static void tangent_numerator(const struct hashigo_group *g, uint32_t *r, const uint32_t *xx,
			      const uint32_t *zzzz, uint32_t *t)
{
	const struct hashigo_field *f = g->field;

	if (g->curve->c != NULL) {
		if (g->curve->c != f->one) {
			fe_mul(f, t, zzzz, g->curve->c);
			zzzz = t;
		}
		fe_sub(f, t, xx, zzzz);
		xx = t;
	}
	fe_half(f, r, xx);
	fe_add(f, r, r, xx);
}

/* r = a + b, from the slope of their line and the x of b, in M + S and two elements of scratch. r
 * may be a. */
static void follow_slope(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			 const uint32_t *other_x, const uint32_t *slope, uint32_t *scratch)
{
	const size_t n = f->words;
	uint32_t *x = r == a ? scratch : r, *t = scratch + n;

	fe_sqr(f, t, slope);
	fe_sub(f, t, t, other_x);
	fe_sub(f, x, t, a);
	fe_sub(f, t, a, x);
	fe_mul(f, t, t, slope);
	fe_sub(f, r + n, t, a + n);
	if (x != r) {
		fe_copy(f, r, x);
	}
}

/* r = r + a, given 1 / (a.x - r.x). Destroys that. */
static void add_with_inverse(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     uint32_t *inverse, uint32_t *scratch)
{
	uint32_t *y = r + f->words;

	fe_sub(f, y, a + f->words, y);
	fe_mul(f, inverse, inverse, y);
	follow_slope(f, r, a, r, inverse, scratch);
}

SCRATCH_STEP(add_in_scratch, const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
	     uint32_t *t)
{
	const struct hashigo_field *f = g->field;

	fe_sub(f, t, a, r);
	fe_inv(f, t, t);
	add_with_inverse(f, r, a, t, t + f->words);
}

static void affine_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	with_elements(g->field, 3, add_in_scratch, g, r, a);
}

/* r = 2a, given 1 / y. Takes three elements of scratch. */
static void double_with_inverse(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
				const uint32_t *inverse, uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	uint32_t *slope = scratch, *xx = slope + f->words, *t = xx + f->words;

	fe_sqr(f, xx, a);
	tangent_numerator(g, slope, xx, f->one, t);
	fe_mul(f, slope, slope, inverse);
	follow_slope(f, r, a, a, slope, xx);
}

SCRATCH_STEP(double_in_scratch, const struct hashigo_group *g, uint32_t *r, NO_OPERAND, uint32_t *t)
{
	const struct hashigo_field *f = g->field;

	fe_inv(f, t, r + f->words);
	double_with_inverse(g, r, r, t, t + f->words);
}

static void affine_double(const struct hashigo_group *g, uint32_t *r)
{
	with_elements(g->field, 4, double_in_scratch, g, r, NULL);
}

/* (r + a) + r without the y of the first sum, by Ciet, Joye, Lauter and Montgomery. */
SCRATCH_STEP(double_add_in_scratch, const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
	     uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *x = r, *y = r + n;
	uint32_t *h = scratch, *hh = h + n, *first = hh + n, *d = first + n, *t = d + n;

	/* d = h^2 (2x + a.x) - (a.y - y)^2 */
	fe_sub(f, h, a, x);
	fe_sub(f, first, a + n, y);
	fe_sqr(f, hh, h);
	fe_add(f, d, x, x);
	fe_add(f, d, d, a);
	fe_mul(f, d, d, hh);
	fe_sqr(f, t, first);
	fe_sub(f, d, d, t);
	fe_mul(f, t, d, h);
	fe_inv(f, t, t);

	/* The first slope, and the sum of both. */
	uint32_t *sum = hh;

	fe_mul(f, first, first, d);
	fe_mul(f, first, first, t);
	fe_mul(f, sum, hh, h);
	fe_mul(f, sum, sum, t);
	fe_mul(f, sum, sum, y);
	fe_add(f, sum, sum, sum);

	/* t is minus the second slope, and d the difference of their squares. Then x rises by h -
	 * d. */
	fe_sub(f, t, first, sum);
	fe_add(f, d, first, t);
	fe_mul(f, d, d, sum);
	fe_sub(f, x, a, d);
	fe_sub(f, h, h, d);
	fe_mul(f, t, t, h);
	fe_sub(f, y, t, y);
}

static void affine_double_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	with_elements(g->field, 5, double_add_in_scratch, g, r, a);
}

/* A Jacobian doubling of (X, Y) without its Z, in 2M + 4S. Takes Z^4, and leaves Y^4 there. The
 * scratch has three elements. */
static void double_without_z(const struct hashigo_group *g, uint32_t *r, uint32_t *zzzz,
			     uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	uint32_t *x = r, *y = r + f->words;
	uint32_t *slope = scratch, *s = slope + f->words;

	fe_sqr(f, s, x);
	tangent_numerator(g, slope, s, zzzz, s + f->words);
	fe_sqr(f, y, y);
	fe_mul(f, s, x, y);
	fe_sqr(f, zzzz, y);

	fe_sqr(f, x, slope);
	fe_sub(f, x, x, s);
	fe_sub(f, x, x, s);
	fe_sub(f, s, s, x);
	fe_mul(f, s, s, slope);
	fe_sub(f, y, s, zzzz);
}

SCRATCH_STEP(quadruple_in_scratch, const struct hashigo_group *g, uint32_t *r, NO_OPERAND,
	     uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	const uint32_t *y = r + f->words;
	uint32_t *z = scratch, *t = z + f->words;

	fe_copy(f, z, y);
	fe_copy(f, t, f->one);
	double_without_z(g, r, t, t + f->words);
	fe_mul(f, z, z, y);
	double_without_z(g, r, t, t + f->words);
	fe_inv(f, z, z);
	hashigo_jacobian_rescale(f, r, r, z, t);
}

static void affine_quadruple(const struct hashigo_group *g, uint32_t *r)
{
	with_elements(g->field, 5, quadruple_in_scratch, g, r, NULL);
}

/* The two slopes of a double-quadruple are b d J and e J (3 x2^2 + a) / 2, for J = 1 / yd. */
struct dq {
	uint32_t *b, *d, *e, *j;
	uint32_t *rest; /* three more elements */
};

#define DQ_ELEMENTS 7

static struct dq dq_in(const struct hashigo_field *f, uint32_t *scratch)
{
	const size_t n = f->words;

	return (struct dq){scratch, scratch + n, scratch + 2 * n, scratch + 3 * n, scratch + 4 * n};
}

/* Leaves yd in j: 2M + 5S. */
static void dq_prepare(const struct hashigo_group *g, const struct dq *s, const uint32_t *a)
{
	const struct hashigo_field *f = g->field;
	const uint32_t *x = a, *y = a + f->words;
	uint32_t *xx = s->j, *d = s->d;

	fe_sqr(f, xx, x);
	tangent_numerator(g, s->b, xx, f->one, d);
	fe_sqr(f, d, y);
	fe_sqr(f, s->e, d);

	/* 2 x y^2 from a square, then d = b (3 x y^2 - b^2) - e, with e = y^4. */
	fe_add(f, d, d, x);
	fe_sqr(f, d, d);
	fe_sub(f, d, d, xx);
	fe_sub(f, d, d, s->e);
	fe_half(f, s->j, d);
	fe_add(f, d, d, s->j);
	fe_sqr(f, s->j, s->b);
	fe_sub(f, d, d, s->j);
	fe_mul(f, d, d, s->b);
	fe_sub(f, d, d, s->e);

	fe_mul(f, s->j, d, y);
}

/* With J in j: 6M + 3S. */
static void dq_finish(const struct hashigo_group *g, const struct dq *s, uint32_t *four,
		      uint32_t *two)
{
	const struct hashigo_field *f = g->field;

	fe_mul(f, s->d, s->d, s->j);
	fe_mul(f, s->b, s->b, s->d);
	follow_slope(f, two, four, four, s->b, s->rest);
	fe_mul(f, s->e, s->e, s->j);
	double_with_inverse(g, four, two, s->e, s->rest);
}

SCRATCH_STEP(dq_in_scratch, const struct hashigo_group *g, uint32_t *r, uint32_t *two,
	     uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	const struct dq s = dq_in(f, scratch);

	dq_prepare(g, &s, r);
	fe_inv(f, s.j, s.j);
	dq_finish(g, &s, r, two);
}

static void affine_dq(const struct hashigo_group *g, uint32_t *r, uint32_t *two)
{
	with_elements(g->field, DQ_ELEMENTS, dq_in_scratch, g, r, two);
}

struct powers {
	uint32_t *four, *two;
};

SCRATCH_STEP(add_and_dq_in_scratch, const struct hashigo_group *g, uint32_t *r,
	     const struct powers *powers, uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	const struct dq s = dq_in(f, scratch);
	uint32_t *four = powers->four, *two = powers->two;
	uint32_t *h = two, *over_h = two + f->words; /* it is free until the end */
	uint32_t *both = s.rest;

	/* One inverse of a product gives those of its factors. */
	dq_prepare(g, &s, four);
	fe_sub(f, h, four, r);
	fe_mul(f, both, s.j, h);
	fe_inv(f, both, both);
	fe_mul(f, over_h, both, s.j);
	fe_mul(f, s.j, both, h);

	add_with_inverse(f, r, four, over_h, s.rest);
	dq_finish(g, &s, four, two);
}

static void affine_add_and_dq(const struct hashigo_group *g, uint32_t *r, uint32_t *four,
			      uint32_t *two)
{
	with_elements(g->field, DQ_ELEMENTS, add_and_dq_in_scratch, g, r,
		      &(struct powers){four, two});
}

static void add_affine(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	g->ops->add_entry(g, r, a);
}

/* The audit finds these steps by this name. */
static const struct hashigo_formulas hashigo_curve_formulas = {
	.add = hashigo_incomplete_add,
	.add_affine = add_affine,
	.double_add = hashigo_incomplete_double_add,
	.double_add_affine = hashigo_incomplete_double_add_affine,
	.affine_add = affine_add,
	.affine_double_add = affine_double_add,
	.affine_double = affine_double,
	.affine_quadruple = affine_quadruple,
	.double_quadruple = affine_dq,
	.add_and_double_quadruple = affine_add_and_dq,
	.coz_add = hashigo_coz_add,
	.coz_add_conjugate = hashigo_coz_add_conjugate,
};

const struct hashigo_formulas *hashigo_fast_formulas(const struct hashigo_group *g)
{
	return g->curve != NULL ? &hashigo_curve_formulas : &hashigo_complete_formulas;
}
