/* SPDX-License-Identifier: Apache-2.0 */

/* PSA_ALG_ECDSA() and PSA_ALG_DETERMINISTIC_ECDSA(). The core hashes a message before it calls. */

#include <string.h>

#include <hashigo/wipe.h>

#include "curves.h"

#if defined(HASHIGO_PSA_VERIFIES)

#define HEDGE_BYTES 32 /* as hashigo_ecdsa_sign_hedged() draws */

/*
 * Where nothing else would link our SHA-256 and HMAC, the small profile saves their 2 kB by hedging
 * with Mbed TLS's SHA-256. One digest must cover a nonce, and Mbed TLS 4 has made that hash
 * private.
 */
#if defined(HASHIGO_PSA_HAS_PROFILE_SMALL) && !defined(PSA_WANT_ALG_DETERMINISTIC_ECDSA) &&        \
	MBEDTLS_VERSION_MAJOR == 3 && defined(MBEDTLS_SHA256_C) &&                                 \
	PSA_VENDOR_ECC_MAX_CURVE_BITS <= 256
#define BORROWS_SHA256

#include <mbedtls/sha256.h>

#include "../src/scheme/given_nonce.h"
#endif

/* Gives PSA_SUCCESS if the call is one for us to compute. */
static psa_status_t admit(curve_id curve, psa_algorithm_t alg)
{
	if (!PSA_ALG_IS_ECDSA(alg) || !is_ours(curve)) {
		return PSA_ERROR_NOT_SUPPORTED;
	}
	return is_our_weierstrass(curve) ? PSA_SUCCESS : PSA_ERROR_INVALID_ARGUMENT;
}

struct digest {
	uint8_t bytes[HASHIGO_ECDSA_DIGEST_MAX_BYTES];
	size_t len;
};

/*
 * PSA_ALG_ECDSA_ANY takes a hash of any length, and Mbed TLS lets the other algorithms do so too,
 * while the library takes 20 to 64 bytes. This makes a digest of `len` bytes that ECDSA reads as
 * the same number: it cuts off what is beyond the curve's length, and puts zeros before a short
 * hash. It fails if `len` bytes cannot hold that number.
 */
static bool fit_hash(curve_id curve, struct digest *digest, size_t len, const uint8_t *hash,
		     size_t hash_len)
{
	digest->len = len < sizeof(digest->bytes) ? len : sizeof(digest->bytes);

	const size_t most = curve_bytes(curve);
	const size_t used = hash_len < most ? hash_len : most;
	const size_t room = digest->len < most ? digest->len : most;

	if (used > room) {
		return false;
	}
	memset(digest->bytes, 0, sizeof(digest->bytes));
	if (used > 0) {
		memcpy(digest->bytes + room - used, hash, used);
	}
	return true;
}

psa_status_t hashigo_psa_verify_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
				     size_t key_len, psa_algorithm_t alg, const uint8_t *hash,
				     size_t hash_len, const uint8_t *signature,
				     size_t signature_len)
{
	const curve_id curve = curve_of(attributes);
	psa_status_t status = admit(curve, alg);
	struct digest digest;

	if (status != PSA_SUCCESS) {
		return status;
	}
	if (signature_len != 2 * curve_bytes(curve)) {
		return PSA_ERROR_INVALID_SIGNATURE;
	}
	if (!fit_hash(curve, &digest, curve_bytes(curve), hash, hash_len)) {
		return PSA_ERROR_NOT_SUPPORTED;
	}

#if defined(HASHIGO_PSA_SIGNS)
	uint8_t derived[PSA_KEY_EXPORT_ECC_PUBLIC_KEY_MAX_SIZE(PSA_VENDOR_ECC_MAX_CURVE_BITS)];

	if (PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes))) {
		status = hashigo_psa_export_public_key(attributes, key, key_len, derived,
						       sizeof(derived), &key_len);
		if (status != PSA_SUCCESS) {
			return status;
		}
		key = derived;
	}
#endif
	const int verdict = hashigo_ecdsa_verify(verifier_of(curve), key, key_len, digest.bytes,
						 digest.len, signature, signature_len);

	return verdict == HASHIGO_ERR_SIGNATURE ? PSA_ERROR_INVALID_SIGNATURE
						: to_psa_status(verdict);
}

#if defined(HASHIGO_PSA_SIGNS)

/* The hash that derives a deterministic nonce, or NULL if we lack it. */
static const struct hashigo_hash *nonce_hash(psa_algorithm_t alg)
{
	switch (PSA_ALG_SIGN_GET_HASH(alg)) {
#if defined(PSA_WANT_ALG_DETERMINISTIC_ECDSA)
#if defined(PSA_WANT_ALG_SHA_224)
	case PSA_ALG_SHA_224:
		return &hashigo_sha224;
#endif
#if defined(PSA_WANT_ALG_SHA_256)
	case PSA_ALG_SHA_256:
		return &hashigo_sha256;
#endif
#if defined(PSA_WANT_ALG_SHA_384)
	case PSA_ALG_SHA_384:
		return &hashigo_sha384;
#endif
#if defined(PSA_WANT_ALG_SHA_512)
	case PSA_ALG_SHA_512:
		return &hashigo_sha512;
#endif
#endif
	default:
		return NULL;
	}
}

#if defined(BORROWS_SHA256)

/*
 * The nonce is the SHA-256 of the hash, fresh bytes and the key, so a weak generator cannot give
 * the key away. PSA's curves have whole bytes and an order above half their range, so few tries
 * fail.
 */
static psa_status_t sign_hedged(curve_id curve, uint8_t *signature, const uint8_t *key,
				size_t key_len, const struct digest *digest)
{
	struct {
		uint8_t digest[32], hedge[HEDGE_BYTES], key[32];
	} seed = {0};
	const size_t len = curve_bytes(curve);
	psa_status_t status = PSA_SUCCESS;

	if (key_len != len) {
		return PSA_ERROR_INVALID_ARGUMENT;
	}
	memcpy(seed.digest, digest->bytes, len);
	memcpy(seed.key, key, len);

	/* The nonce replaces the hedge. The signature is made from the copies that were hashed. */
	for (int i = 0; i < MAX_TRIES; i++) {
		status = psa_generate_random(seed.hedge, HEDGE_BYTES);
		if (status != PSA_SUCCESS) {
			break;
		}
		if (mbedtls_sha256((const uint8_t *)&seed, sizeof(seed), seed.hedge, 0) != 0) {
			status = PSA_ERROR_HARDWARE_FAILURE;
			break;
		}

		const int result = hashigo_compact_sign_with_nonce(
			signer_of(curve), signature, seed.key, seed.digest, seed.hedge, len);

		if (result != HASHIGO_ERR_RANDOM) {
			status = to_psa_status(result);
			break;
		}
		status = PSA_ERROR_INSUFFICIENT_ENTROPY;
	}
	hashigo_wipe(&seed, sizeof(seed));
	return status;
}

#else

/* A hashigo_random_fn that gives the bytes of a hedge which has already been drawn. */
static int copy_hedge(void *hedge, uint8_t *out, size_t len)
{
	if (len != HEDGE_BYTES) {
		return HASHIGO_ERR_RANDOM;
	}
	memcpy(out, hedge, len);
	return 0;
}

/*
 * The nonce comes from the key, the hash and fresh bytes together, so a weak generator cannot give
 * the key away. They are drawn first, which keeps Mbed TLS's generator off the signature's stack.
 */
static psa_status_t sign_hedged(curve_id curve, uint8_t *signature, const uint8_t *key,
				size_t key_len, const struct digest *digest)
{
	uint8_t hedge[HEDGE_BYTES];
	psa_status_t status = psa_generate_random(hedge, sizeof(hedge));

	if (status == PSA_SUCCESS) {
		status = to_psa_status(hashigo_ecdsa_sign_hedged(
			signer_of(curve), signature, 2 * curve_bytes(curve), key, key_len,
			digest->bytes, digest->len, copy_hedge, hedge));
	}
	hashigo_wipe(hedge, sizeof(hedge));
	return status;
}

#endif /* BORROWS_SHA256 */

psa_status_t hashigo_psa_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
				   size_t key_len, psa_algorithm_t alg, const uint8_t *hash,
				   size_t hash_len, uint8_t *signature, size_t signature_size,
				   size_t *signature_len)
{
	const curve_id curve = curve_of(attributes);
	const bool is_random = !PSA_ALG_ECDSA_IS_DETERMINISTIC(alg);
	const struct hashigo_hash *nonce_from = is_random ? NULL : nonce_hash(alg);
	const size_t len = 2 * curve_bytes(curve);
	psa_status_t status = admit(curve, alg);
	struct digest digest;

	if (status != PSA_SUCCESS) {
		return status;
	}
	if (!is_random && PSA_ALG_SIGN_GET_HASH(alg) == 0) {
		return PSA_ERROR_INVALID_ARGUMENT;
	}
	if ((!is_random && nonce_from == NULL) ||
	    !fit_hash(curve, &digest, is_random ? curve_bytes(curve) : PSA_HASH_LENGTH(alg), hash,
		      hash_len)) {
		return PSA_ERROR_NOT_SUPPORTED;
	}
	if (signature_size < len) {
		return PSA_ERROR_BUFFER_TOO_SMALL;
	}
	if (is_random) {
		status = sign_hedged(curve, signature, key, key_len, &digest);
	} else {
		status = to_psa_status(hashigo_ecdsa_sign_with_hash(signer_of(curve), nonce_from,
								    signature, len, key, key_len,
								    digest.bytes, digest.len));
	}
	*signature_len = status == PSA_SUCCESS ? len : 0;
	return status;
}

#endif /* HASHIGO_PSA_SIGNS */

#endif /* HASHIGO_PSA_VERIFIES */
