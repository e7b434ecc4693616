/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include <hashigo/curve.h>

#include "ops_algebra.h"

static int reply_raw(struct op_call *call, const uint32_t *r, size_t words, int status)
{
	call->out_len = words * sizeof(*r);
	memcpy(call->out, r, call->out_len);
	return status;
}

static int field_reply(const struct hashigo_field *f, struct op_call *call, const uint32_t *r,
		       int status)
{
	if (status != 0) {
		return reply_raw(call, r, hashigo_field_words(f), status);
	}
	call->out_len = hashigo_field_bytes(f);
	return hashigo_field_encode(f, call->out, call->out_len, r);
}

int ops_field_binary(const struct hashigo_field *f, ops_field_fn *op, struct op_call *call)
{
	uint32_t a[hashigo_field_words(f)], r[hashigo_field_words(f)];
	int status = hashigo_field_decode(f, a, ARG(0));

	if (status != 0) {
		return field_reply(f, call, a, status);
	}
	status = hashigo_field_decode(f, r, ARG(1));
	if (status == 0) {
		op(f, r, a, r);
	}
	return field_reply(f, call, r, status);
}

int ops_field_unary(const struct hashigo_field *f, ops_unary_fn *op, struct op_call *call)
{
	uint32_t r[hashigo_field_words(f)];
	int status = hashigo_field_decode(f, r, ARG(0));

	if (status == 0) {
		op(f, r, r);
	}
	return field_reply(f, call, r, status);
}

int ops_field_inv(const struct hashigo_field *f, struct op_call *call)
{
	uint32_t r[hashigo_field_words(f)];
	int status = hashigo_field_decode(f, r, ARG(0));

	if (status == 0) {
		status = hashigo_field_inv(f, r, r);
	}
	return field_reply(f, call, r, status);
}

int ops_group_reply(const struct hashigo_group *g, struct op_call *call, const uint32_t *r,
		    int status)
{
	if (status != 0) {
		return reply_raw(call, r, hashigo_group_words(g), status);
	}
	call->out_len = OP_MAX_BYTES;
	return hashigo_group_encode(g, call->out, &call->out_len, r);
}

int ops_group_add(const struct hashigo_group *g, struct op_call *call)
{
	uint32_t p[hashigo_group_words(g)], r[hashigo_group_words(g)];
	int status = hashigo_group_decode(g, p, ARG(0));

	if (status != 0) {
		return ops_group_reply(g, call, p, status);
	}
	status = hashigo_group_decode(g, r, ARG(1));
	if (status == 0) {
		hashigo_group_add(g, r, p, r);
	}
	return ops_group_reply(g, call, r, status);
}

int ops_group_mul(const struct hashigo_group *g, ops_ladder_fn *ladder, struct op_call *call)
{
	uint32_t r[hashigo_group_words(g)];
	int status = hashigo_group_decode(g, r, ARG(1));

	if (status == 0) {
		status = ladder(g, r, r, ARG(0));
	}
	return ops_group_reply(g, call, r, status);
}

int ops_generator(const struct hashigo_group *g, struct op_call *call)
{
	uint32_t r[hashigo_group_words(g)];

	return ops_group_reply(g, call, r, hashigo_curve_generator(g, r));
}
