/* SPDX-License-Identifier: Apache-2.0 */

/* The shorthand in which handlers and their tables are written. */

#ifndef HASHIGO_TESTS_HANDLER_H_
#define HASHIGO_TESTS_HANDLER_H_

#include "ops.h"

/* Argument i, as a buffer and its length. */
#define ARG(i) call->arg[i], call->arg_len[i]

static inline uint8_t *reply_of(struct op_call *call, size_t len)
{
	call->out_len = len;
	return call->out;
}

/* An output of that length, as a buffer and its length. */
#define REPLY(len) reply_of(call, len), len

/* Defines a handler as one call. */
#define HANDLER(name, ...)                                                                         \
	static int name(struct op_call *call)                                                      \
	{                                                                                          \
		return __VA_ARGS__;                                                                \
	}

/* The row of a handler that has its operation's name. */
#define OP(suite, name, args)                                                                      \
	{                                                                                          \
		suite "." #name, args, name                                                        \
	}

#endif /* HASHIGO_TESTS_HANDLER_H_ */
