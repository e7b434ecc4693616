/* SPDX-License-Identifier: Apache-2.0 */

/* What a signature suite fixes. */

#ifndef HASHIGO_SCHEME_BLS_H_
#define HASHIGO_SCHEME_BLS_H_

#include <hashigo/bls.h>

#include "pairing/pairing.h"

/* The draft's three ways to keep a signer from choosing a key that cancels another's. */
enum bls_scheme {
	BLS_BASIC,      /* the messages of an aggregate must differ */
	BLS_AUGMENTED,  /* each message is hashed after its signer's public key */
	BLS_POSSESSION, /* each public key comes with a signature on itself */
};

/* The longest keys of a suite that is not basic. */
#define BLS_SECRET_MAX_BYTES 32
#define BLS_KEY_MAX_BYTES    96

/* Signs the signer's public key followed by the message, under that tag. A whole public call. */
typedef int bls_sign_after_key_fn(const struct hashigo_bls_suite *suite, const struct bytes *tag,
				  uint8_t *signature, size_t signature_len,
				  struct bytes private_key, struct bytes message);

/*
 * For signatures in G1, whose hash ends by multiplying a point P of the curve by a number h. The
 * ate pairing is linear on the whole curve over Fp, so e(h P, K) = e(signature, G) holds exactly
 * when e(P, K) = e(signature, G / h). Verification checks the second, and never multiplies by h.
 */
struct bls_shortcut {
	group_hash_fn *hash;       /* gives P */
	const uint32_t *generator; /* G / h, as an entry */
};

struct hashigo_bls_suite {
	const struct hashigo_pairing *pairing;
	const struct hashigo_group *keys;
	struct point_hash hash;       /* into the group of signatures */
	uint16_t key_wipe, sign_wipe; /* the wipe depths of making a key, and of signing */
	enum bls_scheme scheme;
	struct bytes proof_tag; /* under which BLS_POSSESSION hashes public keys */

	/* Only BLS_AUGMENTED has it, so that other suites sign without linking the keys' ladder. */
	bls_sign_after_key_fn *sign_augmented;

	const struct bls_shortcut *shortcut; /* or NULL */
};

bls_sign_after_key_fn hashigo_bls_sign_after_key;

/* hashigo_bls_derive_key(), from the only part of a suite that it needs: the groups' order. */
int hashigo_bls_derive_modulo(const struct order *n, uint8_t *private_key, size_t private_len,
			      const uint8_t *seed, size_t seed_len, const uint8_t *info,
			      size_t info_len);

#endif /* HASHIGO_SCHEME_BLS_H_ */
