/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The descriptors of a curve of prime order. Each curve's generated source file includes this,
 * after its constants. It defines SET(part), which puts the curve's name before a part's.
 */

#ifndef HASHIGO_SETS_CURVE_SET_H_
#define HASHIGO_SETS_CURVE_SET_H_

#include "scheme/ecdsa.h"
#include "sets/curve_field.h"

#define CURVE_OVER(base)                                                                           \
	{                                                                                          \
		.ops = &CURVE_OPS, .field = (base), .order = &order, .generator = generator,       \
		.curve = &curve, .words = 3 * WORDS, .entry_words = 2 * WORDS,                     \
		.bytes = 1 + 2 * BYTES, .window = WINDOW, .ecdh_wipe = ECDH_WIPE_DEPTHS(SET()),    \
	}

static const struct curve curve = {
	.c = CURVE_C,
	.b = curve_b,
	.solve = hashigo_curve_solve,
};

/* A descriptor links all that it points at, so the public one leaves out what only the curve uses.
 */
const struct hashigo_field SET(_field) = {PUBLIC_FIELD_MEMBERS(MUL, SQR)};

static const struct hashigo_field field = FIELD_WITH(MUL, SQR);
const struct hashigo_group SET() = CURVE_OVER(&field);

const struct hashigo_comb SET(_comb) = {&SET(), comb_table, COMB_TEETH, COMB_COUNT, COMB_SPACING};

#ifdef HASHIGO_HAS_ECDSA_VERIFY
static const struct hashigo_field scalars = SCALAR_FIELD(&order_prime, SCALAR_WORDS);
static const struct hashigo_field field_var = FIELD_WITH(MUL_VAR, SQR_VAR);
static const struct hashigo_group curve_var = CURVE_OVER(&field_var);

const struct hashigo_ecdsa_verifier SET(_verifier) = {
	&curve_var, &scalars, {odd_multiples, PUBLIC_WINDOW}};
#endif

#ifdef HASHIGO_HAS_ECDSA
const struct hashigo_ecdsa_signer SET(_signer) = {
	&SET(_comb), &scalars, WIPE_DEPTH(SET(_signer), key), WIPE_DEPTH(SET(_signer), sign)};
#endif

#endif /* HASHIGO_SETS_CURVE_SET_H_ */
