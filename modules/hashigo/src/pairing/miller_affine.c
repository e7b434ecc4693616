/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Miller steps on affine points. Each inverts, which on these cores pays only when the lines are
 * stored. A line is the pair (-C, F) for y - C x + F, where C is its slope.
 *
 * Infinity is (0, 0), and the inverse of zero is zero, so its lines lie in a subfield and vanish.
 */

#include <hashigo/kss18.h>

#include "pairing/miller.h"
#include "pairing/sextic.h"

/* The small temporaries have KSS18's sizes, which are the largest. */
#define TWIST_FIELD_WORDS (HASHIGO_KSS18_G2_WORDS / 3)
#define LINE_WORDS        (2 * TWIST_FIELD_WORDS)

/* 4M + S + I for a chord, and one more square for a tangent. */
static OWN_FRAME void find_line(const struct hashigo_field *f, uint32_t *line, uint32_t *t,
				const uint32_t *q)
{
	const size_t n = f->words;
	uint32_t *x = t, *y = t + n, *minus_slope = line, *constant = line + n;
	uint32_t s[TWIST_FIELD_WORDS];

	if (q == NULL) {
		fe_sqr(f, s, x);
		fe_add(f, minus_slope, s, s);
		fe_add(f, minus_slope, minus_slope, s);
		fe_add(f, s, y, y);
		hashigo_fe_negate(f, s, TRUE_MASK);
	} else {
		fe_sub(f, minus_slope, y, q + n);
		fe_sub(f, s, q, x);
	}
	fe_inv(f, s, s);
	fe_mul(f, minus_slope, minus_slope, s);
	fe_mul(f, constant, minus_slope, x);
	fe_add(f, constant, constant, y);
	hashigo_fe_negate(f, constant, TRUE_MASK);

	fe_sqr(f, s, minus_slope);
	fe_sub(f, s, s, q == NULL ? x : q);
	fe_sub(f, x, s, x);
	fe_mul(f, y, minus_slope, x);
	fe_add(f, y, y, constant);
}

struct scaled_line {
	const uint32_t *unit;
	uint32_t *rest;
};

SCRATCH_STEP(multiply_by_line, const struct miller *m, const struct scaled_line *line, NO_OPERAND,
	     uint32_t *scratch)
{
	hashigo_sextic_mul_affine_line(m->e->gt->field, m->f, line->unit, line->rest,
				       m->e->ate->multiplied, scratch);
}

/* f takes unit - C x_factor + F constant_factor. A factor that is NULL is 1. */
static OWN_FRAME void take_line(const struct miller *m, uint32_t *line, const uint32_t *unit,
				const uint32_t *x_factor, const uint32_t *constant_factor)
{
	const struct hashigo_field *f = m->e->g2->field;

	if (x_factor != NULL) {
		hashigo_extension_scale(f, line, line, x_factor);
	}
	if (constant_factor != NULL) {
		hashigo_extension_scale(f, line + f->words, line + f->words, constant_factor);
	}
	with_points(m->e->gt, 2, multiply_by_line, m, &(struct scaled_line){unit, line}, NULL);
}

static void start_q(const struct miller *m, struct miller_term *term,
		    const struct hashigo_pairing_term *pair)
{
	m->e->g2->ops->to_entry(m->e->g2, term->q, pair->q);
}

/* term->p is (x, y), with y = 1 at infinity. */
static void start_sparse11(const struct miller *m, struct miller_term *term,
			   const struct hashigo_pairing_term *pair)
{
	const struct hashigo_group *g1 = m->e->g1;

	g1->ops->to_entry(g1, term->p, pair->p);
	fe_select(g1->field, term->p + g1->field->words, g1->field->one,
		  g1->ops->is_identity(g1, pair->p));
	start_q(m, term, pair);
}

static void step_sparse11(const struct miller *m, struct miller_term *term, uint32_t *t,
			  const uint32_t *q)
{
	uint32_t line[LINE_WORDS];

	find_line(m->e->g2->field, line, t, q);
	take_line(m, line, term->p + m->e->g1->field->words, term->p, NULL);
}

/* r = (x/y, 1/y) of a Jacobian point, which is (X Z / Y, Z^3 / Y). */
static void divide_by_y(const struct hashigo_field *fp, uint32_t *r, const uint32_t *p)
{
	const uint32_t *y = p + fp->words, *z = y + fp->words;
	uint32_t *second = r + fp->words;

	fe_inv(fp, second, y);
	fe_mul(fp, second, second, z);
	fe_mul(fp, r, second, p);
	fe_mul(fp, second, second, z);
	fe_mul(fp, second, second, z);
}

/* Moves to the isomorphic curves on which p has x = y = s^2 x, for s = x/y. Keeps 1 over that. */
static void start_pseudo12(const struct miller *m, struct miller_term *term,
			   const struct hashigo_pairing_term *pair)
{
	const struct hashigo_field *fp = m->e->g1->field, *f = m->e->g2->field;
	uint32_t *s = term->p, *over_y = s + fp->words;
	uint32_t power[HASHIGO_KSS18_FP_WORDS];

	divide_by_y(fp, term->p, pair->p);
	start_q(m, term, pair);
	fe_sqr(fp, power, s);
	hashigo_extension_scale(f, term->q, term->q, power);
	fe_mul(fp, power, power, s);
	hashigo_extension_scale(f, term->q + f->words, term->q + f->words, power);
	fe_inv(fp, power, power);
	fe_mul(fp, term->p, power, over_y);
}

static void step_pseudo12(const struct miller *m, struct miller_term *term, uint32_t *t,
			  const uint32_t *q)
{
	uint32_t line[LINE_WORDS];

	find_line(m->e->g2->field, line, t, q);
	take_line(m, line, NULL, NULL, term->p);
}

static void step_recording(const struct miller *m, struct miller_term *term, uint32_t *t,
			   const uint32_t *q)
{
	find_line(m->e->g2->field, term->record, t, q);
	term->record += m->e->g2->entry_words;
}

static void start_stored(const struct miller *m, struct miller_term *term,
			 const struct hashigo_pairing_term *pair)
{
	divide_by_y(m->e->g1->field, term->p, pair->p);
	hashigo_wipe(term->q, m->e->g2->entry_words * sizeof(*term->q));
	term->stored = pair->lines;
}

static void step_stored(const struct miller *m, struct miller_term *term, uint32_t *t,
			const uint32_t *q)
{
	const size_t words = m->e->g2->entry_words;
	uint32_t line[LINE_WORDS];

	(void)t;
	(void)q;
	hashigo_words_copy(line, term->stored, words);
	term->stored += words;
	take_line(m, line, NULL, term->p, term->p + m->e->g1->field->words);
}

/* Hands the term over to the steps that suit it. */
static void start_either(const struct miller *m, struct miller_term *term,
			 const struct hashigo_pairing_term *pair)
{
	static const struct miller_steps stored = {start_stored, step_stored, NULL};

	term->steps = pair->lines != NULL ? &stored : &hashigo_projective_steps;
	term->steps->start(m, term, pair);
}

const struct miller_steps hashigo_sparse11_steps = {start_sparse11, step_sparse11, NULL};
const struct miller_steps hashigo_pseudo12_steps = {start_pseudo12, step_pseudo12, NULL};
const struct miller_steps hashigo_recording_steps = {start_q, step_recording, NULL};
const struct miller_steps hashigo_stored_or_projective_steps = {start_either, NULL, NULL};
