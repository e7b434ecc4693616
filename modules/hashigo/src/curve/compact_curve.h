/* SPDX-License-Identifier: Apache-2.0 */

/* What the small profile knows of a curve of prime order. compact.h has the machine that reads it.
 */

#ifndef HASHIGO_CURVE_COMPACT_CURVE_H_
#define HASHIGO_CURVE_COMPACT_CURVE_H_

#include "curve/group.h"

struct machine;

/* The work of one call. It returns a status that is public. */
typedef int machine_task_fn(struct machine *m);

enum operation_index {
	SUBTRACT,
	MULTIPLY,
	SQUARE,
	OPERATIONS,
};

struct compact_curve {
	field_binary_fn *operation[OPERATIONS]; /* the square gets its operand twice */
	const struct hashigo_field *field;      /* what those get, or NULL if they ignore it */
	struct order order;                     /* its `words` are those of every element */
	const uint32_t *constants;

	/* Starts the machine in a frame of the curve's size, and runs the task there. */
	int (*run_task)(struct machine *m, machine_task_fn *task);

	/*
	 * Sets T0 so that T0 T1 is a root of T1, if that has one. It may change T2 and PY, and
	 * leaves X and Y zero. The signer, which reads no point, has none.
	 */
	void (*square_root_var)(struct machine *m);

	/* The program that depends on the curve's a: the ladder's end, or the verifier's doubling.
	 */
	const uint16_t *by_a;

	uint16_t field_bytes;
	uint16_t two_adicity; /* of p - 1 */
	uint16_t padding;     /* see ladder/compact_ladder.c */
	uint16_t padded_top;
};

/* The compact form of a curve of prime order. */
static inline const struct compact_curve *compact_curve_of(const struct hashigo_group *g)
{
	return g->family;
}

#endif /* HASHIGO_CURVE_COMPACT_CURVE_H_ */
