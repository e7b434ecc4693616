/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What the driver's files share: which of the library's descriptors serve a PSA key.
 *
 * Each kind of descriptor has a look-up of its own, so that an image links only the kinds that its
 * calls need. The driver is compiled with Mbed TLS's flags, and so is written in C99.
 */

#ifndef HASHIGO_PSA_CURVES_H_
#define HASHIGO_PSA_CURVES_H_

#include <hashigo/ecdh.h>
#include <hashigo/ecdsa.h>
#include <hashigo/x25519.h>

#include "hashigo_psa/driver.h"

/* This reads the PSA_WANT_ symbols, which the header above defines. */
#include "hashigo_psa/curve_list.h"

/* Keys are checked and derived through ECDH's descriptor unless only ECDSA's are needed. */
#if defined(PSA_WANT_KEY_TYPE_ECC_PUBLIC_KEY) &&                                                   \
	(defined(PSA_WANT_ALG_ECDH) || !defined(HASHIGO_PSA_VERIFIES))
#define DRIVER_HAS_GROUPS
#endif

#if defined(PSA_WANT_ECC_MONTGOMERY_255) && defined(HASHIGO_PSA_HAS_X25519)
#define DRIVER_HAS_X25519
#endif

#if defined(DRIVER_HAS_GROUPS) && !defined(HASHIGO_PSA_HAS_ECDH)
#error "Hashigo's PSA driver needs HASHIGO_ECDH for what this Mbed TLS configuration wants."
#elif defined(HASHIGO_PSA_SIGNS) && !defined(HASHIGO_PSA_HAS_ECDSA)
#error "Hashigo's PSA driver needs HASHIGO_ECDSA for what this Mbed TLS configuration wants."
#elif defined(HASHIGO_PSA_VERIFIES) && !defined(HASHIGO_PSA_HAS_ECDSA) &&                          \
	!defined(HASHIGO_PSA_HAS_ECDSA_VERIFY)
#error "Hashigo's PSA driver needs HASHIGO_ECDSA_VERIFY for what this Mbed TLS configuration wants."
#endif

/* For a key or a nonce in range. A working source fails each try with a chance below a half. */
#define MAX_TRIES 128

/* A curve is its PSA family and its size in bits, in one number. */
typedef uint32_t curve_id;

#define CURVE_ID(family, bits) ((curve_id)(family) << 16 | (curve_id)(bits))
#define CURVE_X25519           CURVE_ID(PSA_ECC_FAMILY_MONTGOMERY, 255)

/* dispatch.h passes on only the keys of elliptic curves, so this need not check the type again. */
static inline psa_ecc_family_t family_of(const psa_key_attributes_t *attributes)
{
	return (psa_ecc_family_t)(psa_get_key_type(attributes) & PSA_KEY_TYPE_ECC_CURVE_MASK);
}

static inline curve_id curve_of(const psa_key_attributes_t *attributes)
{
	return CURVE_ID(family_of(attributes), psa_get_key_bits(attributes));
}

static inline size_t curve_bits(curve_id curve)
{
	return curve & 0xFFFFU;
}

/* Of a coordinate, and on each of PSA's curves also of a private key. */
static inline size_t curve_bytes(curve_id curve)
{
	return PSA_BITS_TO_BYTES(curve_bits(curve));
}

/* PSA takes a Weierstrass point only as `04 x y`. */
static inline size_t public_key_bytes(curve_id curve)
{
	return curve == CURVE_X25519 ? HASHIGO_X25519_BYTES : 1 + 2 * curve_bytes(curve);
}

static inline bool is_x25519(curve_id curve)
{
#ifdef DRIVER_HAS_X25519
	return curve == CURVE_X25519;
#else
	(void)curve;
	return false;
#endif
}

#define DECLARE_CURVE(name, family, bits)                                                          \
	extern const struct hashigo_group hashigo_##name;                                          \
	extern const struct hashigo_ecdsa_signer hashigo_##name##_signer;                          \
	extern const struct hashigo_ecdsa_verifier hashigo_##name##_verifier;

HASHIGO_PSA_CURVES(DECLARE_CURVE)

/* Each of these makes one link in a chain of conditional expressions over `curve`. */
#define TRUE_IF(name, family, bits)   curve == CURVE_ID(family, bits) ? true:
#define GROUP_IF(name, family, bits)  curve == CURVE_ID(family, bits) ? &hashigo_##name:
#define SIGNER_IF(name, family, bits) curve == CURVE_ID(family, bits) ? &hashigo_##name##_signer:
#define VERIFIER_IF(name, family, bits)                                                            \
	curve == CURVE_ID(family, bits) ? &hashigo_##name##_verifier:

static inline bool is_our_weierstrass(curve_id curve)
{
	(void)curve;
	return HASHIGO_PSA_CURVES(TRUE_IF) false;
}

static inline bool is_ours(curve_id curve)
{
	return is_our_weierstrass(curve) || is_x25519(curve);
}

/* These three give NULL unless is_our_weierstrass(). */

static inline const struct hashigo_group *group_of(curve_id curve)
{
	(void)curve;
	return HASHIGO_PSA_CURVES(GROUP_IF) NULL;
}

static inline const struct hashigo_ecdsa_signer *signer_of(curve_id curve)
{
	(void)curve;
	return HASHIGO_PSA_CURVES(SIGNER_IF) NULL;
}

static inline const struct hashigo_ecdsa_verifier *verifier_of(curve_id curve)
{
	(void)curve;
	return HASHIGO_PSA_CURVES(VERIFIER_IF) NULL;
}

/* The driver draws its own randomness, so a failure here is that of a key. */
static inline psa_status_t to_psa_status(int status)
{
	return status == 0 ? PSA_SUCCESS : PSA_ERROR_INVALID_ARGUMENT;
}

#endif /* HASHIGO_PSA_CURVES_H_ */
