/* SPDX-License-Identifier: Apache-2.0 */

/*
 * SPAKE2+ (RFC 9383): two parties get a strong key from a weak password. Someone who talks to
 * either can try one password in each exchange, and someone who only listens can try none.
 *
 *   prover                                  verifier
 *   spake_start()     -- shareP -->
 *                     <-- shareV, confirmV  spake_respond()
 *   spake_confirm()   -- confirmP -->
 *                                           spake_accept()
 *
 * Each call returns 0 or one of Hashigo's errors. One that fails, or that gives the key, wipes the
 * session.
 */

#ifndef SPAKE2PLUS_H_
#define SPAKE2PLUS_H_

#include <hashigo/entropy.h>

#include "suite.h"

/* What a password is stretched to: two numbers, each 64 bits longer than a scalar. */
#define SPAKE_STRETCHED_BYTES (2 * (SCALAR_BYTES + 8))

/* The stack of a step: the library's calls, and the variables of spake2plus.c above them. */
#define SPAKE_STACK_BYTES (GROUP_STACK + 96 * POINT_WORDS)

/* What the prover knows. */
struct spake_secret {
	uint8_t w0[SCALAR_BYTES], w1[SCALAR_BYTES];
};

/* What the verifier stores. A thief who has it must still guess the password. */
struct spake_record {
	uint8_t w0[SCALAR_BYTES], l[POINT_BYTES];
};

/* Both parties must give the same three strings. */
struct spake_names {
	const char *context, *prover, *verifier;
};

struct spake_session {
	enum {
		SPAKE_IDLE,
		SPAKE_STARTED,
		SPAKE_RESPONDED
	} state;
	uint8_t nonce[SCALAR_BYTES];
	uint8_t share_p[POINT_BYTES], share_v[POINT_BYTES];
	uint8_t confirmation_keys[2][HASH_BYTES]; /* the prover's, then the verifier's */
	uint8_t key[HASH_BYTES];
};

int spake_derive(struct spake_secret *secret, const uint8_t stretched[SPAKE_STRETCHED_BYTES]);
int spake_register(struct spake_record *record, const struct spake_secret *secret);

int spake_start(struct spake_session *session, uint8_t share_p[POINT_BYTES],
		const struct spake_secret *secret, hashigo_random_fn *random, void *random_context);

int spake_respond(struct spake_session *session, uint8_t share_v[POINT_BYTES],
		  uint8_t confirm_v[HASH_BYTES], const struct spake_record *record,
		  const struct spake_names *names, const uint8_t share_p[POINT_BYTES],
		  hashigo_random_fn *random, void *random_context);

/* These two return HASHIGO_ERR_SIGNATURE if the other party has another password. */
int spake_confirm(struct spake_session *session, uint8_t key[HASH_BYTES],
		  uint8_t confirm_p[HASH_BYTES], const struct spake_secret *secret,
		  const struct spake_names *names, const uint8_t share_v[POINT_BYTES],
		  const uint8_t confirm_v[HASH_BYTES]);

int spake_accept(struct spake_session *session, uint8_t key[HASH_BYTES],
		 const uint8_t confirm_p[HASH_BYTES]);

#endif /* SPAKE2PLUS_H_ */
