/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The small profile's descriptors of a curve of prime order. Each curve's generated NAME_small.c
 * includes this after its constants, as NAME.c includes curve_set.h.
 */

#ifndef HASHIGO_SETS_COMPACT_SET_H_
#define HASHIGO_SETS_COMPACT_SET_H_

#include <hashigo/yield.h>

#include "backend.h"
#include "base/scratch_frames.h"
#include "curve/compact.h"
#include "scheme/ecdsa.h"

/* The assembly is for elements as long as p, which the order may exceed. */
#if WORDS == FIELD_WORDS
#define OWN_OR(part, fallback) ASSEMBLY_OR(SET(part), fallback)
#define HAS_OWN(part)          IF_ASSEMBLY(SET(part), 1, 0)
#else
#define OWN_OR(part, fallback) fallback
#define HAS_OWN(part)          0
#endif

field_binary_fn SET(_sub), SET(_mul), SET(_mul_var);
field_binary_fn SET(_small_sub), SET(_small_mul), SET(_small_sqr), SET(_small_mul_var);

#define DIFFERENCE   OWN_OR(_small_sub, OWN_OR(_sub, hashigo_portable_sub))
#define BARE_PRODUCT OWN_OR(_small_mul, OWN_OR(_mul, hashigo_portable_mul))

#if HAS_OWN(_mul) && WORDS <= 12
#define PRODUCT BARE_PRODUCT
#else
/* A program's dozen products would be too long to run without yielding. */
static void yielding_product(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     const uint32_t *b)
{
	BARE_PRODUCT(f, r, a, b);
	hashigo_yield();
}
#define PRODUCT yielding_product
#endif

#define SQUARING    OWN_OR(_small_sqr, PRODUCT)
#define PRODUCT_VAR OWN_OR(_small_mul_var, OWN_OR(_mul_var, PRODUCT))

#if HAS_OWN(_sub) && HAS_OWN(_mul) && !ASSEMBLY_READS_FIELD
#define FIELD NULL
#else
static const struct prime prime = {
	.modulus = constants,
	.reduction = REDUCTION,
	.minus_inverse = MINUS_INVERSE,
};
static const struct hashigo_field field = {.prime = &prime, .words = WORDS};
#define FIELD (&field)
#endif

#define DEFINE_RUNNER(name, words)                                                                 \
	static int name(struct machine *m, machine_task_fn *task)                                  \
	{                                                                                          \
		uint32_t scratch[words];                                                           \
                                                                                                   \
		hashigo_wipe(scratch, sizeof(scratch));                                            \
		hashigo_machine_start(m, scratch);                                                 \
		return task(m);                                                                    \
	}

#if TWO_ADICITY == 1
#define SQUARE_ROOT hashigo_machine_square_root_3_mod_4
#else
#define SQUARE_ROOT hashigo_machine_square_root_var
#endif

#define CURVE_MEMBERS(product, square, runner)                                                     \
	.order = {constants + WORDS, WORDS, ORDER_BITS, (ORDER_BITS + 7) / 8},                     \
	.operation = {DIFFERENCE, (product), (square)}, .field = FIELD, .constants = constants,    \
	.run_task = (runner), .field_bytes = BYTES, .two_adicity = TWO_ADICITY,                    \
	.padding = PADDING, .padded_top = PADDED_TOP

DEFINE_RUNNER(run_for_ecdh, ECDH_SCRATCH(WORDS))

const struct compact_curve SET(_compact) = {
	CURVE_MEMBERS(PRODUCT, SQUARING, run_for_ecdh),
	.square_root_var = SQUARE_ROOT,
	.by_a = FIND_Z,
};

/*
 * All that ECDH reads. The whole descriptor of curve_set.h replaces it in a program that has any
 * generic code: see generic_code.c.
 */
#ifdef __ELF__
__attribute__((weak)) const struct hashigo_group SET() = {
	.family = &SET(_compact),
	.ecdh_wipe = ECDH_WIPE_DEPTHS(SET()),
};
#endif

#ifdef HASHIGO_HAS_ECDSA_VERIFY
DEFINE_RUNNER(run_for_verifier, VERIFIER_SCRATCH(WORDS))

const struct hashigo_ecdsa_verifier SET(_verifier) = {
	{CURVE_MEMBERS(PRODUCT_VAR, PRODUCT_VAR, run_for_verifier), .square_root_var = SQUARE_ROOT,
	 .by_a = DOUBLING},
	three_g,
};
#endif

#ifdef HASHIGO_HAS_ECDSA
DEFINE_FRAME(4, WORDS)
DEFINE_RUNNER(run_for_signer, SIGNER_SCRATCH(WORDS))

const struct hashigo_ecdsa_signer SET(_signer) = {
	{CURVE_MEMBERS(PRODUCT, SQUARING, run_for_signer), .by_a = FIND_Z},
	{LIST_FRAME(4, WORDS)},
	WIPE_DEPTH(SET(_signer), key),
	WIPE_DEPTH(SET(_signer), sign),
	WIPE_DEPTH(SET(_signer), sign_sha512),
};
#endif

#endif /* HASHIGO_SETS_COMPACT_SET_H_ */
