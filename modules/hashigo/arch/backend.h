/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The routines of the prime fields. BACKEND(kind, op) is the back end's routine for that field if
 * it has one, and otherwise the portable one. field/field.h says what each computes.
 */

#ifndef HASHIGO_ARCH_BACKEND_H_
#define HASHIGO_ARCH_BACKEND_H_

#include "assembly.h"
#include "field/prime.h"

#define DECLARE_NARROW(kind)                                                                       \
	field_binary_fn hashigo_##kind##_add, hashigo_##kind##_sub;                                \
	field_unary_fn hashigo_##kind##_half;                                                      \
	field_select_fn hashigo_##kind##_select

/* Either a product that reduces as it goes... */
#define DECLARE_FUSED(kind)                                                                        \
	field_binary_fn hashigo_##kind##_mul;                                                      \
	field_unary_fn hashigo_##kind##_sqr

/* ...or, under a tower, the two apart. */
#define DECLARE_WIDE(kind)                                                                         \
	field_binary_fn hashigo_##kind##_mul_wide, hashigo_##kind##_wide_add,                      \
		hashigo_##kind##_wide_sub;                                                         \
	field_unary_fn hashigo_##kind##_sqr_wide, hashigo_##kind##_reduce

#define BACKEND(kind, op) ASSEMBLY_OR(hashigo_##kind##_##op, hashigo_portable_##op)

/* Any odd modulus. */
DECLARE_NARROW(portable);
DECLARE_FUSED(portable);
DECLARE_WIDE(portable);

/* r = t / R mod p, for 0 <= t < p R. It overwrites t. */
void hashigo_portable_reduce_in_place(const struct hashigo_field *f, uint32_t *r, uint32_t *t);

/* Any odd modulus of 381 bits. fp381.h has the rest. */
DECLARE_NARROW(fp381);
DECLARE_WIDE(fp381);

/* Any odd modulus of 676 bits. */
DECLARE_NARROW(fp676);
DECLARE_WIDE(fp676);

/* For public values, where the back end has twins: see curve/twin.h. */
field_binary_fn hashigo_fp676_mul_wide_var;
field_unary_fn hashigo_fp676_sqr_wide_var, hashigo_fp676_reduce_var;

/* fp676.c builds these from smaller routines, if the back end has all of those. */
#if defined(HAS_ASM_hashigo_fp676_distance) && defined(HAS_ASM_hashigo_fp676_combine)
#if defined(HAS_ASM_hashigo_fp676_block_mul) && !defined(HAS_ASM_hashigo_fp676_mul_wide)
#define FP676_PRODUCT_BY_BLOCKS        1
#define HAS_ASM_hashigo_fp676_mul_wide 1
#endif
#if defined(HAS_ASM_hashigo_fp676_block_sqr) && !defined(HAS_ASM_hashigo_fp676_sqr_wide)
#define FP676_SQUARE_BY_BLOCKS         1
#define HAS_ASM_hashigo_fp676_sqr_wide 1
#endif
#endif

#if defined(HAS_ASM_hashigo_fp676_block_mul) && defined(HAS_ASM_hashigo_fp676_block_mul_low) &&    \
	defined(HAS_ASM_hashigo_fp676_quotient) && defined(HAS_ASM_hashigo_fp676_finish) &&        \
	!defined(HAS_ASM_hashigo_fp676_reduce)
#define FP676_REDUCE_BY_BLOCKS       1
#define HAS_ASM_hashigo_fp676_reduce 1
#endif

#endif /* HASHIGO_ARCH_BACKEND_H_ */
