/* SPDX-License-Identifier: Apache-2.0 */

/* What the handlers are written in. tools/hashigo/operations/handler_source.py writes them. */

#ifndef HASHIGO_TESTS_HANDLER_H_
#define HASHIGO_TESTS_HANDLER_H_

#include <stdbool.h>

#include <hashigo/field.h>
#include <hashigo/group.h>

#include "ops.h"
#include "random_sources.h"

/* Argument i, as a buffer and its length. */
#define ARG(i) call->arg[i], call->arg_len[i]

/*
 * Ends a handler that cannot put its request to the library. A handler never makes up an error
 * code or shortens a buffer instead, since a test would take that for the library's refusal.
 * The value is no status: it is neither zero nor negative.
 */
static inline int not_run(struct op_call *call, const char *reason)
{
	call->not_run = reason;
	call->out_len = 0;
	return 1;
}

/* tools/hashigo/firmware.py knows these reasons as a lack of room. */
#define OUTPUT_TOO_LONG "output too long"
#define TOO_MANY_CLAIMS "too many claims"

/* Argument i as a big-endian number, or SIZE_MAX if it is larger. */
static inline size_t length_in(const struct op_call *call, unsigned int i)
{
	size_t len = 0;

	for (size_t j = 0; j < call->arg_len[i]; j++) {
		len = len > SIZE_MAX >> 8 ? SIZE_MAX : len << 8 | call->arg[i][j];
	}
	return len;
}

/* These two do not branch on the bit. */
static inline bool ops_lowest_bit(const uint8_t *in, size_t len)
{
	return len > 0 ? in[len - 1] & 1U : 0;
}

static inline void ops_put_bit(uint8_t *out, size_t len, bool bit)
{
	out[len - 1] = bit;
}

/* Sets the length of the output. Returns false if there is no room. */
static inline bool reply_fits(struct op_call *call, size_t len)
{
	call->out_len = len;
	return len <= OP_MAX_BYTES;
}

/* After a call that sets its output's length. A failure keeps the whole buffer in the reply. */
static inline int reply_shortened(struct op_call *call, size_t len, int status)
{
	if (status == 0) {
		call->out_len = len;
	}
	return status;
}

/* These decode an argument into r. If that fails, they reply with what the library left in r. */
int ops_take_field(struct op_call *call, const struct hashigo_field *f, uint32_t *r,
		   const uint8_t *in, size_t len);
int ops_take_group(struct op_call *call, const struct hashigo_group *g, uint32_t *r,
		   const uint8_t *in, size_t len);

/* These reply with the encoding of r, or with its raw words if the status is a failure. */
int ops_reply_field(struct op_call *call, const struct hashigo_field *f, const uint32_t *r,
		    int status);
int ops_reply_group(struct op_call *call, const struct hashigo_group *g, const uint32_t *r,
		    int status);

#endif /* HASHIGO_TESTS_HANDLER_H_ */
