/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The descriptors of a curve of prime order. Each curve's generated source file includes this,
 * after its constants. It defines SET(part), which puts the curve's name before a part's.
 */

#ifndef HASHIGO_SETS_CURVE_SET_H_
#define HASHIGO_SETS_CURVE_SET_H_

#include "curve/twin.h"
#include "curve/hasher.h"
#include "field/divide_var.h"
#include "scheme/ecdsa.h"
#include "scheme/key_type.h"
#include "sets/curve_law.h"
#include "sets/narrow_window.h"

/* In the small profile, compact_set.h has the signer, the verifier and what plain ECDH runs on. */
#ifdef HASHIGO_PROFILE_SMALL
#ifdef HASHIGO_HAS_ECDSA_VERIFY
static const void *const not_in_this_profile __attribute__((unused)) = &prime_var;
#endif
#undef HASHIGO_HAS_ECDSA
#undef HASHIGO_HAS_ECDSA_VERIFY
extern const struct compact_curve SET(_compact);
#define COMPACT_CURVE (&SET(_compact))
#else
#define COMPACT_CURVE NULL
#endif

/* What the curve's three groups share. They differ in what they link. */
#define GROUP_MEMBERS(operations, base, equation)                                                  \
	.ops = (operations), .field = (base), .curve = (equation), .order = &order,                \
	.words = 3 * WORDS, .entry_words = 2 * WORDS, .bytes = 1 + 2 * BYTES

/* For the calls of field.h. hashigo_field_inv() names the inversion itself. */
const struct hashigo_field SET(_field) = {
	FIELD_MEMBERS(MUL, SQR),
	.encode = hashigo_prime_encode,
};

/* The curve itself, for ECDH and the calls of group.h and ladder.h. */

static const struct curve curve = {.b = curve_b, .c = CURVE_C, .sqrt = SQRT, .padding = padding};

static const struct hashigo_field field = {
	FIELD_MEMBERS(MUL, SQR),
	.half = HALF,
	.inv = hashigo_prime_inv,
	.encode = hashigo_prime_encode,
};

/* On ARMv6-M this makes P-256's ECDH a tenth smaller, and some 5% slower. Signing does without. */
#if defined(BACKEND_ARMV6M) && P_MOD_4 == 3 && WORDS == 8 && HAS_OWN(_line_step)
#define ECDH_FIELD field_without_safegcd

static const struct hashigo_field ECDH_FIELD = {
	FIELD_MEMBERS(MUL, SQR),
	.half = HALF,
	.inv = hashigo_prime_inv_by_power,
	.encode = hashigo_prime_encode,
};
#else
#define ECDH_FIELD field
#endif

static const struct group_ops SET(_ops) = {
	LAW_MEMBERS(TWICE, ADD_ENTRY),         .identity = hashigo_group_zero,
	.to_entry = hashigo_jacobian_to_entry, .line_step = LINE_STEP,
	.decode = hashigo_sec1_decode,
};

const struct hashigo_group SET() = {
	GROUP_MEMBERS(&SET(_ops), &ECDH_FIELD, &curve),
	.generator = generator,
	.ladder = &CURVE_HAMBURG.ladder,
	.family = COMPACT_CURVE,
	WINDOW_MEMBERS,
};

#ifdef BACKEND_HAS_TWINS
/* What sums of public multiples need, on long multiplies. */

static const struct hashigo_field twin_field = {
	FIELD_MEMBERS(MUL_VAR, SQR_VAR),
	.half = HALF,
	.inv = hashigo_prime_inv,
};

static const struct group_ops SET(_twin_ops) = {
	LAW_MEMBERS(TWICE_VAR, ADD_ENTRY_VAR),
	.identity = hashigo_group_zero,
	.odd_multiples = ODD_MULTIPLES,
	.to_entry = hashigo_jacobian_to_entry,
};

const struct twin SET(_twin_var) = {&twin_field, &SET(_twin_ops)};
#endif

/* The comb, for signing. It decodes no point and builds no table. */

static const struct curve comb_curve = {.b = curve_b, .c = CURVE_C};

static const struct group_ops SET(_comb_ops) = {
	LAW_MEMBERS(TWICE, ADD_ENTRY),
	.to_entry = hashigo_jacobian_to_entry,
#if COMB_MEETS_EQUAL_POINTS
	.add_entry_to_any = hashigo_jacobian_add_entry_by_chord,
#else
	.add_entry_to_any = hashigo_group_add_entry_to_any,
#endif
};

static const struct hashigo_group comb_group = {
	GROUP_MEMBERS(&SET(_comb_ops), &field, &comb_curve),
	.generator = generator,
};

const struct hashigo_comb SET(_comb) = {&comb_group, comb_table,   COMB_TEETH,
					COMB_COUNT,  COMB_SPACING, COMB_IS_INTERLEAVED};

#ifdef HASHIGO_HAS_ECDSA_VERIFY
/*
 * For verification, which may take the time that its public values ask for. A boot loader links
 * nothing else, so these point at no function, frame or constant that only secrets need.
 */

static const struct group_ops ops_var = {
	.identity = hashigo_group_zero,
	.is_identity = hashigo_jacobian_is_identity,
	.negate = hashigo_straus_negate_var,
	.twice = TWICE_VAR,
	.odd_multiples = ODD_MULTIPLES,
	.load_entry = hashigo_straus_load_entry_var,
	.add_entry = ADD_ENTRY_VAR,
	.decode = hashigo_sec1_decode,
};

#ifdef HAS_OWN_LAW
/* No formula in C asks for more than 3 elements here, so WITH_COORDINATES() stays in this list. */
/* clang-format off */
static const struct scratch_frame frames_var[] = {
	LIST_FRAME(1, WORDS) LIST_FRAME(5, WORDS) LIST_FRAME(6, WORDS) LIST_FRAME(10, WORDS)
	{SIZE_MAX, hashigo_no_frame_fits}};
/* clang-format on */

static const struct hashigo_field field_var = {
	FIELD_MEMBERS_ON(prime_var, frames_var, MUL_VAR, SQR_VAR),
	.inv = hashigo_prime_inv_var,
};
#else
static const struct hashigo_field field_var = {
	FIELD_MEMBERS_ON(prime_var, frames, MUL_VAR, SQR_VAR),
	.half = HALF,
	.inv = hashigo_prime_inv_var,
};
#endif

static const struct curve equation_var = {.b = curve_b, .c = CURVE_C, .sqrt = SQRT};

static const struct hashigo_group curve_var = {
	GROUP_MEMBERS(&ops_var, &field_var, &equation_var),
	.generator = odd_multiples,
};

const struct hashigo_ecdsa_verifier SET(_verifier) = {&curve_var, ORDER_MINUS_INVERSE};
#else
/* Without this mention, the compiler would warn that this table is unused. */
static const void *const verifier_only __attribute__((unused)) = odd_multiples;
#endif

#ifdef HASHIGO_HAS_ECDSA
/* A signature takes only four products modulo the order, so portable C is quick enough. */
static const struct hashigo_field scalars = {
	.prime = &order_prime,
	.words = SCALAR_WORDS,
	.frames = frames,
	.add = hashigo_portable_add,
	.mul = hashigo_portable_mul,
	.inv = hashigo_prime_inv,
};

const struct hashigo_ecdsa_signer SET(_signer) = {
	&SET(_comb), &scalars, WIPE_DEPTH(SET(_signer), key), WIPE_DEPTH(SET(_signer), sign),
	WIPE_DEPTH(SET(_signer), sign_sha512)};
#else
static const void *const signer_only __attribute__((unused)) = &order_prime;
#endif

/* The curve's file defines this if the build hashes to curves, and if its a is not 0. */
#ifdef HASHER_HASH
const struct hashigo_curve_hasher SET(_hasher) = {
	.g = &SET(),
	.hash = &HASHER_HASH,
	.map = {.a = map_a, .b = curve_b, .z = {map_z, MAP_Z_ROOT}},
	.security_bits = HASHER_SECURITY_BITS,
};
#endif

#ifdef HASHIGO_HAS_KEY_FORMATS
/* A build that only verifies checks public keys with the verifier's arithmetic, which it has. */
#if defined(HASHIGO_HAS_ECDSA_VERIFY) && !defined(HASHIGO_HAS_ECDSA) &&                            \
	!defined(HASHIGO_ECDH_LADDER)
const struct hashigo_key_type SET(_key_type) = {&curve_var, BYTES_OF_LITERAL(CURVE_OID)};
#else
const struct hashigo_key_type SET(_key_type) = {&SET(), BYTES_OF_LITERAL(CURVE_OID)};
#endif
#endif

#endif /* HASHIGO_SETS_CURVE_SET_H_ */
