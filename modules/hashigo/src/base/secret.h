/* SPDX-License-Identifier: Apache-2.0 */

/* The vocabulary for handling secrets. A mask is all ones for true and zero for false. */

#ifndef HASHIGO_BASE_SECRET_H_
#define HASHIGO_BASE_SECRET_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <hashigo/wipe.h>

#include "base/low_registers.h"
#include "target.h"

#define TRUE_MASK UINT32_MAX

/* Keeps a function's frame apart from its caller's, to be wiped or reused once it returns. */
#define OWN_FRAME __attribute__((noinline))

/*
 * Keeps a public function that takes secrets whole under link-time optimisation, which would inline
 * it or drop its constant arguments. The audit of an image can then still call it. Our CMake files
 * turn that optimisation off and say so, and the linker still discards a function that is not used.
 */
#if defined(HASHIGO_WITHOUT_LTO)
#define ENTRY_POINT
#elif defined(__clang__)
#define ENTRY_POINT __attribute__((noinline, used))
#else
#define ENTRY_POINT __attribute__((noipa))
#endif

/* Forces inlining, where another frame would raise the peak stack. */
#define IN_CALLERS_FRAME inline __attribute__((always_inline))

/*
 * Has GCC and Clang compile a function for size, where assembly does the work that takes the time.
 * It goes on the definition alone, so that callers in other files are not taken for rare too.
 */
#ifndef BACKEND_PORTABLE
#define COMPACT __attribute__((cold))
#else
#define COMPACT
#endif

/* GCC at -Os, in a profile that promises speed there too. A few hot functions then overrule it. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__clang__) && !defined(HASHIGO_PROFILE_SMALL)
#define GCC_TRADES_SPEED_FOR_SIZE 1
#endif

/* Hides a value from the optimiser, which would otherwise turn masks back into branches. */
static inline uint32_t opaque(uint32_t value)
{
	__asm__("" : "+r"(value));
	return value;
}

static inline uint32_t mask_from_bit(uint32_t bit)
{
	return opaque(0U - (bit & 1U));
}

static inline uint32_t mask_if_zero(uint32_t value)
{
	/* Without the inner barrier, a compiler recognises a comparison with zero. */
	return mask_from_bit((~value & opaque(value - 1U)) >> 31);
}

/* `status` if the check has passed, and otherwise `error`: this check comes before the others. */
static inline int require_first(uint32_t passed, int error, int status)
{
	return (int)((uint32_t)error ^ (passed & (uint32_t)(error ^ status)));
}

/* The status so far, or `error` if this check is the first to fail. */
static IN_CALLERS_FRAME int require(int status, uint32_t passed, int error)
{
	const uint32_t failure = ~passed & (uint32_t)error;

	/* The barriers of a mask would keep the compiler from seeing this for itself. */
	if (__builtin_constant_p(status) && status == 0) {
		return (int)failure;
	}
	/* An error is negative, so its sign is a mask. */
	return (int)((uint32_t)status | (failure & ~opaque((uint32_t)(status >> 31))));
}

/* The one way for a value that depends on secrets to become public, and so to steer a branch. */
int hashigo_declassify(int verdict);

/* Declassifies a status, and zeroes the output if it is a failure. */
int hashigo_wipe_on_error(int status, void *out, size_t len);

/* The same where *len is the room in the output. It becomes `used`, or zero on failure. */
int hashigo_wipe_on_error_sized(int status, void *out, size_t *len, size_t used);

#endif /* HASHIGO_BASE_SECRET_H_ */
