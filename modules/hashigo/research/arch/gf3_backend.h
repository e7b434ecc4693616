/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What a back end gives GF(3^97) = GF(3)[t] / (t^97 + t^12 + 2).
 *
 * An element is two planes of four words. Bit i of the first is set where the coefficient of t^i
 * is 1, and of the second where it is 2. None of these routines reads its field argument.
 */

#ifndef HASHIGO_ARCH_GF3_BACKEND_H_
#define HASHIGO_ARCH_GF3_BACKEND_H_

#include "assembly.h"
#include "field/field.h"

#define GF3_TRITS 97

/* In words. An unreduced product has planes of GF3_WIDE_PLANE, of which it uses seven. */
#define GF3_PLANE      ((size_t)4)
#define GF3_WORDS      (2 * GF3_PLANE)
#define GF3_WIDE_PLANE ((size_t)8)

/* These two share the layout of a table, so both come from the back end or neither does. */
#if defined(HAS_ASM_hashigo_gf3_prepare) && defined(HAS_ASM_hashigo_gf3_mul_prepared)
#define GF3_TABLE_WORDS 183 /* tools/hashigo/gen/research/gf3.py has the layout */
#else
#define GF3_TABLE_IN_C           1
#define GF3_TABLE_WORDS          (27 * GF3_WORDS)
#define hashigo_gf3_prepare      hashigo_portable_gf3_prepare
#define hashigo_gf3_mul_prepared hashigo_portable_gf3_mul_prepared
#endif

field_binary_fn hashigo_gf3_add, hashigo_gf3_sub;
field_unary_fn hashigo_gf3_cube;

void hashigo_gf3_reduce(uint32_t *r, const uint32_t *wide);

/* A product in two steps, so that several can share the table of b's multiples. */
void hashigo_gf3_prepare(uint32_t *table, const uint32_t *b);
void hashigo_gf3_mul_prepared(uint32_t *r, const uint32_t *a, const uint32_t *table);

/* The paper's. */
field_binary_fn hashigo_gf3_add_looped, hashigo_gf3_sub_looped;
field_binary_fn hashigo_gf3_shift_add, hashigo_gf3_shift_add_looped;
field_binary_fn hashigo_gf3_comb, hashigo_gf3_comb_looped;
field_binary_fn hashigo_gf3_comb97, hashigo_gf3_comb97_looped;
field_binary_fn hashigo_gf3_window2, hashigo_gf3_window2_looped;

/* Only on ARMv5TE, and not with Clang, whose assembler has no Wireless MMX. */
field_binary_fn hashigo_gf3_wmmx;

/* For cubing: each byte with its bit i moved to bit 3i. */
extern const uint32_t hashigo_gf3_spread[256];

/* Adds 32 trits to those at r[0] and r[plane]. Swap lo and hi to subtract. */
static inline void trits_add(uint32_t *r, size_t plane, uint32_t lo, uint32_t hi)
{
	const uint32_t r_lo = r[0], r_hi = r[plane];

	lo ^= r_lo;
	hi ^= r_hi;
	r[0] = (lo ^ r_hi) & ~hi;
	r[plane] = (hi ^ r_lo) & ~lo;
}

#endif /* HASHIGO_ARCH_GF3_BACKEND_H_ */
