/* SPDX-License-Identifier: Apache-2.0 */

/* Miller steps on homogeneous points, (X, Y, Z) for (X/Z, Y/Z): no step inverts. */

#include "pairing/miller.h"
#include "pairing/sextic.h"

/* The points of a step: t = t + q, or 2t if q is NULL. */
struct points {
	uint32_t *t;
	const uint32_t *q;
};

/* Where a step leaves the coefficients of its line. */
struct coefficients {
	uint32_t *l0, *l1, *l3;
};

/* r = 2ab, from the squares of a and b, since a square costs less than a product. */
static void twice_product(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b, const uint32_t *aa, const uint32_t *bb)
{
	fe_add(f, r, a, b);
	fe_sqr(f, r, r);
	fe_sub(f, r, r, aa);
	fe_sub(f, r, r, bb);
}

#define TANGENT_ELEMENTS (1 + 2 * WIDE_ELEMENTS)

/* The line is 2YZ y - 3X^2 x w + (Y^2 - 3bZ^2) w^3. 2M + 7S, and a product by b. */
SCRATCH_STEP(tangent, const struct hashigo_pairing *e, const struct coefficients *line,
	     uint32_t *point, uint32_t *scratch)
{
	const struct hashigo_field *f = e->g2->field, *wide = f->wide;
	const size_t n = f->words;
	uint32_t *x = point, *y = x + n, *z = y + n;
	uint32_t *bzz6 = scratch, *yy = bzz6 + n, *t = yy + n, *bzz3 = t + n;

	fe_sqr(f, yy, y);
	fe_sqr(f, t, x);
	fe_add_loose(f, line->l1, t, t);
	fe_add_loose(f, line->l1, line->l1, t);
	twice_product(f, x, x, y, t, yy);

	fe_sqr(f, t, z);
	twice_product(f, line->l0, z, y, t, yy);
	if (e->ate->times_b != NULL) {
		e->ate->times_b(f, t, t);
	} else {
		fe_mul(f, t, t, e->g2->curve->b);
	}
	fe_add(f, bzz3, t, t);
	fe_add(f, bzz3, bzz3, t);
	fe_sub(f, line->l3, yy, bzz3);

	/* X = 2XY (Y^2 - 9bZ^2) and Z = 8Y^3 Z */
	fe_add(f, bzz6, bzz3, bzz3);
	fe_sub(f, t, line->l3, bzz6);
	fe_mul(f, x, x, t);
	fe_add(f, yy, yy, yy);
	fe_sub(f, y, yy, t);
	fe_add_loose(f, yy, yy, yy);
	fe_mul(f, z, yy, line->l0);

	/* Y = (Y^2 + 9bZ^2)^2 - 3 (6bZ^2)^2, with one reduction. Only bzz6 is still needed. */
	uint32_t *sum = bzz6 + n, *square = sum + wide->words;

	fe_sqr_wide(f, sum, y);
	fe_sqr_wide(f, square, bzz6);
	for (int i = 0; i < 3; i++) {
		fe_sub(wide, sum, sum, square);
	}
	fe_reduce(f, y, sum);
}

/* The line is dx y - dy x w + (dy xq - dx yq) w^3, for dx = X - xq Z, dy = Y - yq Z. 11M + 2S. */
SCRATCH_STEP(chord, const struct hashigo_field *f, const struct coefficients *line,
	     const struct points *points, uint32_t *scratch)
{
	const size_t n = f->words;
	const uint32_t *q = points->q;
	uint32_t *x = points->t, *y = x + n, *z = y + n, *dx = line->l0, *dy = line->l1;
	uint32_t *cube = scratch, *h = cube + n, *t = h + n;

	fe_mul(f, t, q, z);
	fe_sub(f, dx, x, t);
	fe_mul(f, t, q + n, z);
	fe_sub(f, dy, y, t);
	fe_mul(f, h, dy, q);
	fe_mul(f, t, dx, q + n);
	fe_sub(f, line->l3, h, t);

	/* h = dx^3 + Z dy^2 - 2X dx^2 */
	fe_sqr(f, t, dx);
	fe_mul(f, cube, t, dx);
	fe_mul(f, t, t, x);
	fe_sqr(f, h, dy);
	fe_mul(f, h, h, z);
	fe_add(f, h, h, cube);
	fe_sub(f, h, h, t);
	fe_sub(f, h, h, t);

	fe_mul(f, x, dx, h);
	fe_sub(f, t, t, h);
	fe_mul(f, t, t, dy);
	fe_mul(f, y, y, cube);
	fe_sub(f, y, t, y);
	fe_mul(f, z, z, cube);
}

static void start(const struct miller *m, struct miller_term *term,
		  const struct hashigo_pairing_term *pair)
{
	const struct hashigo_group *g1 = m->e->g1, *g2 = m->e->g2;
	const uint32_t q_infinite = g2->ops->is_identity(g2, pair->q);

	/* At p = (0, 0) every line lies in a subfield, and the pairing comes out as 1. */
	group_copy(g1, term->t, pair->p);
	hashigo_group_select_identity(g1, term->t, q_infinite);
	g1->ops->to_entry(g1, term->p, term->t);
	hashigo_fe_negate(g1->field, term->p, TRUE_MASK);

	g2->ops->to_entry(g2, term->q, pair->q);
	hashigo_words_select(term->q, g2->generator, q_infinite, g2->entry_words);
}

/* term->p is (-x, y). The product by -x also reduces a tangent's l1. */
SCRATCH_STEP(take_line, const struct miller *m, struct miller_term *term,
	     const struct points *points, uint32_t *room)
{
	const struct hashigo_field *f = m->e->g2->field;
	const bool multiplied = m->e->ate->multiplied;
	uint32_t *second = room + f->words, *third = second + f->words;
	const struct coefficients line = {room, multiplied ? third : second,
					  multiplied ? second : third};

	if (points->q == NULL) {
		with_elements(f, TANGENT_ELEMENTS, tangent, m->e, &line, points->t);
	} else {
		with_elements(f, 3, chord, f, &line, points);
	}
	hashigo_extension_scale(f, line.l0, line.l0, term->p + f->base->words);
	hashigo_extension_scale(f, line.l1, line.l1, term->p);
	if (term->leads) {
		sextic_load_line(m->e->gt->field, m->f, room, multiplied);
		term->leads = false;
	} else {
		hashigo_sextic_mul_line(m->e->gt->field, m->f, room, multiplied);
	}
}

static void step(const struct miller *m, struct miller_term *term, uint32_t *t, const uint32_t *q)
{
	with_elements(m->e->g2->field, 3, take_line, m, term, &(struct points){t, q});
}

static void make_affine(const struct hashigo_field *f, uint32_t *t)
{
	uint32_t *z = t + 2 * (size_t)f->words;

	fe_inv(f, z, z);
	fe_mul(f, t, t, z);
	fe_mul(f, t + f->words, t + f->words, z);
}

const struct miller_steps hashigo_projective_steps = {start, step, make_affine};
