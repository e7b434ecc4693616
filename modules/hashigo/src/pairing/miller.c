/* SPDX-License-Identifier: Apache-2.0 */

#include "ladder/naf.h"
#include "pairing/miller.h"

/* Two pairs share a loop within the stack that the final exponentiation needs anyway. */
#define PAIRS_AT_ONCE 2

static void take_digit(const struct miller *m, struct miller_term *term, int digit)
{
	const struct hashigo_group *twist = m->e->g2;

	term->steps->step(m, term, term->t, NULL);
	if (digit != 0) {
		twist->ops->negate(twist, term->q, mask_from_bit(digit < 0));
		term->steps->step(m, term, term->t, term->q);
		twist->ops->negate(twist, term->q, mask_from_bit(digit < 0));
	}
}

/* f = the product of f_{k,q}(p), and each t = k q. */
static void loop(const struct miller *m, const struct integer *k)
{
	const struct hashigo_group *twist = m->e->g2, *gt = m->e->gt;
	struct naf naf;

	if (m->f != NULL) {
		gt->ops->identity(gt, m->f);
	}
	for (size_t i = 0; i < m->count; i++) {
		twist->ops->load_entry(twist, m->terms[i].t, m->terms[i].q);
	}
	hashigo_naf_start(&naf, k);

	for (bool first = true; naf.position > 0; first = false) {
		int digit = hashigo_naf_next(&naf);

		if (m->f != NULL && !first) {
			fe_sqr(gt->field, m->f, m->f);
		}
		for (size_t i = 0; i < m->count; i++) {
			take_digit(m, &m->terms[i], digit);
		}
	}
}

/* The words that a term's p, q and t take. */
static size_t term_words(const struct hashigo_pairing *e)
{
	return (size_t)e->g1->entry_words + e->g2->entry_words + e->g2->words;
}

SCRATCH_STEP(run_in_room, const struct miller *m, const struct hashigo_pairing_term *pairs,
	     NO_OPERAND, uint32_t *room)
{
	const struct hashigo_pairing *e = m->e;
	struct miller_term *terms = m->terms;

	for (size_t i = 0; i < m->count; i++) {
		terms[i].p = room + i * term_words(e);
		terms[i].q = terms[i].p + e->g1->entry_words;
		terms[i].t = terms[i].q + e->g2->entry_words;
		terms[i].leads = i == 0;
		terms[i].steps->start(m, &terms[i], &pairs[i]);
	}
	loop(m, e->ate->loop);
	for (size_t i = 0; i < m->count && e->ate->last_lines != NULL; i++) {
		e->ate->last_lines(m, &terms[i]);
	}
}

/* Takes terms that know their steps, and finds them room. */
static void run(const struct hashigo_pairing *e, uint32_t *f, struct miller_term *terms,
		const struct hashigo_pairing_term *pairs, size_t count)
{
	with_scratch(e->g1->field->frames, count * term_words(e), run_in_room,
		     &(struct miller){e, f, terms, count}, pairs, NULL);
}

void hashigo_miller(const struct hashigo_pairing *e, uint32_t *f,
		    const struct hashigo_pairing_term *pairs, size_t count,
		    const struct miller_steps *steps)
{
	struct miller_term terms[PAIRS_AT_ONCE];

	for (size_t i = 0; i < count; i++) {
		terms[i].steps = steps;
	}
	run(e, f, terms, pairs, count);
}

void hashigo_miller_prepare(const struct hashigo_pairing *e, uint32_t *lines, const uint32_t *q)
{
	struct miller_term term = {.steps = &hashigo_recording_steps, .record = lines};

	run(e, NULL, &term, &(struct hashigo_pairing_term){.q = q}, 1);
}

struct batch {
	const struct hashigo_pairing_term *pairs;
	const struct miller_steps *steps;
};

/* Multiplies r by the Miller function of the next PAIRS_AT_ONCE pairs. */
SCRATCH_STEP(take_more, const struct hashigo_pairing *e, uint32_t *r, const struct batch *batch,
	     uint32_t *f)
{
	hashigo_miller(e, f, batch->pairs, PAIRS_AT_ONCE, batch->steps);
	fe_mul(e->gt->field, r, r, f);
}

static IN_CALLERS_FRAME void product_by(const struct miller_steps *steps,
					const struct hashigo_pairing *e, uint32_t *r,
					const struct hashigo_pairing_term *terms, size_t count)
{
	size_t done = (count - 1) % PAIRS_AT_ONCE + 1;

	hashigo_miller(e, r, terms, done, steps);
	for (; done < count; done += PAIRS_AT_ONCE) {
		with_points(e->gt, 1, take_more, e, r, &(struct batch){terms + done, steps});
	}
}

void hashigo_miller_product(const struct hashigo_pairing *e, uint32_t *r,
			    const struct hashigo_pairing_term *terms, size_t count)
{
	product_by(&hashigo_projective_steps, e, r, terms, count);
}

void hashigo_miller_product_with_lines(const struct hashigo_pairing *e, uint32_t *r,
				       const struct hashigo_pairing_term *terms, size_t count)
{
	product_by(&hashigo_stored_or_projective_steps, e, r, terms, count);
}
