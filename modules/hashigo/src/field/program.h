/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Formulas as data. A call to a field's operation takes some 12 bytes of code, and a step of a
 * program takes 2 bytes and about 30 cycles more.
 */

#ifndef HASHIGO_FIELD_PROGRAM_H_
#define HASHIGO_FIELD_PROGRAM_H_

#include "field/field.h"

/* An opcode is the place of its operation in the field's descriptor, so decoding needs no table. */
#define OPCODE_UNIT     sizeof(field_binary_fn *)
#define OPCODE_OF(name) (offsetof(struct hashigo_field, name) / OPCODE_UNIT)

/* The result and the operands are indexes, below 16, into an array of elements. */
#define FIELD_STEP(opcode, r, a, b) ((opcode) << 12 | (r) << 8 | (a) << 4 | (b))

#define STEP_MUL(r, a, b) FIELD_STEP(OPCODE_OF(mul), r, a, b)
#define STEP_SQR(r, a)    FIELD_STEP(OPCODE_OF(sqr), r, a, 0)
#define STEP_ADD(r, a, b) FIELD_STEP(OPCODE_OF(add), r, a, b)
#define STEP_SUB(r, a, b) FIELD_STEP(OPCODE_OF(sub), r, a, b)

#define STEP_END 0

/* Runs the steps up to STEP_END, and then calls the yield hook. Keep to a dozen products. */
void hashigo_run_program(const struct hashigo_field *f, uint32_t *elements, const uint16_t *steps);

#endif /* HASHIGO_FIELD_PROGRAM_H_ */
