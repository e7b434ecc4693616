/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/x25519.h>

#include "handler.h"
#include "random_sources.h"

#define BYTES HASHIGO_X25519_BYTES

/* Replies with the private key, then the public one. */
static int keygen_from(struct op_call *call, hashigo_random_fn *random, void *context)
{
	return hashigo_x25519_keygen(reply_of(call, (size_t)2 * BYTES), BYTES, call->out + BYTES,
				     BYTES, random, context);
}

HANDLER(keygen, keygen_from(call, hashigo_entropy, NULL))
HANDLER(keygen_with, keygen_from(call, ops_scripted, &(struct ops_script){ARG(0)}))
HANDLER(public_key, hashigo_x25519_public_key(REPLY(BYTES), ARG(0)))
HANDLER(ecdh, hashigo_x25519(REPLY(BYTES), ARG(0), ARG(1)))

const struct op x25519_ops[] = {
	{"x25519.keygen", 0, keygen},
	{"x25519.keygen_with", 1, keygen_with},
	{"x25519.public_key", 1, public_key},
	{"x25519.ecdh", 2, ecdh},
	{NULL},
};
