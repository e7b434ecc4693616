/* SPDX-License-Identifier: Apache-2.0 */

#include "target.h"
#include "base/secret.h"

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

OWN_FRAME int hashigo_declassify(int verdict)
{
	return (int)opaque((uint32_t)verdict);
}

OWN_FRAME void hashigo_wipe(void *buffer, size_t len)
{
	typedef volatile uint32_t __attribute__((may_alias)) any_word;
	uint8_t *next = buffer;

	for (; len >= sizeof(uint32_t) && (uintptr_t)next % sizeof(uint32_t) == 0;
	     len -= sizeof(uint32_t)) {
		*(any_word *)next = 0;
		next += sizeof(uint32_t);
	}
	while (len-- > 0) {
		*(volatile uint8_t *)next++ = 0;
	}
}

/* No memset(): its frame would go deeper still. `register` spares GCC's -O0 a frame with gaps. */
OWN_FRAME void hashigo_wipe_stack(register size_t len)
{
	register const size_t words = (len + STACK_ALLOWANCE) / sizeof(uint32_t);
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

int hashigo_wipe_on_error(int status, void *out, size_t len)
{
	status = hashigo_declassify(status);
	if (status != 0) {
		hashigo_wipe(out, len);
	}
	return status;
}

int hashigo_wipe_on_error_sized(int status, void *out, size_t *len, size_t used)
{
	status = hashigo_wipe_on_error(status, out, *len);
	*len = status == 0 ? used : 0;
	return status;
}
