/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Hamburg's ladder on the small profile's machine. hamburg.c explains the line that it keeps, and
 * when a step fails. Here its signs are chosen so that no step needs an addition.
 *
 * The scalar is c n + s, where s is the smaller of k and n - k. The curve's `padding` is an odd c
 * for which all such numbers have the same top bit, `padded_top`.
 */

#define USES_NO_GROUP_LAW

#include "curve/compact.h"

/* For the bits j so far. A step doubles (j + 1) P, so Q and R may be exchanged before it. */
enum {
	Q = K,  /* the X of P, less that of j P */
	R = T2, /* the same for (j + 1) P */
	M = J,  /* the slope */
	W = Z,  /* twice the Y of P */

	SCALAR = X, /* it goes on in the first word of Y */
};

/* clang-format off */

#define TWICE_PY(r) SUB(r, ZERO, PY), SUB(r, PY, r)

/* The tangent at P, where Q is zero. The X of three points on a line sum to M^2. */
static const uint16_t start[] = {
	SQR(T0, PX), SUB(T0, ZERO, T0), SUB(M, A, T0), SUB(M, M, T0), SUB(M, M, T0),
	TWICE_PY(T0), SQR(T0, T0), SQR(W, T0), MUL(T0, T0, PX),
	SQR(R, M), SUB(R, R, T0), SUB(R, R, T0), SUB(R, T0, R),
	END,
};

static const uint16_t step[] = {
	/* T0 is twice the Y of the point to double, and T1 the factor that scales the line. */
	MUL(T1, M, R), SUB(T0, W, T1), SUB(T0, T0, T1), SUB(Q, Q, R), MUL(T1, T0, Q),
	MUL(M, M, T1), MUL(W, W, T1),
	SQR(Q, Q), SQR(T0, T0), MUL(R, R, Q), MUL(W, W, Q),
	SUB(T1, T0, M), SUB(Q, M, T1), SUB(M, M, T0), SUB(M, R, M),
	MUL(Q, Q, T0), SQR(R, R), SUB(R, W, R), MUL(W, W, T0),
	END,
};

/*
 * These two find the inverse of the line's scale z as W / T1, and set SCALAR to p - 2. The line
 * tells z^3, since W is 2 y z^3, and z^2, since S = M^2 + Q + R is 3 x z^2. That is enough if a = 0.
 * On other curves x may be zero, so they take z^4 instead: S^2 - 3 (Q R + M W) is -3 a z^4.
 */
#define MINUS_S_TO_T1 SQR(T1, M), SUB(T1, ZERO, T1), SUB(T1, T1, Q), SUB(T1, T1, R)
#define FRACTION(t1_times_2_y, minus_3_w_times, factor)                                            \
	MUL(T0, W, factor), TWICE_PY(R), MUL(t1_times_2_y, T1, R),                                 \
	SUB(R, ZERO, T0), SUB(R, R, T0), SUB(minus_3_w_times, R, T0),                              \
	SUB(SCALAR, ZERO, UNIT), SUB(SCALAR, SCALAR, UNIT), END

const uint16_t hashigo_machine_find_z_for_a_0[] = {MINUS_S_TO_T1, FRACTION(W, T1, PX)};

const uint16_t hashigo_machine_find_z[] = {
	MUL(T0, Q, R), MUL(T1, M, W), SUB(T1, ZERO, T1), SUB(T0, T0, T1),
	MINUS_S_TO_T1, SQR(T1, T1), SUB(T1, T1, T0), SUB(T1, T1, T0), SUB(T1, T1, T0),
	FRACTION(T1, W, A),
};

/* With 1 / T1 in T0. The result is (x - Q / z^2, y - M Q / z^3). */
static const uint16_t find_x[] = {
	MUL(T0, T0, W), MUL(Q, Q, T0), MUL(Q, Q, T0), SUB(T2, PX, Q), MUL(T2, T2, UNIT),
	END,
};

static const uint16_t find_y[] = {
	MUL(Q, Q, T0), MUL(Q, Q, M), SUB(T2, PY, Q), MUL(T2, T2, UNIT), SUB(T0, ZERO, T2),
	END,
};

/* clang-format on */

/* Sets SCALAR from J. Returns a mask: whether s is n - k. */
static IN_CALLERS_FRAME uint32_t pad(const struct machine *m)
{
	uint32_t *padded = m->at[SCALAR], *k = m->at[J];

	hashigo_words_sub(padded, m->at[ORDER], k, TRUE_MASK, m->words);

	const uint32_t is_negated = hashigo_words_less(padded, k, m->words);

	hashigo_words_swap(padded, k, ~is_negated, m->words);
	for (size_t i = m->curve->padding; i > 0; i--) {
		m->at[Y][0] += hashigo_words_add(padded, padded, m->at[ORDER], TRUE_MASK, m->words);
	}
	return is_negated;
}

uint32_t hashigo_machine_multiply(struct machine *m)
{
	const uint32_t is_negated = pad(m);
	uint32_t previous = 1;

	hashigo_machine_run(m, start);

	/* A bit of 0 doubles j P, so Q and R change places for it. A last 1 changes them back. */
	for (size_t left = m->curve->padded_top;; left--) {
		const uint32_t bit = left > 0 ? words_bit(m->at[SCALAR], left - 1) : 1;

		hashigo_words_swap(m->at[Q], m->at[R], mask_from_bit(bit ^ previous), m->words);
		if (left == 0) {
			break;
		}
		hashigo_machine_run(m, step);
		previous = bit;
	}
	hashigo_machine_run(m, m->curve->by_a);
	hashigo_machine_power(m, m->at[SCALAR], 0);
	hashigo_machine_run(m, find_x);
	return is_negated;
}

void hashigo_machine_find_y(struct machine *m, uint32_t is_negated)
{
	hashigo_machine_run(m, find_y);
	hashigo_words_swap(m->at[T2], m->at[T0], is_negated, m->words);
}
