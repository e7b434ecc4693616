/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The small profile's arithmetic on a curve of prime order, for ECDH and ECDSA.
 *
 * The descriptors of field.h and group.h, with all that they point at, take more flash than this
 * profile has for a whole scheme. So it has a machine of numbered elements instead, on which a
 * formula is a program of 2-byte steps. A step subtracts, multiplies or squares.
 *
 * Every element has as many words as the longer of the prime p and the order n.
 */

#ifndef HASHIGO_CURVE_COMPACT_H_
#define HASHIGO_CURVE_COMPACT_H_

#include "curve/compact_curve.h"

enum element {
	/* On the stack, side by side, and zero at the start. ECDSA's divisions rely on this order.
	 */
	ZERO,
	T0,
	T2,
	T1,
	J,
	K,
	Z,
	X,
	Y,
	PX, /* the point that a scheme is given */
	PY,
	LAST,

	/* The curve's constants, in flash. All but the first two are in Montgomery's form. */
	MODULUS,
	ORDER,
	R_SQUARED,
	A,
	B,
	GX,
	GY,
	ROOT_OF_UNITY, /* only where p = 1 mod 4 */

	UNIT, /* the integer 1, which overlaps ZERO: a product by it leaves Montgomery's form */
	ELEMENTS,
};

/*
 * The words of stack for a task. UNIT's first word leads. Multiplying the generator takes the
 * elements up to X and one word of Y, and only verification uses LAST.
 */
#define SIGNER_SCRATCH(words)   (1 + Y * (words) + 1)
#define ECDH_SCRATCH(words)     (1 + LAST * (words))
#define VERIFIER_SCRATCH(words) (1 + MODULUS * (words))

/* A step has 4 bits for its result, 5 for each operand and 2 for its operation. */
#define STEP(operation, r, a, b) ((r) << 12 | (a) << 7 | (b) << 2 | (operation))

_Static_assert(LAST < 16 && ELEMENTS <= 32, "A step cannot name every element");

/* r = a - b, a b and a^2. A program ends with END, which would read as a step that does nothing. */
#define SUB(r, a, b) STEP(SUBTRACT, r, a, b)
#define MUL(r, a, b) STEP(MULTIPLY, r, a, b)
#define SQR(r, a)    STEP(SQUARE, r, a, a)
#define END          SUB(ZERO, ZERO, ZERO)

#define COPY(r, a) SUB(r, a, ZERO)
#define SET_ONE(r) MUL(r, R_SQUARED, UNIT)

/* A task with arguments puts this first in a struct of its own. The caller sets only the curve. */
struct machine {
	uint32_t *at[ELEMENTS];
	const struct compact_curve *curve;
	size_t words;
};

/* A curve's `by_a`, for the ladder. */
extern const uint16_t hashigo_machine_find_z[], hashigo_machine_find_z_for_a_0[];

/* Lays the elements out in the scratch, which is zero. */
void hashigo_machine_start(struct machine *m, uint32_t *scratch);

/* Runs the steps, of which there is at least one, and then calls the yield hook. */
void hashigo_machine_run(const struct machine *m, const uint16_t *program);

/*
 * T0 = T1^e, where e is a public integer, less its `dropped` lowest bits. It changes T2.
 */
void hashigo_machine_power(const struct machine *m, const uint32_t *exponent, size_t dropped);

/* Returns the sign of a - b, for elements that are read as integers. */
int hashigo_machine_compare_var(const struct machine *m, size_t a, size_t b);

/* Returns 0 or 1. */
int hashigo_machine_is_nonzero_var(const struct machine *m, size_t a);

/* Reads a public key, in either form of SEC 1, into PX and PY. The identity is an error. */
int hashigo_machine_load_point_var(struct machine *m, const uint8_t *in, size_t len);

/* A curve's `square_root_var`, for any p and for p = 3 mod 4. */
void hashigo_machine_square_root_var(struct machine *m);
void hashigo_machine_square_root_3_mod_4(struct machine *m);

/*
 * T2 = the x of J P, as an integer, for a secret J from 1 to the order less one. K and Y
 * must still be zero. It returns a mask, with which the second call goes on to T2 = y.
 */
uint32_t hashigo_machine_multiply(struct machine *m);
void hashigo_machine_find_y(struct machine *m, uint32_t is_negated);

/* Makes P the generator. */
static inline void machine_use_generator(struct machine *m)
{
	m->at[PX] = m->at[GX];
	m->at[PY] = m->at[GY];
}

#endif /* HASHIGO_CURVE_COMPACT_H_ */
