/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The field of a curve of prime order, for curve_set.h. Each operation is the curve's own assembly
 * if the back end has it, and portable C otherwise. Verification has only public values, so it
 * takes the quicker `_var` products, whose time may depend on them.
 */

#ifndef HASHIGO_SETS_CURVE_FIELD_H_
#define HASHIGO_SETS_CURVE_FIELD_H_

#include <hashigo/yield.h>

#include "backend.h"
#include "base/scratch_frames.h"

#define OWN_OR(part, fallback) ASSEMBLY_OR(SET(part), fallback)
#define HAS_OWN(part)          IF_ASSEMBLY(SET(part), 1, 0)

field_binary_fn SET(_add), SET(_sub), SET(_mul), SET(_mul_var);
field_binary_fn SET(_mul_wide), SET(_mul_wide_var), SET(_mul_low), SET(_mul_low_var);
field_unary_fn SET(_half), SET(_sqr), SET(_sqr_var), SET(_sqr_wide), SET(_sqr_wide_var),
	SET(_reduce);
field_select_fn SET(_select);

#define SUB OWN_OR(_sub, hashigo_portable_sub)

/* The schemes select only about once for each addition. */
#ifdef TARGET_CORTEX_M
#define SELECT hashigo_portable_select
#else
#define SELECT OWN_OR(_select, hashigo_portable_select)
#endif

/* Above 256 bits, a point operation in portable C is too long to run without yielding. */
#if HAS_OWN(_mul_wide) || WORDS > 8

#define MUL_WIDE     OWN_OR(_mul_wide, hashigo_portable_mul_wide)
#define SQR_WIDE     OWN_OR(_sqr_wide, hashigo_portable_sqr_wide)
#define MUL_WIDE_VAR OWN_OR(_mul_wide_var, MUL_WIDE)
#define SQR_WIDE_VAR OWN_OR(_sqr_wide_var, SQR_WIDE)

/* The words that the reduction needs below a product. */
#define ROOM_BELOW (HAS_OWN(_mul_low) ? WORDS : 0)

/* Montgomery's reduction: r = t / R mod p. It overwrites t and the room below it. */
static IN_CALLERS_FRAME void reduce(const struct hashigo_field *f, uint32_t *r, uint32_t *t,
				    bool is_public)
{
	(void)is_public;
#if HAS_OWN(_mul_low)
	/* For m = t / p mod R, m p has the same low half as t, so only the high halves count. */
	(is_public ? OWN_OR(_mul_low_var, SET(_mul_low)) : SET(_mul_low))(f, r, t, prime.reduction);
	(is_public ? MUL_WIDE_VAR : MUL_WIDE)(f, t - WORDS, r, prime.modulus);
	SUB(f, r, t + WORDS, t);
#else
	OWN_OR(_reduce, hashigo_portable_reduce_in_place)(f, r, t);
#endif
	hashigo_yield();
}

#define DEFINE_PRODUCTS(mul, sqr, mul_wide, sqr_wide, is_public)                                   \
	static FALLBACK void mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,    \
				 const uint32_t *b)                                                \
	{                                                                                          \
		uint32_t t[ROOM_BELOW + 2 * WORDS];                                                \
                                                                                                   \
		mul_wide(f, t + ROOM_BELOW, a, b);                                                 \
		reduce(f, r, t + ROOM_BELOW, is_public);                                           \
	}                                                                                          \
                                                                                                   \
	static FALLBACK void sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)    \
	{                                                                                          \
		uint32_t t[ROOM_BELOW + 2 * WORDS];                                                \
                                                                                                   \
		sqr_wide(f, t + ROOM_BELOW, a);                                                    \
		reduce(f, r, t + ROOM_BELOW, is_public);                                           \
	}

DEFINE_PRODUCTS(mul_in_steps, sqr_in_steps, MUL_WIDE, SQR_WIDE, false)
DEFINE_PRODUCTS(mul_in_steps_var, sqr_in_steps_var, MUL_WIDE_VAR, SQR_WIDE_VAR, true)

#define MUL     OWN_OR(_mul, mul_in_steps)
#define SQR     OWN_OR(_sqr, sqr_in_steps)
#define MUL_VAR OWN_OR(_mul_var, OWN_OR(_mul, mul_in_steps_var))
#define SQR_VAR OWN_OR(_sqr_var, OWN_OR(_sqr, sqr_in_steps_var))

#else

#define MUL     OWN_OR(_mul, hashigo_portable_mul)
#define SQR     OWN_OR(_sqr, hashigo_portable_sqr)
#define MUL_VAR OWN_OR(_mul_var, MUL)
#define SQR_VAR OWN_OR(_sqr_var, SQR)

#endif

/* A narrower window takes some 5% longer, with 256 bytes less of stack for 256 bits. */
#if defined(BACKEND_SAVES_FLASH) && WIDEST_WINDOW > 3
#define WINDOW 3
#else
#define WINDOW WIDEST_WINDOW
#endif

#if WINDOW == 4
DEFINE_FRAMES(static, frames, CURVE_FRAME_SIZES, WORDS);
#else
DEFINE_FRAMES(static, frames, LEAN_CURVE_FRAME_SIZES, WORDS);
#endif

/* A descriptor links all that it points at, so each adds to these only what its users call. */
#define FIELD_MEMBERS(product, square) FIELD_MEMBERS_ON(prime, frames, product, square)
#define FIELD_MEMBERS_ON(constants, list, product, square)                                         \
	.prime = &(constants), .words = WORDS, .bytes = BYTES, .one = one, .frames = (list),       \
	.add = OWN_OR(_add, hashigo_portable_add), .sub = SUB, .select = SELECT, .mul = (product), \
	.sqr = (square), .decode = hashigo_prime_decode

#define HALF OWN_OR(_half, hashigo_portable_half)

#if P_MOD_4 == 3
#define SQRT hashigo_prime_sqrt_3_mod_4
#else
#define SQRT hashigo_prime_sqrt
#endif

#endif /* HASHIGO_SETS_CURVE_FIELD_H_ */
