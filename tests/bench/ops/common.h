/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What the operations share. Most include a file of inputs, define their choices, and include a
 * header that makes the operation of those.
 */

#ifndef HASHIGO_BENCH_COMMON_H_
#define HASHIGO_BENCH_COMMON_H_

#include <stdint.h>
#include <string.h>

#include "bench.h"

/* An array and its length, as two arguments. */
#define SIZED(array) array, sizeof(array)

/*
 * A file of inputs defines SET(part), which names an object of the library, and FAMILY, the prefix
 * of its inputs and of its sizes in the library's header.
 */
#define PASTE(a, b, c) a##b##c
#define JOIN(a, b, c)  PASTE(a, b, c)
#define INPUT(name)    JOIN(, FAMILY, name)
#define SIZE(name)     JOIN(HASHIGO_, FAMILY, name)

/* Other tools run no start-up code, so an operation on Wireless MMX turns it on in its set-up. */
static inline void prepare_cpu(void)
{
#if defined(USES_WIRELESS_MMX) && defined(__XSCALE__)
	__asm__ volatile("mcr p15, 0, %0, c15, c1, 0" : : "r"(3));
#endif
}

/* A random source that always gives the bytes at `context`, so that every run is the same. */
static inline int fixed_random(void *context, uint8_t *out, size_t len)
{
	memcpy(out, context, len);
	return 0;
}

#endif /* HASHIGO_BENCH_COMMON_H_ */
