/* SPDX-License-Identifier: Apache-2.0 */

#include "base/wipe_stack.h"

/* This stays a warning under -Werror, because the wipe follows the real flags. */
#if defined(HASHIGO_CHECKED_KIND) && HASHIGO_CHECKED_KIND != BUILD_KIND
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wcpp"
#warning The stack check assumed other compiler flags than these. See docs/stack.md.
#pragma GCC diagnostic pop
#endif

#if defined(__arm__) || defined(__riscv)

/*
 * The function has no frame, since a frame has padding that nothing writes. The stack pointer
 * moves down with each store, so a stack limit or a guard region traps the first word too many.
 * An interrupt saves the scratch registers below the stack pointer, so they are cleared first.
 */
#define WITHOUT_FRAME __attribute__((naked, noinline, no_stack_protector, no_instrument_function))

/* clang-format off */
#ifdef __arm__

WITHOUT_FRAME void hashigo_zero_stack(size_t len __attribute__((unused)))
{
	__asm__(".syntax unified\n"
#if __ARM_ARCH_PROFILE == 'M' && __ARM_ARCH_ISA_THUMB == 2 && HASHIGO_INTERRUPT_STACK > 0
		/* Once a thread has used the FPU, CONTROL.FPCA is set and frames have 18 more words. */
		"	mrs	r1, control\n"
		"	lsls	r1, r1, #30\n"
		"	it	cs\n"
		"	addcs	r0, #72\n"
#endif
		"	movs	r1, #0\n"
		"	movs	r3, #0\n"
		"	mov	r12, r1\n"
		"	mov	r2, sp\n"
		"1:	push	{r1}\n"
		"	subs	r0, #4\n"
		"	bgt	1b\n"
		"	mov	sp, r2\n"
		"	bx	lr\n");
}

#else

WITHOUT_FRAME void hashigo_zero_stack(size_t len __attribute__((unused)))
{
	__asm__(".irp r, a1, a2, a3, a4, a5, t0, t1, t2\n"
		"	li	\\r, 0\n"
		".endr\n"
#if !defined(__riscv_32e) && !defined(__riscv_e)
		".irp r, a6, a7, t3, t4, t5, t6\n"
		"	li	\\r, 0\n"
		".endr\n"
#endif
		"	mv	a1, sp\n"
		"1:	addi	sp, sp, -16\n"
		".irp offset, 12, 8, 4, 0\n"
		"	sw	zero, \\offset(sp)\n"
		".endr\n"
		"	addi	a0, a0, -16\n"
		"	bgtz	a0, 1b\n"
		"	mv	sp, a1\n"
		"	ret\n");
}

#endif /* __arm__ */
/* clang-format on */

#else

/*
 * Plain C can reserve only a size that it knows when it compiles. So there is a function for each
 * of these sizes, which rise by a quarter at most, and the smallest that is enough runs.
 */
/* clang-format off */
#define OCTAVE(X, shift) X(4, shift) X(5, shift) X(6, shift) X(7, shift)
#define SIZES(X) \
	OCTAVE(X, 7) OCTAVE(X, 8) OCTAVE(X, 9) OCTAVE(X, 10) OCTAVE(X, 11) OCTAVE(X, 12) OCTAVE(X, 13)
/* clang-format on */

#define DEFINE_ZEROING(factor, shift)                                                              \
	static OWN_FRAME void zero_##factor##_##shift(void)                                        \
	{                                                                                          \
		volatile uint32_t dead[((factor) << (shift)) / sizeof(uint32_t)];                  \
                                                                                                   \
		for (size_t i = sizeof(dead) / sizeof(dead[0]); i-- > 0;) {                        \
			dead[i] = 0;                                                               \
		}                                                                                  \
	}
#define LIST_ZEROING(factor, shift) {(factor) << (shift), zero_##factor##_##shift},

SIZES(DEFINE_ZEROING)

static const struct {
	size_t len;
	void (*run)(void);
} zeroings[] = {SIZES(LIST_ZEROING)};

OWN_FRAME void hashigo_zero_stack(size_t len)
{
	for (size_t i = 0; i < sizeof(zeroings) / sizeof(zeroings[0]); i++) {
		if (zeroings[i].len >= len) {
			zeroings[i].run();
			return;
		}
	}
	__builtin_trap(); /* Only an allowance of tens of kilobytes comes this far. */
}

#endif

OWN_FRAME void hashigo_wipe_frames(size_t depth)
{
	hashigo_wipe_stack(depth);
}
