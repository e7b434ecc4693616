/* SPDX-License-Identifier: Apache-2.0 */

/* GF(3^97): which code and which constants make up its groups, pairing and suites. */

#include "ladder/ternary.h"
#include "pairing/etat97.h"
#include "scheme/bls.h"
#include "scheme/ibe.h"

/* r = (3^97 + 3^49 + 1) / 7 */
static const struct order order = {
	.word = (const uint32_t[]){0x4135de41, 0x717e0864, 0x6f8d3eba, 0x901f7254, 0x007a46e0},
	.words = 5,
	.bits = 151,
	.bytes = HASHIGO_ETAT97_SCALAR_BYTES,
};

/* Seven times the first point, in the order of encodings, whose order is not 7. */
static const uint32_t generator[2 * GF3_WORDS] = {
	0x69040c91, 0x88e66018, 0xf7030394, 0x00000000, 0x16ebb340, 0x17109b67,
	0x0828004b, 0x00000000, 0x61249a98, 0x084a1634, 0x2c120010, 0x00000001,
	0x985b4525, 0x040428c2, 0x82ec9f24, 0x00000000,
};

#define G1_MEMBERS(operations, size)                                                               \
	.ops = (operations), .field = &hashigo_etat97_fq, .order = &order, .generator = generator, \
	.ladder = &hashigo_ladder_ternary_var, .contains = hashigo_ternary_has_order_r,            \
	.family = &(const struct ternary_family){{hashigo_ternary_mul_var},                        \
						 hashigo_ternary_curve_triple},                    \
	.words = HASHIGO_ETAT97_G1_WORDS, .entry_words = 2 * GF3_WORDS, .bytes = (size),           \
	.window = 3

const struct hashigo_group hashigo_etat97_g1 = {
	G1_MEMBERS(&hashigo_ternary_curve_ops, HASHIGO_ETAT97_G1_BYTES)};
const struct hashigo_group hashigo_etat97_compressed_g1 = {
	G1_MEMBERS(&hashigo_ternary_compressed_ops, HASHIGO_ETAT97_COMPRESSED_G1_BYTES)};

const struct hashigo_group hashigo_etat97_gt = {
	.ops = &hashigo_etat97_gt_ops,
	.field = &hashigo_etat97_fq6,
	.order = &order,
	.ladder = &hashigo_ladder_ternary_var,
	.contains = hashigo_etat97_in_gt,
	.family =
		&(const struct ternary_family){{hashigo_ternary_mul_var}, hashigo_etat97_gt_triple},
	.words = HASHIGO_ETAT97_GT_WORDS,
	.entry_words = HASHIGO_ETAT97_GT_WORDS,
	.bytes = HASHIGO_ETAT97_GT_BYTES,
	.window = 3,
};

/* The product has done the final exponentiation already. */
static void finish(const struct hashigo_group *gt, uint32_t *f)
{
	(void)gt;
	(void)f;
}

#define PAIRING_MEMBERS(form)                                                                      \
	.g1 = &hashigo_etat97##form##_g1, .g2 = &hashigo_etat97##form##_g1,                        \
	.gt = &hashigo_etat97_gt, .product = hashigo_etat97_product, .finish = finish,             \
	.scaled = hashigo_etat97_scaled, .hash_to_g1 = hashigo_etat97_hash_to_g1,                  \
	.hash_to_g2 = hashigo_etat97_hash_to_g1

const struct hashigo_pairing hashigo_etat97 = {PAIRING_MEMBERS()};
const struct hashigo_pairing hashigo_etat97_compressed = {PAIRING_MEMBERS(_compressed)};

#ifdef HASHIGO_HAS_IBE
#define IBE_MEMBERS(form)                                                                          \
	.pairing = &hashigo_etat97##form, .hashes = &hashigo_ibe_xmd_hashes,                       \
	.h1 = POINT_HASH(&hashigo_etat97##form##_g1, hashigo_etat97_hash_to_g1,                    \
			 "HASHIGO-IBE-V1-H1-ETAT97G1_XMD:SHA-256_TAI_"),                           \
	.h2_tag = BYTES_OF_LITERAL("HASHIGO-IBE-V1-H2-ETAT97"),                                    \
	.h3_tag = BYTES_OF_LITERAL("HASHIGO-IBE-V1-H3-ETAT97"),                                    \
	.h4_tag = BYTES_OF_LITERAL("HASHIGO-IBE-V1-H4-ETAT97"),                                    \
	.key_wipe = WIPE_DEPTH(hashigo_etat97_ibe, key),                                           \
	.sign_wipe = WIPE_DEPTH(hashigo_etat97_ibe, sign),                                         \
	.pairing_wipe = WIPE_DEPTH(hashigo_etat97_ibe, pairing),                                   \
	.prepared_wipe = WIPE_DEPTH(hashigo_etat97_ibe, prepared)

const struct hashigo_ibe_suite hashigo_etat97_ibe = {IBE_MEMBERS(), .name = "etat97"};
const struct hashigo_ibe_suite hashigo_etat97_compressed_ibe = {
	IBE_MEMBERS(_compressed), .name = IBE_COMPRESSED_NAME("etat97")};
#endif

#ifdef HASHIGO_HAS_BLS
#define BLS_MEMBERS(form)                                                                          \
	.pairing = &hashigo_etat97##form, .keys = &hashigo_etat97##form##_g1,                      \
	.hash = POINT_HASH(&hashigo_etat97##form##_g1, hashigo_etat97_hash_to_g1,                  \
			   "BLS_SIG_ETAT97G1_XMD:SHA-256_TAI_NUL_"),                               \
	.key_wipe = WIPE_DEPTH(hashigo_etat97_bls, key),                                           \
	.sign_wipe = WIPE_DEPTH(hashigo_etat97_bls, sign)

const struct hashigo_bls_suite hashigo_etat97_bls = {BLS_MEMBERS()};
const struct hashigo_bls_suite hashigo_etat97_compressed_bls = {BLS_MEMBERS(_compressed)};
#endif
