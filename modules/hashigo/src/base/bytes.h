/* SPDX-License-Identifier: Apache-2.0 */

/* Strings of bytes that know their length. */

#ifndef HASHIGO_BASE_BYTES_H_
#define HASHIGO_BASE_BYTES_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct bytes {
	const uint8_t *data;
	size_t len;
};

#define BYTES_OF_LITERAL(text)                                                                     \
	{                                                                                          \
		(const uint8_t *)(text), sizeof(text) - 1                                          \
	}

/*
 * The same in an array of its own, for a constant at file scope. The literals of a file share a
 * section, so the linker keeps all of them or none.
 */
#define BYTES_LINKED_ALONE(text)                                                                   \
	{                                                                                          \
		(const uint8_t[]){text}, sizeof(text) - 1                                          \
	}

#define NO_BYTES ((struct bytes){NULL, 0})

/* An element's bytes, as one operand of a step that decodes or encodes it (see scratch.h). */
struct encoded {
	union {
		const uint8_t *in;
		uint8_t *out;
	};
	size_t len;
	int status; /* what decoding has found, which is still secret */
};

/* A byte of the caller's that is used more than once. The compiler may not load it again. */
static inline uint32_t read_once(const uint8_t *in)
{
	return *(const volatile uint8_t *)in;
}

/* memcpy() for a few bytes. A C library's own may take 300 bytes of flash. */
static inline void copy_bytes(uint8_t *out, const uint8_t *in, size_t len)
{
	while (len-- > 0) {
		*out++ = (uint8_t)read_once(in++);
	}
}

/* For the few calls that cannot work in place. */
static inline bool overlap(const void *a, size_t a_len, const void *b, size_t b_len)
{
	const uintptr_t distance = (uintptr_t)b - (uintptr_t)a;

	return a_len > 0 && b_len > 0 && (distance < a_len || 0U - distance < b_len);
}

#endif /* HASHIGO_BASE_BYTES_H_ */
