/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief The eta-T and Duursma-Lee pairings on y^2 = x^3 - x + 1 over GF(3^97).
 *
 * **Security: none.** Discrete logarithms in this very field were computed in 2012. It is here to
 * be studied and must protect nothing. Whatever other headers promise, every call on these fields
 * and groups takes a time that depends on its inputs, in every profile.
 *
 * The pairing is symmetric: G2 is G1. hashigo_pairing() is the reduced Tate pairing, and
 * hashigo_pairing_scaled() is its power 3^195, the paper's eta-T. Both take the eta-T loop.
 * docs/etat97.md has the encodings. Needs CONFIG_HASHIGO_RESEARCH_GROUPS and CONFIG_HASHIGO_ETAT97.
 */

#ifndef HASHIGO_ETAT97_H_
#define HASHIGO_ETAT97_H_

#include <hashigo/bls.h>
#include <hashigo/curve.h>
#include <hashigo/field.h>
#include <hashigo/ibe.h>
#include <hashigo/pairing.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An element of an extension of degree d takes d times as much. */
#define HASHIGO_ETAT97_FQ_WORDS 8
#define HASHIGO_ETAT97_FQ_BYTES 20

#define HASHIGO_ETAT97_G1_WORDS 24
#define HASHIGO_ETAT97_GT_WORDS 48

#define HASHIGO_ETAT97_SCALAR_BYTES 19
#define HASHIGO_ETAT97_G1_BYTES     41
#define HASHIGO_ETAT97_GT_BYTES     120

#define HASHIGO_ETAT97_IBE_MASTER_KEY_BYTES HASHIGO_ETAT97_SCALAR_BYTES
#define HASHIGO_ETAT97_IBE_PUBLIC_KEY_BYTES HASHIGO_ETAT97_G1_BYTES
#define HASHIGO_ETAT97_IBE_KEY_BYTES        HASHIGO_ETAT97_G1_BYTES
#define HASHIGO_ETAT97_IBE_RECIPIENT_BYTES  HASHIGO_ETAT97_GT_BYTES
#define HASHIGO_ETAT97_IBE_OVERHEAD_BYTES   (HASHIGO_ETAT97_G1_BYTES + 32)

#define HASHIGO_ETAT97_BLS_PRIVATE_KEY_BYTES HASHIGO_ETAT97_SCALAR_BYTES
#define HASHIGO_ETAT97_BLS_PUBLIC_KEY_BYTES  HASHIGO_ETAT97_G1_BYTES
#define HASHIGO_ETAT97_BLS_SIGNATURE_BYTES   HASHIGO_ETAT97_G1_BYTES

/* The same for the _compressed groups and suites. */
#define HASHIGO_ETAT97_COMPRESSED_G1_BYTES 20

#define HASHIGO_ETAT97_COMPRESSED_IBE_MASTER_KEY_BYTES HASHIGO_ETAT97_SCALAR_BYTES
#define HASHIGO_ETAT97_COMPRESSED_IBE_PUBLIC_KEY_BYTES HASHIGO_ETAT97_COMPRESSED_G1_BYTES
#define HASHIGO_ETAT97_COMPRESSED_IBE_KEY_BYTES        HASHIGO_ETAT97_COMPRESSED_G1_BYTES
#define HASHIGO_ETAT97_COMPRESSED_IBE_RECIPIENT_BYTES  HASHIGO_ETAT97_GT_BYTES
#define HASHIGO_ETAT97_COMPRESSED_IBE_OVERHEAD_BYTES   (HASHIGO_ETAT97_COMPRESSED_G1_BYTES + 32)

#define HASHIGO_ETAT97_COMPRESSED_BLS_PRIVATE_KEY_BYTES HASHIGO_ETAT97_SCALAR_BYTES
#define HASHIGO_ETAT97_COMPRESSED_BLS_PUBLIC_KEY_BYTES  HASHIGO_ETAT97_COMPRESSED_G1_BYTES
#define HASHIGO_ETAT97_COMPRESSED_BLS_SIGNATURE_BYTES   HASHIGO_ETAT97_COMPRESSED_G1_BYTES

/** Half of an ECDSA signature in a group of this order. */
#define HASHIGO_ETAT97_SHORT_SIGNATURE_BYTES 19

extern const struct hashigo_field hashigo_etat97_fq;
extern const struct hashigo_field hashigo_etat97_fq3;
extern const struct hashigo_field hashigo_etat97_fq6;

extern const struct hashigo_group hashigo_etat97_g1;
extern const struct hashigo_group hashigo_etat97_gt;

extern const struct hashigo_pairing hashigo_etat97;

/** Needs CONFIG_HASHIGO_IBE too. */
extern const struct hashigo_ibe_suite hashigo_etat97_ibe;

/** Needs CONFIG_HASHIGO_BLS too. */
extern const struct hashigo_bls_suite hashigo_etat97_bls;

/** G1, the pairing and the suites again, with a point encoded as x and three flags. */
extern const struct hashigo_group hashigo_etat97_compressed_g1;
extern const struct hashigo_pairing hashigo_etat97_compressed;
extern const struct hashigo_ibe_suite hashigo_etat97_compressed_ibe;
extern const struct hashigo_bls_suite hashigo_etat97_compressed_bls;

/**
 * @brief hashigo_bls_sign() under hashigo_etat97_compressed_bls, in one byte less.
 *
 * Such signatures cannot be aggregated. Needs CONFIG_HASHIGO_BLS too.
 */
HASHIGO_MUST_CHECK
int hashigo_etat97_short_sign(uint8_t *signature, size_t signature_len, const uint8_t *private_key,
			      size_t private_len, const uint8_t *message, size_t message_len);

/** hashigo_bls_verify() for those signatures, with a public key of that suite. */
HASHIGO_MUST_CHECK
int hashigo_etat97_short_verify(const uint8_t *public_key, size_t public_len,
				const uint8_t *message, size_t message_len,
				const uint8_t *signature, size_t signature_len);

/** r = a^3, in any of the three fields. */
void hashigo_etat97_cube(const struct hashigo_field *f, uint32_t *r, const uint32_t *a);

/** hashigo_pairing_scaled(), without linking hashing or the group GT. */
void hashigo_etat97_etat(uint32_t *r, const uint32_t *p, const uint32_t *q);

/** The value of hashigo_pairing() by Duursma and Lee's loop, which is twice as long. */
void hashigo_etat97_duursma_lee(uint32_t *r, const uint32_t *p, const uint32_t *q);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_ETAT97_H_ */
