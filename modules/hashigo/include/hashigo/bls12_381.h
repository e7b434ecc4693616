/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief BLS12-381, in the formats that other software uses. About 120 bits of security.
 *
 * hashigo_pairing() is the cube of the textbook optimal ate pairing: its exponent is
 * 3 (p^12 - 1)/r, as in blst, RELIC, MIRACL and tlock. hashigo_pairing_scaled() is the same.
 *
 * Points have ZCash's encodings. hashigo_group_encode() writes the compressed one, which is the
 * one that schemes take; hashigo_group_decode() also reads the uncompressed one, which
 * hashigo_bls12_381_encode_uncompressed() writes. Extension fields, and so GT, have their highest
 * coefficient first.
 *
 * Hashing is RFC 9380's BLS12381G1_XMD:SHA-256_SSWU_RO_ and BLS12381G2_XMD:SHA-256_SSWU_RO_.
 * It needs CONFIG_HASHIGO_BLS12_381, and a suite needs its scheme's symbol too.
 */

#ifndef HASHIGO_BLS12_381_H_
#define HASHIGO_BLS12_381_H_

#include <hashigo/bls.h>
#include <hashigo/curve.h>
#include <hashigo/field.h>
#include <hashigo/ibe.h>
#include <hashigo/pairing.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An element of an extension of degree d takes d times as much. */
#define HASHIGO_BLS12_381_FP_WORDS 12
#define HASHIGO_BLS12_381_FP_BYTES 48

#define HASHIGO_BLS12_381_G1_WORDS 36
#define HASHIGO_BLS12_381_G2_WORDS 72
#define HASHIGO_BLS12_381_GT_WORDS 144

#define HASHIGO_BLS12_381_SCALAR_BYTES 32
#define HASHIGO_BLS12_381_G1_BYTES     48
#define HASHIGO_BLS12_381_G2_BYTES     96
#define HASHIGO_BLS12_381_GT_BYTES     576

#define HASHIGO_BLS12_381_G1_UNCOMPRESSED_BYTES 96
#define HASHIGO_BLS12_381_G2_UNCOMPRESSED_BYTES 192

/** The stored lines of a point: 68 of two elements of Fp2 each. */
#define HASHIGO_BLS12_381_LINES_WORDS 3264

#define HASHIGO_BLS12_381_IBE_MASTER_KEY_BYTES HASHIGO_BLS12_381_SCALAR_BYTES
#define HASHIGO_BLS12_381_IBE_PUBLIC_KEY_BYTES HASHIGO_BLS12_381_G2_BYTES
#define HASHIGO_BLS12_381_IBE_KEY_BYTES        HASHIGO_BLS12_381_G1_BYTES
#define HASHIGO_BLS12_381_IBE_RECIPIENT_BYTES  HASHIGO_BLS12_381_GT_BYTES
#define HASHIGO_BLS12_381_IBE_CIPHERTEXT_BYTES(message_len)                                        \
	(HASHIGO_BLS12_381_G2_BYTES + 2 * (message_len))

#define HASHIGO_BLS12_381_BLS_PRIVATE_KEY_BYTES HASHIGO_BLS12_381_SCALAR_BYTES
#define HASHIGO_BLS12_381_BLS_PUBLIC_KEY_BYTES  HASHIGO_BLS12_381_G2_BYTES
#define HASHIGO_BLS12_381_BLS_SIGNATURE_BYTES   HASHIGO_BLS12_381_G1_BYTES

#define HASHIGO_BLS12_381_BLS_G2_PRIVATE_KEY_BYTES HASHIGO_BLS12_381_SCALAR_BYTES
#define HASHIGO_BLS12_381_BLS_G2_PUBLIC_KEY_BYTES  HASHIGO_BLS12_381_G1_BYTES
#define HASHIGO_BLS12_381_BLS_G2_SIGNATURE_BYTES   HASHIGO_BLS12_381_G2_BYTES

extern const struct hashigo_pairing hashigo_bls12_381;
extern const struct hashigo_field hashigo_bls12_381_fp, hashigo_bls12_381_fp2,
	hashigo_bls12_381_fp6, hashigo_bls12_381_fp12;
extern const struct hashigo_group hashigo_bls12_381_g1, hashigo_bls12_381_g2, hashigo_bls12_381_gt;

/**
 * The IBE of drand's tlock, with identities in G1. A name's key is the master key's signature on
 * it in hashigo_bls12_381_bls, so never sign with a master key.
 */
extern const struct hashigo_ibe_suite hashigo_bls12_381_ibe;

/** BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_: short signatures. */
extern const struct hashigo_bls_suite hashigo_bls12_381_bls;

/** BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_: short public keys. */
extern const struct hashigo_bls_suite hashigo_bls12_381_bls_g2;

/** The same two with message augmentation: their tags end in AUG_. The lengths are the same. */
extern const struct hashigo_bls_suite hashigo_bls12_381_bls_aug, hashigo_bls12_381_bls_g2_aug;

/** With proofs of possession: their tags end in POP_. The second is Ethereum's. */
extern const struct hashigo_bls_suite hashigo_bls12_381_bls_pop, hashigo_bls12_381_bls_g2_pop;

/**
 * @brief Writes a point of G1 or G2 in the uncompressed form, which decodes without a square root.
 *
 * @param[in,out] len The room in @p out, then the bytes used.
 * @retval HASHIGO_ERR_LENGTH The room is less than twice hashigo_group_bytes().
 * @retval HASHIGO_ERR_UNSUPPORTED @p g is neither of those groups.
 */
HASHIGO_MUST_CHECK
int hashigo_bls12_381_encode_uncompressed(const struct hashigo_group *g, uint8_t *out, size_t *len,
					  const uint32_t *a);

/**
 * @brief hashigo_bls_derive_key() for all the suites above, which give the same key.
 *
 * A suite points at the whole pairing, so naming one links all of it. This call links only
 * SHA-256 and the order of the groups. With optimisation, GCC and Clang turn a call of
 * hashigo_bls_derive_key() that names one of them directly into this one.
 */
HASHIGO_MUST_CHECK
int hashigo_bls12_381_derive_key(uint8_t *private_key, size_t private_len, const uint8_t *seed,
				 size_t seed_len, const uint8_t *info, size_t info_len);

/** A second name for hashigo_bls_derive_key(), which this header needs for any other suite. */
HASHIGO_MUST_CHECK
int hashigo_bls_derive_key_from_suite(const struct hashigo_bls_suite *suite, uint8_t *private_key,
				      size_t private_len, const uint8_t *seed, size_t seed_len,
				      const uint8_t *info, size_t info_len);

#if defined(__GNUC__) && defined(__OPTIMIZE__)
/* This is only ever inlined. The function's address is still that of the library's. */
extern __inline__ __attribute__((gnu_inline, always_inline)) int
hashigo_bls_derive_key(const struct hashigo_bls_suite *suite, uint8_t *private_key,
		       size_t private_len, const uint8_t *seed, size_t seed_len,
		       const uint8_t *info, size_t info_len)
{
	const int in_g1 = (suite == &hashigo_bls12_381_bls) |
			  (suite == &hashigo_bls12_381_bls_aug) |
			  (suite == &hashigo_bls12_381_bls_pop);
	const int in_g2 = (suite == &hashigo_bls12_381_bls_g2) |
			  (suite == &hashigo_bls12_381_bls_g2_aug) |
			  (suite == &hashigo_bls12_381_bls_g2_pop);

	/* Only a comparison that the compiler resolves counts, so none links a suite. */
	if ((__builtin_constant_p(in_g1) && in_g1) || (__builtin_constant_p(in_g2) && in_g2)) {
		return hashigo_bls12_381_derive_key(private_key, private_len, seed, seed_len, info,
						    info_len);
	}
	return hashigo_bls_derive_key_from_suite(suite, private_key, private_len, seed, seed_len,
						 info, info_len);
}
#endif

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_BLS12_381_H_ */
