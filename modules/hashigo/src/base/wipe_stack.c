/* SPDX-License-Identifier: Apache-2.0 */

#include "target.h"
#include "base/secret.h"
#include "base/wipe_stack.h"

/* How much deeper than with GCC's -O2 the same calls may reach. */
#if defined(HASHIGO_STACK_ALLOWANCE)
#define STACK_ALLOWANCE HASHIGO_STACK_ALLOWANCE
#elif !defined(__OPTIMIZE__) || UINTPTR_MAX > UINT32_MAX
#define STACK_ALLOWANCE 2048
#elif defined(BACKEND_PORTABLE)
#define STACK_ALLOWANCE 256
#elif defined(__clang__) || defined(__OPTIMIZE_SIZE__)
#define STACK_ALLOWANCE 128
#else
#define STACK_ALLOWANCE 0
#endif

/* No memset(): its frame would go deeper still. `register` spares GCC's -O0 a frame with gaps. */
OWN_FRAME void hashigo_wipe_stack(register size_t depth)
{
	register const size_t words = (depth + STACK_ALLOWANCE) / sizeof(uint32_t);
#ifndef __arm__
	uint32_t dead[words];
	volatile uint32_t *top = dead + words, *bottom = dead;
#else
	/* An array would need a frame, of two words, whose padding nothing writes. */
	register volatile uint32_t *top;

	__asm__ volatile("mov %0, sp" : "=r"(top));

	register volatile uint32_t *bottom = top - words - 2;
#endif

	while (top != bottom) {
		*--top = 0;
	}
}
