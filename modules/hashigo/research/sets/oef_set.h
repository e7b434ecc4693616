/* SPDX-License-Identifier: Apache-2.0 */

/*
 * One curve over an optimal extension field. The file that includes this has included its
 * constants, and defines SET(suffix), which makes its names.
 */

#ifndef HASHIGO_SETS_OEF_SET_H_
#define HASHIGO_SETS_OEF_SET_H_

#include "base/scratch_frames.h"
#include "curve/oef_law.h"
#include "curve/subfield.h"
#include "field/oef_forms.h"
#include "ladder/base_phi.h"
#include "ladder/ladder.h"
#include "portable/oef.h"

field_binary_fn SET(_add), SET(_sub), SET(_mul), SET(_termwise), SET(_subfield_mul);
field_unary_fn SET(_half), SET(_sqr);
field_select_fn SET(_select);
#define SCALAR(op) ASSEMBLY_OR(SET(_##op), portable_##op)

#define MUL_VAR_WIDTH 4

_Static_assert(OEF_WORDS <= OEF_LAW_MAX_WORDS, "the law's scratch is too small");

DEFINE_FRAMES(static, frames, CURVE_FRAME_SIZES, OEF_WORDS);

static const struct oef oef = {
	.frobenius_factors = frobenius_factors,
	.termwise = SCALAR(termwise),
	.subfield_mul = SCALAR(subfield_mul),
	.bits = OEF_BITS,
	.c = OEF_C,
	.omega = OEF_OMEGA,
	.slot = OEF_SLOT,
};

static const struct curve curve = {.b = curve_b, .c = one};

static void mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		    const uint32_t *k)
{
	(OEF_TRACE ? hashigo_base_phi_mul_var : hashigo_base_two_mul_var)(g, r, a, k,
									  MUL_VAR_WIDTH);
}

int SET(_product)(struct hashigo_oef_product *how, uint32_t *r, const uint32_t *a,
		  const uint32_t *b)
{
	return product_by_form(how, r, a, b);
}

/*
 * Defines mul_NAME, the product by one form of Karatsuba's method with the paper's splits, for a
 * back end that has no assembly for it.
 */
#define DEFINE_FORM_IN_C(name, which)                                                              \
	FALLBACK static void mul_##name(const struct hashigo_field *f, uint32_t *r,                \
					const uint32_t *a, const uint32_t *b)                      \
	{                                                                                          \
		struct hashigo_oef_product how = {                                                 \
			.form = (which), .terms = OEF_M, .schoolbook_terms = 1};                   \
                                                                                                   \
		(void)f;                                                                           \
		(void)product_by_form(&how, r, a, b);                                              \
	}                                                                                          \
	field_binary_fn SET(_mul_##name)

#define FORM(name) ASSEMBLY_OR(SET(_mul_##name), mul_##name)

/* `routine` is SCALAR, or another macro that names a back end's routines. */
#define OEF_FIELD(routine, inversion) OEF_FIELD_WITH(routine, routine(mul), inversion)

#define OEF_FIELD_WITH(routine, product, inversion)                                                \
	{                                                                                          \
		.constants = &oef, .degree = OEF_M, .words = OEF_WORDS, .bytes = OEF_M * OEF_SLOT, \
		.one = one, .frames = frames, .add = routine(add), .sub = routine(sub),            \
		.half = SCALAR(half), .select = SCALAR(select), .mul = (product),                  \
		.sqr = routine(sqr), .inv = (inversion), .decode = hashigo_oef_decode,             \
		.encode = hashigo_oef_encode,                                                      \
	}

static const struct subfield_curve family = {.common = {mul_var}, .trace = OEF_TRACE};

#if OEF_TRACE
#define SUBGROUP .contains = hashigo_subfield_contains,
#else
#define SUBGROUP
#endif

#define OEF_GROUP(over)                                                                            \
	{                                                                                          \
		.ops = &hashigo_oef_curve_ops, .field = (over), .order = &order,                   \
		.generator = generator, .family = &family, .curve = &curve,                        \
		.words = 3 * OEF_WORDS, .entry_words = 2 * OEF_WORDS,                              \
		.bytes = 1 + 2 * OEF_M * OEF_SLOT, .window = 4, .ladder = &hashigo_plain_window,   \
		.ecdh_wipe = ECDH_WIPE_DEPTHS(SET()), SUBGROUP                                     \
	}

#endif /* HASHIGO_SETS_OEF_SET_H_ */
