/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Formulas as data. A call to a field's operation takes some 12 bytes of code, and a step of a
 * program takes 2 bytes and about 30 cycles more.
 */

#ifndef HASHIGO_FIELD_PROGRAM_H_
#define HASHIGO_FIELD_PROGRAM_H_

#include "field/field.h"

enum field_opcode {
	OPCODE_MUL,
	OPCODE_SQR,
	OPCODE_ADD,
	OPCODE_SUB,
};

/* The result and the operands are indexes, below 16, into an array of elements. */
#define FIELD_STEP(opcode, r, a, b) ((opcode) << 12 | (r) << 8 | (a) << 4 | (b))

#define STEP_MUL(r, a, b) FIELD_STEP(OPCODE_MUL, r, a, b)
#define STEP_SQR(r, a)    FIELD_STEP(OPCODE_SQR, r, a, 0)
#define STEP_ADD(r, a, b) FIELD_STEP(OPCODE_ADD, r, a, b)
#define STEP_SUB(r, a, b) FIELD_STEP(OPCODE_SUB, r, a, b)

/* This would be the product of element 0 by itself, which a program writes as a square. */
#define STEP_END 0

/* Runs the steps up to STEP_END, and then calls the yield hook. Keep to a dozen products. */
void hashigo_run_program(const struct hashigo_field *f, uint32_t *elements, const uint16_t *steps);

#endif /* HASHIGO_FIELD_PROGRAM_H_ */
