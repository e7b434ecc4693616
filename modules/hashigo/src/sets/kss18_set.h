/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The descriptors of a KSS18 set: its tower, groups, pairing and suites. The file that includes
 * this defines SET(part), which names a part, SET_TAG and SET_HASHES for the hashes, SET_NAME for
 * the first line of an encrypted file, and SET_CONSTANTS.
 *
 * A _compressed descriptor differs from its namesake only in how points are encoded.
 */

#include <hashigo/kss18.h>

#include "backend.h"
#include "curve/twin.h"
#include "pairing/kss18.h"
#include "scheme/bls.h"
#include "scheme/ibe.h"
#include "sets/hashing.h"
#include SET_CONSTANTS

#define WORDS HASHIGO_KSS18_FP_WORDS

#define EXTENSION(below, step, total)                                                              \
	TOWER_LEVEL(below, step, total, WORDS, HASHIGO_KSS18_FP_BYTES), SUMS_BY_COEFFICIENT,       \
		.frames = hashigo_kss18_frames, .add_loose = hashigo_extension_add,                \
		.decode = hashigo_extension_decode, .encode = hashigo_extension_encode

#define WIDE_EXTENSION(below, step, total)                                                         \
	TOWER_LEVEL(below, step, total, 2 * WORDS, 0), SUMS_BY_COEFFICIENT

#if TOWER_TYPE == 1
#define FP3(op)     hashigo_cubic_##op
#define TIMES_XI    hashigo_extension_times_root
#define FP3_FACTORS fp3_frobenius_factors
#else
#define FP3(op)     hashigo_gauss3_##op
#define TIMES_XI    hashigo_gauss3_times_nonresidue
#define FP3_FACTORS NULL
#endif

static const struct hashigo_field wide_fp = {
	.prime = &prime,
	.words = 2 * WORDS,
	.add = BACKEND(fp676, wide_add),
	.sub = BACKEND(fp676, wide_sub),
	.times_nonresidue = hashigo_fe_double,
};

#define FP_MEMBERS                                                                                 \
	.prime = &prime, .words = WORDS, .bytes = HASHIGO_KSS18_FP_BYTES, .one = one,              \
	.frames = hashigo_kss18_frames, .add = BACKEND(fp676, add),                                \
	.add_loose = BACKEND(fp676, add), .sub = BACKEND(fp676, sub),                              \
	.half = BACKEND(fp676, half), .select = BACKEND(fp676, select), .mul = hashigo_lazy_mul,   \
	.sqr = hashigo_lazy_sqr, .decode = hashigo_prime_decode, .encode = hashigo_prime_encode,   \
	.times_nonresidue = hashigo_fe_double, .wide = &wide_fp

const struct hashigo_field SET(_fp) = {
	FP_MEMBERS,
	.inv = hashigo_prime_inv,
	.mul_wide = BACKEND(fp676, mul_wide),
	.sqr_wide = BACKEND(fp676, sqr_wide),
	.reduce = BACKEND(fp676, reduce),
};

static const struct hashigo_field wide_fp3 = {
	WIDE_EXTENSION(&wide_fp, 3, 3),
	.times_nonresidue = TIMES_XI,
};

#define FP3_MEMBERS(below)                                                                         \
	EXTENSION(below, 3, 3), .one = fp3_one, .mul = hashigo_lazy_mul, .sqr = hashigo_lazy_sqr,  \
				.inv = FP3(inv), .frobenius = FP3(frobenius),                      \
				.constants = FP3_FACTORS, .times_nonresidue = TIMES_XI,            \
				.wide = &wide_fp3, .mul_wide = FP3(mul_wide),                      \
				.sqr_wide = FP3(sqr_wide), .reduce = hashigo_extension_reduce

const struct hashigo_field SET(_fp3) = {FP3_MEMBERS(&SET(_fp))};

static const struct hashigo_field wide_fp9 = {
	WIDE_EXTENSION(&wide_fp3, 3, 9),
	.times_nonresidue = hashigo_extension_times_root,
};

#define FP9_MEMBERS(below)                                                                         \
	EXTENSION(below, 3, 9),                                                                    \
		.mul = hashigo_lazy_mul, .sqr = hashigo_lazy_sqr, .inv = hashigo_cubic_inv,        \
		.times_nonresidue = hashigo_extension_times_root, .wide = &wide_fp9,               \
		.mul_wide = hashigo_cubic_mul_wide, .sqr_wide = hashigo_cubic_sqr_wide,            \
		.reduce = hashigo_extension_reduce

const struct hashigo_field SET(_fp9) = {FP9_MEMBERS(&SET(_fp3))};

#define FP18_MEMBERS(below)                                                                        \
	EXTENSION(below, 2, 18), .mul = hashigo_quadratic_mul, .sqr = hashigo_quadratic_sqr,       \
				 .inv = hashigo_quadratic_inv

const struct hashigo_field SET(_fp18) = {FP18_MEMBERS(&SET(_fp9))};

#if defined(BACKEND_HAS_TWINS) && defined(FP676_PRODUCT_BY_BLOCKS) &&                              \
	defined(FP676_SQUARE_BY_BLOCKS) && defined(FP676_REDUCE_BY_BLOCKS)
static const struct hashigo_field fp_var = {
	FP_MEMBERS,
	.inv = hashigo_prime_inv,
	.mul_wide = hashigo_fp676_mul_wide_var,
	.sqr_wide = hashigo_fp676_sqr_wide_var,
	.reduce = hashigo_fp676_reduce_var,
};

static const struct hashigo_field fp3_var = {FP3_MEMBERS(&fp_var)};
static const struct hashigo_field fp9_var = {FP9_MEMBERS(&fp3_var)};
static const struct hashigo_field fp18_var = {FP18_MEMBERS(&fp9_var)};

const struct twin SET(_twin_var) = {.field = &fp18_var};
#endif

static const struct glv g1_glv = {GLV_LADDER, &g1_lattice, hashigo_kss18_on_g1};
static const struct glv g2_glv = {GLV_LADDER, &frobenius_lattice, hashigo_kss18_on_g2};
static const struct glv gt_glv = {GLV_LADDER, &frobenius_lattice, hashigo_kss18_on_gt};

static const struct curve curve = {.b = curve_b};
static const struct curve twist = {.b = twist_b};

#define G1_MEMBERS(operations, size)                                                               \
	.ops = (operations), .field = &SET(_fp), .order = &order, .generator = g1_generator,       \
	.curve = &curve, .ladder = &g1_glv.ladder, .contains = hashigo_kss18_in_g1,                \
	.family = &family, .words = HASHIGO_KSS18_G1_WORDS, .entry_words = 2 * WORDS,              \
	.bytes = (size), .window = 4

const struct hashigo_group SET(_g1) = {G1_MEMBERS(&hashigo_jacobian_ops, HASHIGO_KSS18_G1_BYTES)};
const struct hashigo_group SET(_compressed_g1) = {
	G1_MEMBERS(&hashigo_kss18_compressed_ops, HASHIGO_KSS18_COMPRESSED_G1_BYTES)};

#define G2_MEMBERS(operations, size)                                                               \
	.ops = (operations), .field = &SET(_fp3), .order = &order, .generator = g2_generator,      \
	.curve = &twist, .ladder = &g2_glv.ladder, .contains = hashigo_kss18_in_g2,                \
	.family = &family, .words = HASHIGO_KSS18_G2_WORDS, .entry_words = 6 * WORDS,              \
	.bytes = (size), .window = 4

const struct hashigo_group SET(_g2) = {G2_MEMBERS(&hashigo_jacobian_ops, HASHIGO_KSS18_G2_BYTES)};
const struct hashigo_group SET(_compressed_g2) = {
	G2_MEMBERS(&hashigo_kss18_compressed_ops, HASHIGO_KSS18_COMPRESSED_G2_BYTES)};

const struct hashigo_group SET(_gt) = {
	.ops = &hashigo_cyclotomic_ops,
	.field = &SET(_fp18),
	.order = &order,
	.ladder = &gt_glv.ladder,
	.contains = hashigo_kss18_in_gt,
	.family = &family,
	.words = HASHIGO_KSS18_GT_WORDS,
	.entry_words = HASHIGO_KSS18_GT_WORDS,
	.bytes = HASHIGO_KSS18_GT_BYTES,
	.window = 3, /* a table for 4 would take more stack than a pairing */
};

#ifdef TWIST_B_MAP
static void times_twist_b(const struct hashigo_field *fp3, uint32_t *r, const uint32_t *a)
{
	static const struct fp3_map map = TWIST_B_MAP;

	hashigo_kss18_times_matrix(fp3, r, a, &map);
}
#define TIMES_TWIST_B times_twist_b
#else
#define TIMES_TWIST_B NULL
#endif

static const struct ate ate = {
	.loop = &family.u,
	.last_lines = hashigo_kss18_last_lines,
	.times_b = TIMES_TWIST_B,
	.multiplied = MULTIPLIED_TWIST,
};

#define PAIRING_MEMBERS(form)                                                                      \
	.g1 = &SET(form##_g1), .g2 = &SET(form##_g2), .gt = &SET(_gt),                             \
	.product = hashigo_miller_product, .finish = hashigo_kss18_finish,                         \
	.scaled = hashigo_kss18_scaled, .lines_words = HASHIGO_KSS18_LINES_WORDS,                  \
	.hashes = SET_HASHES, .hash_to_g1 = hashigo_kss18_hash_to_g1, .ate = &ate

const struct hashigo_pairing SET() = {PAIRING_MEMBERS()};
const struct hashigo_pairing SET(_compressed) = {PAIRING_MEMBERS(_compressed)};

void SET(_hash_to_g2)(const struct hashigo_group *g, uint32_t *r, const struct hash_input *in)
{
	hashigo_kss18_hash_to_g2(g, &twist_map, r, in);
}

/*
 * Each call goes deepest in its ladder or its pairing, and not where it encodes or decodes. So both
 * forms of a suite have the same wipe depths.
 */

#ifdef HASHIGO_HAS_IBE
#define IBE_MEMBERS(form)                                                                          \
	.pairing = &SET(form), .hashes = &hashigo_ibe_xmd_hashes,                                  \
	.h1 = POINT_HASH(&SET(form##_g1), hashigo_kss18_hash_to_g1,                                \
			 "HASHIGO-IBE-V1-H1-" SET_TAG "G1_XMD:SHA-256_SVDW_RO_"),                  \
	.h2_tag = BYTES_OF_LITERAL("HASHIGO-IBE-V1-H2-" SET_TAG),                                  \
	.h3_tag = BYTES_OF_LITERAL("HASHIGO-IBE-V1-H3-" SET_TAG),                                  \
	.h4_tag = BYTES_OF_LITERAL("HASHIGO-IBE-V1-H4-" SET_TAG),                                  \
	.key_wipe = WIPE_DEPTH(SET(_ibe), key), .sign_wipe = WIPE_DEPTH(SET(_ibe), sign),          \
	.pairing_wipe = WIPE_DEPTH(SET(_ibe), pairing),                                            \
	.prepared_wipe = WIPE_DEPTH(SET(_ibe), prepared)

const struct hashigo_ibe_suite SET(_ibe) = {IBE_MEMBERS(), .name = SET_NAME};
const struct hashigo_ibe_suite SET(_compressed_ibe) = {IBE_MEMBERS(_compressed),
						       .name = IBE_COMPRESSED_NAME(SET_NAME)};
#endif

#ifdef HASHIGO_HAS_BLS
#define BLS_MEMBERS(form)                                                                          \
	.pairing = &SET(form), .keys = &SET(form##_g2),                                            \
	.hash = POINT_HASH(&SET(form##_g1), hashigo_kss18_hash_to_g1,                              \
			   "BLS_SIG_" SET_TAG "G1_XMD:SHA-256_SVDW_RO_NUL_"),                      \
	.key_wipe = WIPE_DEPTH(SET(_bls), key), .sign_wipe = WIPE_DEPTH(SET(_bls), sign)

const struct hashigo_bls_suite SET(_bls) = {BLS_MEMBERS()};
const struct hashigo_bls_suite SET(_compressed_bls) = {BLS_MEMBERS(_compressed)};
#endif
