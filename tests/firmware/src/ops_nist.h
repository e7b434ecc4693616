/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The operations that P-224 and P-256 share. The file that includes this defines SET(part) and
 * SIZE(part), which name a part of the curve. Key generation takes its randomness from the board's
 * entropy device; keygen_with takes it from its argument.
 */

#ifndef HASHIGO_TESTS_OPS_NIST_H_
#define HASHIGO_TESTS_OPS_NIST_H_

#include <hashigo/ecdh.h>

#include "ops_algebra.h"
#include "random_sources.h"

#define GROUP (&SET())

/* Lays out a reply of the private key, then the public one, as a call's four arguments. */
#define KEY_PAIR                                                                                   \
	reply_of(call, SIZE(_SCALAR_BYTES) + SIZE(_POINT_BYTES)), SIZE(_SCALAR_BYTES),             \
		call->out + SIZE(_SCALAR_BYTES), SIZE(_POINT_BYTES)

#define SCRIPT ops_scripted, (&(struct ops_script){ARG(0)})

static int compress(struct op_call *call)
{
	uint32_t p[SIZE(_POINT_WORDS)];
	int status = hashigo_group_decode(GROUP, p, ARG(0));

	if (status != 0) {
		return ops_group_reply(GROUP, call, p, status);
	}
	call->out_len = OP_MAX_BYTES;
	return hashigo_curve_compress(GROUP, call->out, &call->out_len, p);
}

static int base_mul(struct op_call *call)
{
	uint32_t r[SIZE(_POINT_WORDS)];

	return ops_group_reply(GROUP, call, r, hashigo_comb_mul(&SET(_comb), r, ARG(0)));
}

FIELD_HANDLERS(field, &SET(_field))

HANDLER(generator, ops_generator(GROUP, call))
HANDLER(add, ops_group_add(GROUP, call))
HANDLER(mul, ops_group_mul(GROUP, hashigo_ladder_mul, call))
HANDLER(mul_var, ops_group_mul(GROUP, hashigo_ladder_mul_var, call))

HANDLER(keygen, hashigo_ecdh_keygen(GROUP, KEY_PAIR, hashigo_entropy, NULL))
HANDLER(keygen_with, hashigo_ecdh_keygen(GROUP, KEY_PAIR, SCRIPT))
HANDLER(keygen_with_comb, hashigo_ecdsa_keygen(&SET(_signer), KEY_PAIR, SCRIPT))

/* (private) */
HANDLER(public_key, hashigo_ecdh_public_key(GROUP, REPLY(SIZE(_POINT_BYTES)), ARG(0)))
HANDLER(public_key_comb, hashigo_ecdsa_public_key(&SET(_signer), REPLY(SIZE(_POINT_BYTES)), ARG(0)))
HANDLER(compressed_key, hashigo_ecdh_public_key(GROUP, REPLY(SIZE(_COMPRESSED_BYTES)), ARG(0)))
HANDLER(compressed_key_comb,
	hashigo_ecdsa_public_key(&SET(_signer), REPLY(SIZE(_COMPRESSED_BYTES)), ARG(0)))

/* (private, public) */
HANDLER(ecdh, hashigo_ecdh(GROUP, REPLY(SIZE(_FIELD_BYTES)), ARG(0), ARG(1)))
HANDLER(ecdh_hardened,
	hashigo_ecdh_hardened(GROUP, REPLY(SIZE(_FIELD_BYTES)), ARG(0), ARG(1), &ops_hardening))

/* clang-format off */
#define NIST_OPS(suite) \
	FIELD_OPS(suite, field), \
	{suite ".generator", 0, generator}, \
	{suite ".add", 2, add}, \
	{suite ".compress", 1, compress}, \
	{suite ".base_mul", 1, base_mul}, \
	{suite ".keygen", 0, keygen}, \
	{suite ".keygen_with", 1, keygen_with}, \
	{suite ".keygen_with/comb", 1, keygen_with_comb}, \
	{suite ".public_key", 1, public_key}, \
	{suite ".public_key/comb", 1, public_key_comb}, \
	{suite ".compressed_key", 1, compressed_key}, \
	{suite ".compressed_key/comb", 1, compressed_key_comb}, \
	{suite ".ecdh", 2, ecdh}, \
	{suite ".ecdh/hardened", 2, ecdh_hardened}, \
	{suite ".mul", 2, mul}, \
	{suite ".mul/naf_var", 2, mul_var}
/* clang-format on */

#endif /* HASHIGO_TESTS_OPS_NIST_H_ */
