/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Montgomery's ladder in the form of Hamburg, "Faster Montgomery and double-add ladders for short
 * Weierstrass curves" (2020): 8M + 3S for each bit, and no table.
 *
 * For the bits j so far, the points P, j P and -(j + 1) P sum to zero, and so lie on a line. The
 * ladder keeps only that line, in Jacobian coordinates whose common Z it does not compute. A step
 * turns the last two points into their difference and the double of one of them.
 *
 * A step fails only if 2 j + 1 is a multiple of the order n, that is if the bits up to and with its
 * own give i n - 1 or i n for an odd i. So the scalar is taken as 3 n + s or 5 n + s, where s is
 * the smaller of k and n - k. Its half and its quarter stay clear of those numbers, and so does the
 * scalar itself unless k is zero. Then the last step leaves Z = 0, which is the right result.
 */

#include "field/program.h"
#include "ladder/hamburg.h"

enum element {
	/* The line. Q and R have the opposite of the paper's signs: differences are quicker. */
	Q, /* the X of P, less that of j P */
	R, /* the same for the point that the next step doubles */
	M, /* the slope */
	Y, /* twice the Y of P */

	/* Temporaries. */
	T,
	U,

	/* P as it came, and at the end the result. */
	X0,
	Y0,
	Z0,

	C, /* the curve's c, and then c Z0^4 */
	ELEMENTS,
};

/* clang-format off */

/* The tangent at P, which goes through P again and through -2 P. Its Z is 2 Y0 Z0. */
#define TANGENT_FROM_A_THIRD_OF_M                                                                  \
	STEP_ADD(M, T, T), STEP_ADD(M, M, T),                                                      \
	/* Y = 16 Y0^4, and T becomes the X of P. */                                               \
	STEP_ADD(T, Y0, Y0), STEP_SQR(T, T), STEP_SQR(Y, T), STEP_MUL(T, T, X0),                   \
	/* The X of three points on a line sum to M^2. */                                          \
	STEP_SQR(R, M), STEP_SUB(R, T, R), STEP_ADD(R, R, T), STEP_ADD(R, R, T), STEP_SUB(Q, T, T)

static const uint16_t start_for_a_0[] = {STEP_SQR(T, X0), TANGENT_FROM_A_THIRD_OF_M, STEP_END};

static const uint16_t start[] = {
	STEP_SQR(T, Z0), STEP_SQR(T, T), STEP_MUL(C, C, T),
	STEP_SQR(T, X0), STEP_SUB(T, T, C), TANGENT_FROM_A_THIRD_OF_M,
	STEP_END,
};

/* It multiplies Z by U. gen/point_formulas.py has the same steps for the assembly. */
static const uint16_t step[] = {
	/* T is twice the Y of the point to double, and U = T (Q - R). */
	STEP_MUL(U, M, R), STEP_SUB(T, Y, U), STEP_SUB(T, T, U),
	STEP_SUB(Q, Q, R), STEP_MUL(U, T, Q), STEP_SQR(Q, Q), STEP_SQR(T, T),
	STEP_MUL(R, R, Q), STEP_MUL(M, M, U), STEP_MUL(Y, Y, U), STEP_MUL(Y, Y, Q),
	STEP_SUB(U, T, M), STEP_SUB(Q, M, U), STEP_ADD(M, U, R),
	STEP_MUL(Q, Q, T), STEP_SQR(R, R), STEP_SUB(R, Y, R), STEP_MUL(Y, Y, T),
	STEP_END,
};

/*
 * These two find the ratio z of Z to Z0 as the fraction T / U. The line tells z^3, since Y is
 * 2 Y0 z^3, and z^2, since S = M^2 + Q + R is 3 X0 z^2. That is enough if a = 0. On other curves X0
 * may be zero, so they take z^4 instead: S^2 - 3 (Q R + Y M) is 9 C z^4.
 */
static const uint16_t find_z_for_a_0[] = {
	STEP_SQR(U, M), STEP_ADD(U, U, Q), STEP_ADD(U, U, R), STEP_MUL(U, U, Y0), STEP_ADD(U, U, U),
	STEP_MUL(Y, Y, X0), STEP_ADD(T, Y, Y), STEP_ADD(T, T, Y),
	STEP_END,
};

static const uint16_t find_z[] = {
	STEP_MUL(T, Q, R), STEP_MUL(U, Y, M), STEP_ADD(T, T, U),
	STEP_SQR(U, M), STEP_ADD(U, U, Q), STEP_ADD(U, U, R),
	STEP_SQR(U, U), STEP_SUB(U, U, T), STEP_SUB(U, U, T), STEP_SUB(U, U, T),
	STEP_MUL(T, U, Y0), STEP_ADD(T, T, T),
	STEP_MUL(Y, Y, C), STEP_ADD(U, Y, Y), STEP_ADD(Y, U, Y), STEP_ADD(U, Y, Y), STEP_ADD(U, U, Y),
	STEP_END,
};

/* The result is (X0 - Q / z^2, Y0 - M Q / z^3, Z0). Scaling it by T clears the fractions. */
static const uint16_t finish[] = {
	STEP_SQR(R, T), STEP_MUL(X0, X0, R), STEP_MUL(R, R, T), STEP_MUL(Y0, Y0, R),
	STEP_MUL(Z0, Z0, T),
	STEP_SQR(R, U), STEP_MUL(Q, Q, R), STEP_SUB(X0, X0, Q),
	STEP_MUL(Q, Q, M), STEP_MUL(Q, Q, U), STEP_SUB(Y0, Y0, Q),
	STEP_END,
};

/* clang-format on */

void hashigo_hamburg_step(const struct hashigo_field *f, uint32_t *line)
{
	hashigo_run_program(f, line, step);
}

/* Takes the larger of k and n - k from the padding, and negates r to match. */
static IN_CALLERS_FRAME void pad(const struct hashigo_group *g, uint32_t *r, uint32_t *k,
				 uint32_t *other)
{
	const size_t words = g->order->words;

	hashigo_words_sub(other, g->order->word, k, TRUE_MASK, words);

	const uint32_t k_is_larger = hashigo_words_less(other, k, words);

	hashigo_words_select(k, other, ~k_is_larger, words);
	g->ops->negate(g, r, k_is_larger);
	k[words] = g->curve->padding[words] -
		   hashigo_words_sub(k, g->curve->padding, k, TRUE_MASK, words);
}

/*
 * A bit of 0 doubles j P, so Q and R change places for it, and change back for a bit of 1. The
 * scalar's top bit is 1, and one more 1 below its last puts them back at the end.
 */
static OWN_FRAME void take_bits(const struct hashigo_group *g, uint32_t *line, const uint32_t *k)
{
	uint32_t previous = 1;

	for (int position = g->order->bits;; position--) {
		const size_t n = g->field->words;
		/* Only the lowest bit of this and of `previous` counts. */
		const uint32_t bit = position >= 0 ? k[position / 32] >> position % 32 : 1;

		words_swap(line, line + n, mask_from_bit(bit ^ previous), n);
		if (position < 0) {
			return;
		}
		previous = bit;
		g->ops->line_step(g->field, line);
		hashigo_yield();
	}
}

COMPACT
SCRATCH_STEP(climb, const struct hashigo_group *g, uint32_t *r, uint32_t *k, uint32_t *elements)
{
	_Static_assert(X0 == 6 && C == 9, "the point follows two points' room, and C follows it");
	pad(g, r, k, elements);

	const struct hamburg *own = (const struct hamburg *)g->ladder;
	const struct hashigo_field *f = g->field;
	const size_t words = g->words;
	uint32_t *point = elements + 2 * words;

	hashigo_words_copy(point, r, words);
	if (g->curve->c != NULL) {
		fe_copy(f, point + words, g->curve->c);
	}
	hashigo_run_program(f, elements, own->start);
	take_bits(g, elements, k);
	hashigo_run_program(f, elements, own->find_z);
	hashigo_run_program(f, elements, finish);
	hashigo_words_copy(r, point, words);
}

COMPACT
static void multiply(struct job *job, uint32_t *r)
{
	with_elements(job->g->field, ELEMENTS, climb, job->g, r, job->k);
}

const struct hamburg hashigo_hamburg = {{.recode = multiply, .pads = true}, start, find_z};
const struct hamburg hashigo_hamburg_for_a_0 = {
	{.recode = multiply, .pads = true}, start_for_a_0, find_z_for_a_0};
