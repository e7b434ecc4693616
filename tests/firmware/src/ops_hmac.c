/* SPDX-License-Identifier: Apache-2.0 */

/* HKDF and the DRBG. A length is a big-endian number. */

#include <hashigo/drbg.h>
#include <hashigo/hkdf.h>

#include "handler.h"

static size_t length_in(const struct op_call *call, unsigned int i)
{
	size_t len = 0;

	for (size_t j = 0; j < call->arg_len[i]; j++) {
		len = len << 8 | call->arg[i][j];
	}
	return len < OP_MAX_BYTES ? len : OP_MAX_BYTES;
}

/* (secret, salt, info, length) */
static int hkdf(struct op_call *call)
{
	call->out_len = length_in(call, 3);
	return hashigo_hkdf(call->out, call->out_len, ARG(0), ARG(1), ARG(2));
}

/* (seed, nonce, length). Replies with the second request, as NIST's vectors do. */
static int drbg(struct op_call *call)
{
	struct hashigo_drbg state;
	int status = hashigo_drbg_start(&state, ARG(0), ARG(1));

	call->out_len = length_in(call, 2);
	hashigo_drbg_generate(&state, call->out, call->out_len);

	int second = hashigo_drbg_generate(&state, call->out, call->out_len);

	return status != 0 ? status : second;
}

const struct op hmac_ops[] = {
	{"sha256.hkdf", 4, hkdf},
	{"sha256.drbg", 3, drbg},
	{NULL},
};
