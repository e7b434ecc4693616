/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Erasing the frames that a scheme's callees have left. `./hashigo generate` measures how deep
 * they go, and docs/stack.md says how.
 */

#ifndef HASHIGO_BASE_WIPE_STACK_H_
#define HASHIGO_BASE_WIPE_STACK_H_

#include "base/secret.h"
#include "base/wipe_depths.h"

/*
 * How many bytes below its caller's frame one kind of call reaches, in this build. The owner is the
 * descriptor that the call takes, or the scheme if it takes none. Either argument may be a macro.
 */
#define WIPE_DEPTH(owner, call) MEASURED_DEPTH(owner, call)

struct ecdh_wipe_depths {
	uint16_t key, agree, hardened;
};

/* ECDH's depths are measured for each ladder, and the build names one. */
#ifdef HASHIGO_ECDH_LADDER
#define WITH_LADDER(owner, call, ladder) MEASURED_LADDER_DEPTH(owner, call, ladder)
#define ECDH_DEPTH(group, call)          WITH_LADDER(group, call, HASHIGO_ECDH_LADDER)
#else
#define ECDH_DEPTH(group, call) 0
#endif

#define ECDH_WIPE_DEPTHS(group)                                                                    \
	{                                                                                          \
		ECDH_DEPTH(group, key), ECDH_DEPTH(group, agree), ECDH_DEPTH(group, hardened)      \
	}

/* What an interrupt may push on the stack of the code that it interrupts. */
#ifndef HASHIGO_INTERRUPT_STACK
#if defined(__arm__) && __ARM_ARCH_PROFILE == 'M' && __ARM_FEATURE_CMSE >= 2
#define HASHIGO_INTERRUPT_STACK 140 /* Secure code also stacks 10 more words, and s16 to s31. */
#elif defined(__arm__) && __ARM_ARCH_PROFILE == 'M'
#define HASHIGO_INTERRUPT_STACK 36 /* Eight registers, aligned to 8 bytes. */
#elif defined(__arm__) || defined(__riscv)
#define HASHIGO_INTERRUPT_STACK (32 * __SIZEOF_POINTER__) /* Software may save every register. */
#else
#define HASHIGO_INTERRUPT_STACK 256
#endif
#endif

/* For flags and C libraries that were not measured, and that move a frame by a word or two. */
#ifndef HASHIGO_STACK_ALLOWANCE
#ifdef CONFIG_HASHIGO_STACK_ALLOWANCE
#define HASHIGO_STACK_ALLOWANCE CONFIG_HASHIGO_STACK_ALLOWANCE
#else
#define HASHIGO_STACK_ALLOWANCE 16
#endif
#endif

/* Zeroes at least `len` bytes below the caller's frame, having moved the stack pointer there. */
void hashigo_zero_stack(size_t len);

/* Erases what callees have left down to `depth`, and what an interrupt may have left below that. */
static IN_CALLERS_FRAME void hashigo_wipe_stack(size_t depth)
{
	hashigo_zero_stack(depth + HASHIGO_STACK_ALLOWANCE + HASHIGO_INTERRUPT_STACK);
}

#endif /* HASHIGO_BASE_WIPE_STACK_H_ */
