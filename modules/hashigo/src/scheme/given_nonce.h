/* SPDX-License-Identifier: Apache-2.0 */

/*
 * ECDSA with the caller's nonce, in the small profile. It is no public call, since a nonce that is
 * biased or used twice reveals the key. The PSA driver uses it to leave our hashes out of an image
 * that has Mbed TLS's.
 */

#ifndef HASHIGO_SCHEME_GIVEN_NONCE_H_
#define HASHIGO_SCHEME_GIVEN_NONCE_H_

#include <hashigo/ecdsa.h>

/*
 * The key, the digest and the nonce are each `len` bytes, which is the order's length, and the
 * signature is twice that. HASHIGO_ERR_RANDOM asks for another nonce. The signature is written only
 * on success.
 */
int hashigo_compact_sign_with_nonce(const struct hashigo_ecdsa_signer *signer, uint8_t *signature,
				    const uint8_t *private_key, const uint8_t *digest,
				    const uint8_t *nonce, size_t len);

#endif /* HASHIGO_SCHEME_GIVEN_NONCE_H_ */
