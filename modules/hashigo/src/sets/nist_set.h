/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The descriptors of a NIST curve. The file that includes this has included its constants, and
 * defines SET(part), which names a part, KIND for the back end and WORDS.
 */

#ifndef HASHIGO_SETS_NIST_SET_H_
#define HASHIGO_SETS_NIST_SET_H_

#include "backend.h"
#include "scheme/ecdsa.h"

#define FIELD_ON(kind, products)                                                                   \
	{                                                                                          \
		.prime = &prime, .words = WORDS, .bytes = 4 * WORDS, .one = one,                   \
		.add = BACKEND(kind, add), .sub = BACKEND(kind, sub), .half = BACKEND(kind, half), \
		.select = BACKEND(kind, select), .mul = products(kind, mul),                       \
		.sqr = products(kind, sqr), .inv = hashigo_prime_inv,                              \
		.decode = hashigo_prime_decode, .encode = hashigo_prime_encode,                    \
	}

#define CURVE_OVER(base)                                                                           \
	{                                                                                          \
		.ops = &hashigo_jacobian_ops, .field = (base), .order = &order,                    \
		.generator = generator, .curve = &curve, .words = 3 * WORDS,                       \
		.entry_words = 2 * WORDS, .bytes = 1 + 8 * WORDS, .window = 4,                     \
		.ecdh_wipe = ECDH_WIPE_DEPTHS(SET()),                                              \
	}

static const struct curve curve = {
	.c = one,
	.b = curve_b,
	.solve = hashigo_curve_solve,
};

const struct hashigo_field SET(_field) = FIELD_ON(KIND, BACKEND);
const struct hashigo_group SET() = CURVE_OVER(&SET(_field));

const struct hashigo_comb SET(_comb) = {&SET(), comb_table, COMB_TEETH, COMB_COUNT, COMB_SPACING};

#ifdef HASHIGO_HAS_ECDSA_VERIFY
static const struct hashigo_field scalars = SCALAR_FIELD(&order_prime, WORDS);
static const struct hashigo_field field_var = FIELD_ON(KIND, BACKEND_VAR);
static const struct hashigo_group curve_var = CURVE_OVER(&field_var);

const struct hashigo_ecdsa_verifier SET(_verifier) = {
	&curve_var, &scalars, {odd_multiples, PUBLIC_WINDOW}};
#endif

#ifdef HASHIGO_HAS_ECDSA
const struct hashigo_ecdsa_signer SET(_signer) = {
	&SET(_comb), &scalars, WIPE_DEPTH(SET(_signer), key), WIPE_DEPTH(SET(_signer), sign)};
#endif

#endif /* HASHIGO_SETS_NIST_SET_H_ */
