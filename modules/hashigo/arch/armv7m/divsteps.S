/* SPDX-License-Identifier: Apache-2.0 */

/*
 * hashigo_divsteps() for Cortex-M3, written by hand. portable/divsteps.c is the same in C.
 *
 * Limbs have 14 bits in the constant-time profile, where every product is a MUL. In the fast
 * profile they have 28, and limbs and matrix are both scaled by 4: the low word of a sum is then
 * a limb, and the high word the carry.
 *
 * ARMv7E-M always has the wide limbs. Its products are so quick that unrolling and skipping the
 * zero limbs of a modulus would buy 2,000 cycles for 500 bytes, so it does without both.
 */

#include "routine.inc"
#include "divsteps.h"

#ifdef BACKEND_ARMV7M

	.syntax unified
	.thumb

/* The frame. */
#define FG      0  /* the lowest pair of f and g */
#define FG_TOP  4
#define LOWEST  8  /* the lowest pair of d and e that is in use */
#define DE_TOP  12
#define LEFT    16 /* four times the runs to come: the bytes of f and g that they use up */
#define ZETA    20
#define LIMBS   24 /* of p */
#define INVERSE 28 /* -1/p */
#define X_TIMES 32 /* the multiples of p for d and for e */
#define Y_TIMES 36
#define FRAME   44

/* The matrix. */
#define U r4
#define V r5
#define Q r6
#define R r7

/* While it is applied, r0 and r1 hold a row's sum. */
#define X       r2
#define Y       r3
#define X_CARRY r8
#define Y_CARRY r9
#define AT      r10
#define TOP     r11

#ifdef FAST_MULTIPLIES

#define PAIR_BITS 3

#ifdef BACKEND_ARMV7EM
#define UNROLLED 2
#else
#define UNROLLED 14
#endif

.macro load_pair from
	ldrd	X, Y, [\from]
.endm

.macro load_next_pair
	ldrd	X, Y, [AT, #8]!
.endm

.macro load_limb_of_p
	ldr	r1, [r12]
.endm

.macro load_next_limb_of_p
	ldr	r1, [r12, #4]!
.endm

.macro keep_limb_of_p
	lsl	lr, r1, #2
.endm

.macro multiply a, b, high=r1
	smull	r0, \high, \a, \b
.endm

.macro accumulate a, b, high=r1
	smlal	r0, \high, \a, \b
.endm

/* The lowest limb of a row's sum is zero, and leaves only a carry. */
.macro keep_carry carry
.endm

.macro store_limb carry, which
	adds	r0, r0, \carry, lsl #4
	adc	\carry, r1, \carry, asr #28
	lsrs	r0, r0, #2
	str	r0, [AT, #4 * \which - 8]
.endm

.macro store_top carry, which
	lsl	r0, \carry, #2
	str	r0, [AT, #4 * \which]
.endm

/* times -= (times - r0 / -p) mod 2^28, with -1/p in r1. */
.macro clear_low_limb times
	muls	r1, r0, r1
	rsb	r1, r1, \times, lsl #2
	sub	r1, \times, r1, lsr #2
.endm

#else

#define PAIR_BITS 2
#define UNROLLED  2

.macro load_pair from
	ldrsh	X, [\from]
	ldrsh	Y, [\from, #2]
.endm

.macro load_next_pair
	ldrsh	X, [AT, #4]
	ldrsh	Y, [AT, #6]
	add	AT, AT, #4
.endm

.macro load_limb_of_p
	ldrsh	r1, [r12]
.endm

.macro load_next_limb_of_p
	ldrsh	r1, [r12, #2]!
.endm

.macro keep_limb_of_p
	mov	lr, r1
.endm

.macro multiply a, b, high
	mul	r0, \a, \b
.endm

.macro accumulate a, b, high
	mla	r0, \a, \b, r0
.endm

.macro keep_carry carry
	mov	\carry, r0
.endm

.macro store_limb carry, which
	add	\carry, r0, \carry, asr #14
	ubfx	r0, \carry, #0, #14
	strh	r0, [AT, #2 * \which - 4]
.endm

.macro store_top carry, which
	asr	r0, \carry, #14
	strh	r0, [AT, #2 * \which]
.endm

.macro clear_low_limb times
	mls	r1, r0, r1, \times
	ubfx	r1, r1, #0, #14
	sub	r1, \times, r1
.endm

#endif /* FAST_MULTIPLIES */

#define PAIR (1 << PAIR_BITS)

.macro rows
	multiply U, X
	accumulate V, Y
	store_limb X_CARRY, 0
	multiply Q, X
	accumulate R, Y
	store_limb Y_CARRY, 1
.endm

.macro row_with_p a, b, times, carry, which
	ldr	r0, [sp, #\times]
	multiply r0, lr
	accumulate \a, X
	accumulate \b, Y
	store_limb \carry, \which
.endm

/* Adds the multiple of p that clears the low limb. On entry the slot has p's share for the signs. */
.macro lowest_row_with_p a, b, times, carry
	multiply \a, X, \carry
	accumulate \b, Y, \carry
	ldr	r1, [sp, #INVERSE]
	ldr	r12, [sp, #\times]
	clear_low_limb r12
	str	r1, [sp, #\times]
	accumulate r1, lr, \carry
	keep_carry \carry
.endm

.macro share_for_signs a, b, times
	and	r0, \a, X, asr #31
	and	r1, \b, Y, asr #31
	adds	r0, r0, r1
	str	r0, [sp, #\times]
.endm

/* v or r from its word, and u or q from the matrix's equation, with g0 in r12 and 1/f0 in r2. */
.macro unpack other, entry, word, lag
	add	\entry, \word, #1 << (14 + \lag)
	asrs	\entry, \entry, #15 + \lag
	mul	\other, \entry, r12
	rsb	\other, \other, \word, lsl #14 - \lag
	muls	\other, r2, \other
	sxth	\other, \other
.endm

ROUTINE(hashigo_divsteps)
	push	{r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub	sp, sp, #FRAME
	ldrh	r2, [r1, #PRIME_LIMB_COUNT]
	ldrh	r4, [r1, #PRIME_RUNS]
	ldr	r6, [r1, #PRIME_LIMBS]
	ldr	r7, [r1, #PRIME_MINUS_INVERSE]
	lsls	r2, r2, #PAIR_BITS
	adds	r1, r0, r2
	subs	r1, #PAIR
	adds	r2, r1, r2
	mov	r3, r2
	lsls	r4, r4, #2
	mov	r5, #-1
	stm	sp, {r0, r1, r2, r3, r4, r5, r6, r7}

.Lbatch:
	ldr	AT, [sp, #FG]
	ldr	r2, [sp, #ZETA]
#ifdef FAST_MULTIPLIES
	ldr	r6, [AT]
	ldr	r12, [AT, #4]
	ubfx	r6, r6, #2, #14
	ubfx	r12, r12, #2, #14
	bl	.Lrun

	/* A second run on the next 14 bits, and the product of the two matrices. */
	ldr	r12, [sp, #LEFT]
	ldr	r2, [sp, #ZETA]
	ldr	r0, [AT]
	ldr	r1, [AT, #4]
	cmp	r12, #4
	beq	.Lhalf_batch
	lsl	r8, U, #2
	lsl	r9, V, #2
	lsl	r10, Q, #2
	lsl	r11, R, #2
	mul	r6, r8, r0
	mla	r6, r9, r1, r6
	lsrs	r6, r6, #18
	mul	r12, r10, r0
	mla	r12, r11, r1, r12
	lsr	r12, r12, #18
	bl	.Lrun
	mul	r0, U, r9
	mul	U, U, r8
	mla	U, V, r10, U
	mla	V, V, r11, r0
	mul	r0, Q, r9
	mul	Q, Q, r8
	mla	Q, R, r10, Q
	mla	R, R, r11, r0
#else
	ldr	r12, [AT]
	ubfx	r6, r12, #0, #14
	ubfx	r12, r12, #16, #14
	bl	.Lrun
#endif

	ldr	AT, [sp, #FG]
	ldr	r0, [sp, #LEFT]
	ldr	TOP, [sp, #FG_TOP]
	subs	r0, #PAIR
	str	r0, [sp, #LEFT]
	beq	.Ltake_sign
#ifdef FAST_MULTIPLIES
	adds	r0, #4
	bic	r0, r0, #4
#endif
	add	r0, AT
	cmp	r0, TOP
	it	lo
	movlo	TOP, r0
	bl	.Lapply_exactly

.Lfollow:
	ldr	AT, [sp, #LOWEST]
	ldr	r0, [sp, #FG_TOP]
	ldr	TOP, [sp, #DE_TOP]
	sub	r1, AT, #PAIR
	cmp	r1, r0
	beq	.Lapply_mod_p
	str	r1, [sp, #LOWEST]
	mov	AT, r1
	mov	X_CARRY, #0
	mov	Y_CARRY, #0
	bl	.Lapply_above
	b	.Lnext

#ifdef FAST_MULTIPLIES
	/* An odd run at the end stands for a whole batch, once it is scaled like one. */
.Lhalf_batch:
	movs	r0, #0
	str	r0, [sp, #LEFT]
	lsls	U, U, #16
	lsls	V, V, #16
#endif

	/*
	 * f is 1 or -1 from before the last step that does anything. That step has only one good
	 * bit of g, so bit 1 is read before it.
	 */
.Ltake_sign:
	sbfx	r3, r3, #1, #1
	orr	r3, r3, #1
	muls	U, r3, U
	muls	V, r3, V
	b	.Lfollow

.Lapply_mod_p:
	ldr	r12, [sp, #LIMBS]
	load_pair TOP
	share_for_signs U, V, X_TIMES
	share_for_signs Q, R, Y_TIMES
	load_limb_of_p
	load_pair AT
	keep_limb_of_p
	lowest_row_with_p U, V, X_TIMES, X_CARRY
	lowest_row_with_p Q, R, Y_TIMES, Y_CARRY
	ldr	r12, [sp, #LIMBS]
1:	load_next_limb_of_p
	load_next_pair
#ifndef BACKEND_ARMV7EM
	/* Most limbs of a special modulus are zero, and cost only their test. */
	cbnz	r1, 2f
	rows
	cmp	AT, TOP
	bne	1b
	b	3f
#endif
2:	keep_limb_of_p
	row_with_p U, V, X_TIMES, X_CARRY, 0
	row_with_p Q, R, Y_TIMES, Y_CARRY, 1
	cmp	AT, TOP
	bne	1b
3:	store_top X_CARRY, 0
	store_top Y_CARRY, 1

	/* The hook runs after every sixteen runs. */
.Lnext:
	ldr	r0, [sp, #LEFT]
	tst	r0, #64 - PAIR
	bne	.Lbatch
	bl	hashigo_yield
	ldr	r0, [sp, #LEFT]
	cmp	r0, #0
	bne	.Lbatch
	add	sp, sp, #FRAME
	pop	{r4, r5, r6, r7, r8, r9, r10, r11, pc}

/* Applies the matrix to the pairs from AT to TOP. The division is exact. */
.Lapply_exactly:
	load_pair AT
	multiply U, X, X_CARRY
	accumulate V, Y, X_CARRY
	keep_carry X_CARRY
	multiply Q, X, Y_CARRY
	accumulate R, Y, Y_CARRY
	keep_carry Y_CARRY
.Lapply_above:
#ifndef BACKEND_ARMV7EM
	load_next_pair
	rows
	cmp	AT, TOP
	beq	1f
#endif
	load_next_pair
	rows
	cmp	AT, TOP
	bne	.Lapply_above
1:	store_top X_CARRY, 0
	store_top Y_CARRY, 1
	bx	lr

/*
 * 14 steps from zeta in r2, f0 in r6 and g0 in r12, both below 2^14. Leaves their matrix, and in r3
 * the f from before the last. v and r ride in the words of f and g, above bit 15. g is
 * halved a step late.
 */
.Lrun:
	movs	r5, #1
	mov	r0, r6
	mov	r1, #1 << 30
	add	r1, r1, r12, lsl #1
#if UNROLLED < 14
	movs	r7, #14 / UNROLLED
#endif
1:
.rept UNROLLED
	sbfx	r3, r1, #1, #1
	orr	r4, r5, r2, asr #31
	ands	r3, r4                 /* 0 for an even g; else -1 to swap, or 1 */
	mul	r4, r3, r0
	add	r1, r4, r1, asr #1
	and	r4, r1, r3, asr #31
	adds	r0, r0, r4
	eor	r2, r2, r3, asr #31
	subs	r2, #1
.endr
#if UNROLLED < 14
	subs	r7, #1
	bne	1b
#endif
	str	r2, [sp, #ZETA]
	subs	r3, r0, r4

	/* 1/f0 modulo 2^16, by Newton's method from five good bits. */
	add	r2, r6, r6, lsl #1
	eor	r2, r2, #2
.rept 2
	mul	r4, r2, r6
	rsb	r4, r4, #2
	muls	r2, r4, r2
.endr
	unpack	U, V, r0, 0
	unpack	Q, R, r1, 1
	bx	lr
END(hashigo_divsteps)

#endif /* BACKEND_ARMV7M */
