/* SPDX-License-Identifier: Apache-2.0 */

/* The descriptors of BLS12-381: its tower, groups, pairing and suites. */

#include <hashigo/bls12_381.h>

#include "fp381.h"
#include "base/scratch_frames.h"
#include "curve/twin.h"
#include "field/complex381.h"
#include "pairing/bls12.h"
#include "scheme/bls.h"
#include "scheme/ibe.h"
#include "sets/bls12_381_constants.h"

#define WORDS HASHIGO_BLS12_381_FP_WORDS

_Static_assert(WORDS == ROOT_PRIME_WORDS, "the roots' temporaries have this field's size");

/* In elements of Fp. The largest holds the window's table in GT. */
/* clang-format off */
#define FRAME_SIZES(X, unit)                                                                       \
	X(1, unit) X(2, unit) X(3, unit) X(4, unit) X(5, unit) X(6, unit) X(8, unit) X(10, unit)   \
	X(12, unit) X(16, unit) X(18, unit) X(20, unit) X(24, unit) X(30, unit) X(36, unit)        \
	X(60, unit)
/* clang-format on */

DEFINE_FRAMES(static, frames, FRAME_SIZES, WORDS);

#define EXTENSION(below, step, total)                                                              \
	TOWER_LEVEL(below, step, total, WORDS, HASHIGO_BLS12_381_FP_BYTES),                        \
		.frames = frames, .decode = hashigo_extension_decode_downwards,                    \
		.encode = hashigo_extension_encode_downwards

static const struct hashigo_field wide_fp = {.prime = &prime, .words = 2 * WORDS};

#define FP_MEMBERS                                                                                 \
	.prime = &prime, .words = WORDS, .bytes = HASHIGO_BLS12_381_FP_BYTES, .one = one,          \
	.frames = frames, .add = BACKEND(fp381, add), .sub = BACKEND(fp381, sub),                  \
	.half = BACKEND(fp381, half), .select = BACKEND(fp381, select),                            \
	.decode = hashigo_prime_decode, .encode = hashigo_prime_encode,                            \
	.times_nonresidue = hashigo_real381_negate, .wide = &wide_fp

const struct hashigo_field hashigo_bls12_381_fp = {
	FP_MEMBERS,
	.mul = hashigo_real381_mul,
	.sqr = hashigo_real381_sqr,
	.inv = hashigo_prime_inv,
};

static const struct hashigo_field wide_fp2 = {
	TOWER_LEVEL(&wide_fp, 2, 2, 2 * WORDS, 0),
	.add = hashigo_complex381_wide_add,
	.sub = hashigo_complex381_wide_sub,
	.times_nonresidue = hashigo_complex381_wide_times_nonresidue,
};

#define FP2_MEMBERS(below)                                                                         \
	EXTENSION(below, 2, 2),                                                                    \
		.one = fp2_one, .add = hashigo_complex381_add,                                     \
		.add_loose = hashigo_complex381_add_loose, .sub = hashigo_complex381_sub,          \
		.inv = hashigo_quadratic_inv, .frobenius = hashigo_complex381_conjugate,           \
		.triple_minus = IF_ASSEMBLY(hashigo_fp381_triple_minus,                            \
					    hashigo_complex381_triple_minus, NULL),                \
		.times_nonresidue = hashigo_complex381_times_nonresidue, .wide = &wide_fp2

const struct hashigo_field hashigo_bls12_381_fp2 = {
	FP2_MEMBERS(&hashigo_bls12_381_fp),
	.mul = hashigo_complex381_mul,
	.sqr = hashigo_complex381_sqr,
	.mul_wide = hashigo_complex381_mul_wide,
	.sqr_wide = hashigo_complex381_sqr_wide,
	.reduce = hashigo_complex381_reduce,
#ifndef HASHIGO_PROFILE_SMALL
	.square_pair = hashigo_complex381_square_pair,
#endif
};

static const struct hashigo_field wide_fp6 = {
	TOWER_LEVEL(&wide_fp2, 3, 6, 2 * WORDS, 0),
	SUMS_BY_COEFFICIENT,
	.times_nonresidue = hashigo_extension_times_root,
};

/* A pairing squares in Fp6 only twice, to invert, which is not worth a formula's flash. */
static void sqr_by_product(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	fe_mul(f, r, a, a);
}

#define FP6_MEMBERS(below)                                                                         \
	EXTENSION(below, 3, 6), SUMS_BY_COEFFICIENT,                                               \
		.add_loose = hashigo_extension_add_loose, .mul = hashigo_lazy_mul,                 \
		.sqr = sqr_by_product, .inv = hashigo_cubic_inv,                                   \
		.times_nonresidue = hashigo_extension_times_root, .wide = &wide_fp6,               \
		.mul_wide = hashigo_cubic_mul_wide, .reduce = hashigo_extension_reduce

const struct hashigo_field hashigo_bls12_381_fp6 = {FP6_MEMBERS(&hashigo_bls12_381_fp2)};

#define FP12_MEMBERS(below)                                                                        \
	EXTENSION(below, 2, 12), SUMS_BY_COEFFICIENT, .mul = hashigo_quadratic_mul,                \
						      .sqr = hashigo_quadratic_sqr,                \
						      .inv = hashigo_quadratic_inv

const struct hashigo_field hashigo_bls12_381_fp12 = {FP12_MEMBERS(&hashigo_bls12_381_fp6)};

#if defined(BACKEND_HAS_TWINS) && defined(HAS_ASM_hashigo_fp381_divide_var)
static const struct hashigo_field fp_var = {
	FP_MEMBERS,
	.mul = hashigo_real381_mul_var,
	.sqr = hashigo_real381_sqr_var,
	.inv = hashigo_prime_inv,
};

static const struct hashigo_field fp2_var = {
	FP2_MEMBERS(&fp_var),
	.mul = hashigo_complex381_mul_var,
	.sqr = hashigo_complex381_sqr_var,
	.mul_wide = hashigo_complex381_mul_wide_var,
	.sqr_wide = hashigo_complex381_sqr_wide_var,
	.reduce = hashigo_complex381_reduce_var,
	.square_pair = hashigo_complex381_square_pair_var,
};

static const struct hashigo_field fp6_var = {FP6_MEMBERS(&fp2_var)};
static const struct hashigo_field fp12_var = {FP12_MEMBERS(&fp6_var)};

const struct twin hashigo_bls12_381_twin_var = {.field = &fp12_var};
#endif

/* These ladders have no code of their own: best_ladder() names it. */
#ifdef HASHIGO_PROFILE_SMALL
static const struct hashigo_ladder unsplit = {.splits = false};
#define LADDER(lattice, map) (&unsplit)
#else
#define LADDER(lattice, map) (&(const struct glv){{.splits = true}, &(lattice), (map)}.ladder)
#endif

/* 4 is the real part of the twist's 4 (1 + i). */
static const struct curve curve = {.b = twist_b};

const struct hashigo_group hashigo_bls12_381_g1 = {
	.ops = &hashigo_zcash_ops,
	.field = &hashigo_bls12_381_fp,
	.order = &order,
	.generator = g1_generator,
	.curve = &curve,
	.ladder = LADDER(g1_lattice, hashigo_bls12_on_g1),
	.contains = hashigo_bls12_in_g1,
	.family = &family,
	.words = HASHIGO_BLS12_381_G1_WORDS,
	.entry_words = 2 * WORDS,
	.bytes = HASHIGO_BLS12_381_G1_BYTES,
	.window = 4,
};

const struct hashigo_group hashigo_bls12_381_g2 = {
	.ops = &hashigo_zcash_ops,
	.field = &hashigo_bls12_381_fp2,
	.order = &order,
	.generator = g2_generator,
	.curve = &curve,
	.ladder = LADDER(frobenius_lattice, hashigo_bls12_on_g2),
	.contains = hashigo_bls12_in_g2,
	.family = &family,
	.words = HASHIGO_BLS12_381_G2_WORDS,
	.entry_words = 4 * WORDS,
	.bytes = HASHIGO_BLS12_381_G2_BYTES,
	.window = 4,
};

const struct hashigo_group hashigo_bls12_381_gt = {
	.ops = &hashigo_cyclotomic_ops,
	.field = &hashigo_bls12_381_fp12,
	.order = &order,
	.ladder = LADDER(frobenius_lattice, hashigo_bls12_on_gt),
	.contains = hashigo_bls12_in_gt,
	.family = &family,
	.words = HASHIGO_BLS12_381_GT_WORDS,
	.entry_words = HASHIGO_BLS12_381_GT_WORDS,
	.bytes = HASHIGO_BLS12_381_GT_BYTES,
	.window = 3, /* a table for 4 would take far more stack than a pairing */
};

static void times_b(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	fe_times_nonresidue(f, r, a);
	fe_add(f, r, r, r);
	fe_add(f, r, r, r);
}

static const struct ate ate = {.loop = &family.z, .times_b = times_b, .multiplied = true};

const struct hashigo_pairing hashigo_bls12_381 = {
	.g1 = &hashigo_bls12_381_g1,
	.g2 = &hashigo_bls12_381_g2,
	.gt = &hashigo_bls12_381_gt,
	.product = hashigo_miller_product,
	.finish = hashigo_bls12_finish,
	.lines_words = HASHIGO_BLS12_381_LINES_WORDS,
	.hashes = HASHES_OF_BLS12_381,
	.ate = &ate,
};

/* The tags of the IETF's draft. `purpose` is SIG or POP, and `scheme` NUL_, AUG_ or POP_. */
#define TAG(purpose, group, scheme) "BLS_" purpose "_BLS12381" group "_XMD:SHA-256_SSWU_RO_" scheme

#define INTO_G1(scheme)                                                                            \
	POINT_HASH(&hashigo_bls12_381_g1, hashigo_bls12_381_hash_to_g1, TAG("SIG", "G1", scheme))
#define INTO_G2(scheme)                                                                            \
	POINT_HASH(&hashigo_bls12_381_g2, hashigo_bls12_381_hash_to_g2, TAG("SIG", "G2", scheme))

#ifdef HASHIGO_HAS_IBE
static const struct hashigo_comb g2_comb = {
	.g = &hashigo_bls12_381_g2,
	.table = g2_comb_table,
	.teeth = G2_COMB_TEETH,
	.count = G2_COMB_COUNT,
	.spacing = G2_COMB_SPACING,
};

const struct hashigo_ibe_suite hashigo_bls12_381_ibe = {
	.pairing = &hashigo_bls12_381,
	.hashes = &hashigo_ibe_tlock_hashes,
	/* tlock hashes a name as a message, which makes drand's signature on a round its key. */
	.h1 = POINT_HASH(&hashigo_bls12_381_g1, NULL, TAG("SIG", "G1", "NUL_")),
	.h2_tag = BYTES_OF_LITERAL("IBE-H2"),
	.h3_tag = BYTES_OF_LITERAL("IBE-H3"),
	.h4_tag = BYTES_OF_LITERAL("IBE-H4"),
	.comb = &g2_comb,
	.name = "bls12-381",
	.key_wipe = WIPE_DEPTH(hashigo_bls12_381_ibe, key),
	.sign_wipe = WIPE_DEPTH(hashigo_bls12_381_ibe, sign),
	.pairing_wipe = WIPE_DEPTH(hashigo_bls12_381_ibe, pairing),
	.prepared_wipe = WIPE_DEPTH(hashigo_bls12_381_ibe, prepared),
};
#endif

#ifdef HASHIGO_HAS_BLS
ENTRY_POINT
int hashigo_bls12_381_derive_key(uint8_t *private_key, size_t private_len, const uint8_t *seed,
				 size_t seed_len, const uint8_t *info, size_t info_len)
{
	return hashigo_bls_derive_modulo(&order, private_key, private_len, seed, seed_len, info,
					 info_len);
}

static const struct bls_shortcut shortcut = {hashigo_bls12_381_hash_to_whole_curve,
					     g2_generator_over_h};

#define BLS_IN_G1(scheme)                                                                          \
	.pairing = &hashigo_bls12_381, .keys = &hashigo_bls12_381_g2, .hash = INTO_G1(scheme),     \
	.shortcut = &shortcut, .key_wipe = WIPE_DEPTH(hashigo_bls12_381_bls, key),                 \
	.sign_wipe = WIPE_DEPTH(hashigo_bls12_381_bls, sign)

#define BLS_IN_G2(scheme)                                                                          \
	.pairing = &hashigo_bls12_381, .keys = &hashigo_bls12_381_g1, .hash = INTO_G2(scheme),     \
	.key_wipe = WIPE_DEPTH(hashigo_bls12_381_bls_g2, key),                                     \
	.sign_wipe = WIPE_DEPTH(hashigo_bls12_381_bls_g2, sign)

#define AUGMENTED .scheme = BLS_AUGMENTED, .sign_augmented = hashigo_bls_sign_after_key
#define POSSESSION(group)                                                                          \
	.scheme = BLS_POSSESSION, .proof_tag = BYTES_LINKED_ALONE(TAG("POP", group, "POP_"))

_Static_assert(HASHIGO_BLS12_381_SCALAR_BYTES <= BLS_SECRET_MAX_BYTES &&
		       HASHIGO_BLS12_381_G2_BYTES <= BLS_KEY_MAX_BYTES,
	       "these schemes hold a key's bytes");

const struct hashigo_bls_suite hashigo_bls12_381_bls = {BLS_IN_G1("NUL_")};
const struct hashigo_bls_suite hashigo_bls12_381_bls_aug = {BLS_IN_G1("AUG_"), AUGMENTED};
const struct hashigo_bls_suite hashigo_bls12_381_bls_pop = {BLS_IN_G1("POP_"), POSSESSION("G1")};

const struct hashigo_bls_suite hashigo_bls12_381_bls_g2 = {BLS_IN_G2("NUL_")};
const struct hashigo_bls_suite hashigo_bls12_381_bls_g2_aug = {BLS_IN_G2("AUG_"), AUGMENTED};
const struct hashigo_bls_suite hashigo_bls12_381_bls_g2_pop = {BLS_IN_G2("POP_"), POSSESSION("G2")};
#endif
