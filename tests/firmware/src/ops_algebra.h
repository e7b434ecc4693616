/* SPDX-License-Identifier: Apache-2.0 */

/* Handlers that serve any field or group. Each leaves in the output just what the library wrote. */

#ifndef HASHIGO_TESTS_OPS_ALGEBRA_H_
#define HASHIGO_TESTS_OPS_ALGEBRA_H_

#include <hashigo/field.h>
#include <hashigo/ladder.h>

#include "handler.h"

typedef void ops_field_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b);
typedef void ops_unary_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *a);
typedef int ops_ladder_fn(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			  const uint8_t *k, size_t k_len);

/* (a, b) */
int ops_field_binary(const struct hashigo_field *f, ops_field_fn *op, struct op_call *call);

/* (a) */
int ops_field_unary(const struct hashigo_field *f, ops_unary_fn *op, struct op_call *call);
int ops_field_inv(const struct hashigo_field *f, struct op_call *call);

/* (p, q) */
int ops_group_add(const struct hashigo_group *g, struct op_call *call);

/* (k, p) */
int ops_group_mul(const struct hashigo_group *g, ops_ladder_fn *ladder, struct op_call *call);

/* () */
int ops_generator(const struct hashigo_group *g, struct op_call *call);

/* Replies with the element's encoding, or with its raw words if the status is a failure. */
int ops_group_reply(const struct hashigo_group *g, struct op_call *call, const uint32_t *r,
		    int status);

#define FIELD_HANDLERS(name, f)                                                                    \
	HANDLER(name##_add, ops_field_binary(f, hashigo_field_add, call))                          \
	HANDLER(name##_sub, ops_field_binary(f, hashigo_field_sub, call))                          \
	HANDLER(name##_mul, ops_field_binary(f, hashigo_field_mul, call))                          \
	HANDLER(name##_sqr, ops_field_unary(f, hashigo_field_sqr, call))                           \
	HANDLER(name##_inv, ops_field_inv(f, call))

#define FIELD_OPS(suite, name)                                                                     \
	OP(suite, name##_add, 2), OP(suite, name##_sub, 2), OP(suite, name##_mul, 2),              \
		OP(suite, name##_sqr, 1), OP(suite, name##_inv, 1)

#endif /* HASHIGO_TESTS_OPS_ALGEBRA_H_ */
