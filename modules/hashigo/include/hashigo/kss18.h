/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief The KSS18 optimal ate pairing, on the four sets of Nanjo, Khandaker, Kusaka and Nogami.
 *
 * About 192-bit security, on research parameters that no standard names. hashigo_pairing() has
 * the exponent (p^18 - 1)/r exactly; hashigo_pairing_scaled() is its power 3u^2/49. Hashing is RFC
 * 9380's hash_to_curve with the Shallue-van de Woestijne map. The sets have the same sizes.
 * Each needs its symbol, such as CONFIG_HASHIGO_KSS18_II2, and a suite needs its scheme's too.
 *
 * A name with _compressed encodes a point as x and three flags, in half the bytes, and takes a
 * square root to decode it. Its elements, hashes and private keys are those of the name without.
 */

#ifndef HASHIGO_KSS18_H_
#define HASHIGO_KSS18_H_

#include <hashigo/bls.h>
#include <hashigo/curve.h>
#include <hashigo/field.h>
#include <hashigo/ibe.h>
#include <hashigo/pairing.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An element of an extension of degree d takes d times as much. */
#define HASHIGO_KSS18_FP_WORDS 22
#define HASHIGO_KSS18_FP_BYTES 85

#define HASHIGO_KSS18_G1_WORDS 66
#define HASHIGO_KSS18_G2_WORDS 198
#define HASHIGO_KSS18_GT_WORDS 396

#define HASHIGO_KSS18_SCALAR_BYTES 63
#define HASHIGO_KSS18_G1_BYTES     171
#define HASHIGO_KSS18_G2_BYTES     511
#define HASHIGO_KSS18_GT_BYTES     1530

#define HASHIGO_KSS18_IBE_MASTER_KEY_BYTES HASHIGO_KSS18_SCALAR_BYTES
#define HASHIGO_KSS18_IBE_PUBLIC_KEY_BYTES HASHIGO_KSS18_G2_BYTES
#define HASHIGO_KSS18_IBE_KEY_BYTES        HASHIGO_KSS18_G1_BYTES
#define HASHIGO_KSS18_IBE_RECIPIENT_BYTES  HASHIGO_KSS18_GT_BYTES
#define HASHIGO_KSS18_IBE_OVERHEAD_BYTES   (HASHIGO_KSS18_G2_BYTES + 32)

#define HASHIGO_KSS18_BLS_PRIVATE_KEY_BYTES HASHIGO_KSS18_SCALAR_BYTES
#define HASHIGO_KSS18_BLS_PUBLIC_KEY_BYTES  HASHIGO_KSS18_G2_BYTES
#define HASHIGO_KSS18_BLS_SIGNATURE_BYTES   HASHIGO_KSS18_G1_BYTES

/* The same for the _compressed groups and suites. */
#define HASHIGO_KSS18_COMPRESSED_G1_BYTES 85
#define HASHIGO_KSS18_COMPRESSED_G2_BYTES 255

#define HASHIGO_KSS18_COMPRESSED_IBE_MASTER_KEY_BYTES HASHIGO_KSS18_SCALAR_BYTES
#define HASHIGO_KSS18_COMPRESSED_IBE_PUBLIC_KEY_BYTES HASHIGO_KSS18_COMPRESSED_G2_BYTES
#define HASHIGO_KSS18_COMPRESSED_IBE_KEY_BYTES        HASHIGO_KSS18_COMPRESSED_G1_BYTES
#define HASHIGO_KSS18_COMPRESSED_IBE_RECIPIENT_BYTES  HASHIGO_KSS18_GT_BYTES
#define HASHIGO_KSS18_COMPRESSED_IBE_OVERHEAD_BYTES   (HASHIGO_KSS18_COMPRESSED_G2_BYTES + 32)

#define HASHIGO_KSS18_COMPRESSED_BLS_PRIVATE_KEY_BYTES HASHIGO_KSS18_SCALAR_BYTES
#define HASHIGO_KSS18_COMPRESSED_BLS_PUBLIC_KEY_BYTES  HASHIGO_KSS18_COMPRESSED_G2_BYTES
#define HASHIGO_KSS18_COMPRESSED_BLS_SIGNATURE_BYTES   HASHIGO_KSS18_COMPRESSED_G1_BYTES

/** The stored lines of a point: 92 of two elements of Fp3 each. */
#define HASHIGO_KSS18_LINES_WORDS 12144

/** Declares a set's pairing, and by suffix its tower, its groups and its suites. */
#define HASHIGO_KSS18_DECLARE(set)                                                                 \
	extern const struct hashigo_pairing set;                                                   \
	extern const struct hashigo_field set##_fp, set##_fp3, set##_fp9, set##_fp18;              \
	extern const struct hashigo_group set##_g1, set##_g2, set##_gt;                            \
	extern const struct hashigo_ibe_suite set##_ibe;                                           \
	extern const struct hashigo_bls_suite set##_bls;                                           \
	extern const struct hashigo_pairing set##_compressed;                                      \
	extern const struct hashigo_group set##_compressed_g1, set##_compressed_g2;                \
	extern const struct hashigo_ibe_suite set##_compressed_ibe;                                \
	extern const struct hashigo_bls_suite set##_compressed_bls

HASHIGO_KSS18_DECLARE(hashigo_kss18_i1);  /**< Binomial tower, twisted by xi. */
HASHIGO_KSS18_DECLARE(hashigo_kss18_i2);  /**< Binomial tower, twisted by 1/xi. */
HASHIGO_KSS18_DECLARE(hashigo_kss18_ii1); /**< Gauss periods, twisted by xi. */
HASHIGO_KSS18_DECLARE(hashigo_kss18_ii2); /**< Gauss periods, twisted by 1/xi. */

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_KSS18_H_ */
