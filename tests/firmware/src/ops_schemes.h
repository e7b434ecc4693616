/* SPDX-License-Identifier: Apache-2.0 */

/* Handlers that serve IBE and BLS on any pairing. */

#ifndef HASHIGO_TESTS_OPS_SCHEMES_H_
#define HASHIGO_TESTS_OPS_SCHEMES_H_

#include <hashigo/bls.h>
#include <hashigo/ibe.h>
#include <hashigo/pairing.h>

#include "handler.h"

/* A pairing's schemes. */
struct ops_schemes {
	const struct hashigo_pairing *e;
	const struct hashigo_ibe_suite *ibe;
	const struct hashigo_bls_suite *bls;
	size_t overhead; /* of a ciphertext; 0 if its sigma is as long as its message */
	bool signs_in_g2;
};

/*
 * Those that draw randomness take it from the board's entropy device, or if `scripted` from one
 * more argument. A new key pair comes back with the secret first.
 */
int ops_ibe_setup(const struct ops_schemes *s, bool scripted, struct op_call *call);
int ops_ibe_extract(const struct ops_schemes *s, struct op_call *call); /* (master, identity) */
int ops_ibe_encrypt(const struct ops_schemes *s, bool scripted,
		    struct op_call *call); /* (public, identity, message) */
int ops_ibe_decrypt(const struct ops_schemes *s, struct op_call *call); /* (key, ciphertext) */
int ops_bls_keygen(const struct ops_schemes *s, bool scripted, struct op_call *call);
int ops_bls_sign(const struct ops_schemes *s, struct op_call *call); /* (private, message) */
int ops_bls_verify(const struct ops_schemes *s,
		   struct op_call *call); /* (public, message, signature) */
int ops_bls_derive_key(const struct ops_schemes *s, struct op_call *call); /* (seed, info) */
int ops_bls_public_key(const struct ops_schemes *s, struct op_call *call); /* (private) */
int ops_bls_aggregate(const struct ops_schemes *s, struct op_call *call);  /* (signatures) */

/* (public keys, messages that each follow two bytes of length, signature) */
int ops_bls_aggregate_verify(const struct ops_schemes *s, struct op_call *call);

#define SCHEME_HANDLERS(s)                                                                         \
	HANDLER(ibe_setup, ops_ibe_setup(s, false, call))                                          \
	HANDLER(ibe_setup_with, ops_ibe_setup(s, true, call))                                      \
	HANDLER(ibe_extract, ops_ibe_extract(s, call))                                             \
	HANDLER(ibe_encrypt, ops_ibe_encrypt(s, false, call))                                      \
	HANDLER(ibe_encrypt_with, ops_ibe_encrypt(s, true, call))                                  \
	HANDLER(ibe_decrypt, ops_ibe_decrypt(s, call))                                             \
	HANDLER(bls_keygen, ops_bls_keygen(s, false, call))                                        \
	HANDLER(bls_keygen_with, ops_bls_keygen(s, true, call))                                    \
	HANDLER(bls_sign, ops_bls_sign(s, call))                                                   \
	HANDLER(bls_verify, ops_bls_verify(s, call))

#define SCHEME_OPS(suite)                                                                          \
	OP(suite, ibe_setup, 0), OP(suite, ibe_setup_with, 1), OP(suite, ibe_extract, 2),          \
		OP(suite, ibe_encrypt, 3), OP(suite, ibe_encrypt_with, 4),                         \
		OP(suite, ibe_decrypt, 2), OP(suite, bls_keygen, 0),                               \
		OP(suite, bls_keygen_with, 1), OP(suite, bls_sign, 2), OP(suite, bls_verify, 3)

#endif /* HASHIGO_TESTS_OPS_SCHEMES_H_ */
