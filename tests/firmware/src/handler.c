/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "handler.h"

static int reply_raw(struct op_call *call, const uint32_t *r, size_t words, int status)
{
	if (call->not_run == NULL) {
		call->out_len = words * sizeof(*r);
		memcpy(call->out, r, call->out_len);
	}
	return status;
}

int ops_reply_field(struct op_call *call, const struct hashigo_field *f, const uint32_t *r,
		    int status)
{
	if (status != 0) {
		return reply_raw(call, r, hashigo_field_words(f), status);
	}
	call->out_len = hashigo_field_bytes(f);
	return hashigo_field_encode(f, call->out, call->out_len, r);
}

int ops_reply_group(struct op_call *call, const struct hashigo_group *g, const uint32_t *r,
		    int status)
{
	if (status != 0) {
		return reply_raw(call, r, hashigo_group_words(g), status);
	}
	call->out_len = OP_MAX_BYTES;
	return hashigo_group_encode(g, call->out, &call->out_len, r);
}

int ops_take_field(struct op_call *call, const struct hashigo_field *f, uint32_t *r,
		   const uint8_t *in, size_t len)
{
	int status = hashigo_field_decode(f, r, in, len);

	return status == 0 ? 0 : ops_reply_field(call, f, r, status);
}

int ops_take_group(struct op_call *call, const struct hashigo_group *g, uint32_t *r,
		   const uint8_t *in, size_t len)
{
	int status = hashigo_group_decode(g, r, in, len);

	return status == 0 ? 0 : ops_reply_group(call, g, r, status);
}
