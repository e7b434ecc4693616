/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Bernstein and Yang's division steps, in the variant that starts at delta = 1/2.
 *
 * From (f, g) = (p, a) the steps lead to (+-1, 0), while d and e follow f and g modulo p. They run
 * in batches on the lowest limbs alone, and a batch's matrix is then applied to the whole numbers.
 * A batch has as many steps as a limb has bits. The top limb has the sign.
 *
 * Each batch to come uses up one limb of f and g, and the rest no longer matter. d and e grow down
 * from the top, and need no p while zeros remain.
 */

#ifndef HASHIGO_MODULES_HASHIGO_ARCH_DIVSTEPS_H_
#define HASHIGO_MODULES_HASHIGO_ARCH_DIVSTEPS_H_

/* For the assembly: where struct prime has these. */
#define PRIME_LIMBS         12
#define PRIME_MINUS_INVERSE 24
#define PRIME_LIMB_COUNT    30
#define PRIME_RUNS          34

#ifndef __ASSEMBLER__

#include "assembly.h"
#include "field/prime.h"

#define LIMB_MASK ((1 << LIMB_BITS) - 1)

/* Limbs are stored times this. With the matrix scaled alike, a sum splits between two words. */
#if defined(HAS_ASM_hashigo_divsteps) && LIMB_BITS == 28
#define LIMB_SCALE_BITS 2
#else
#define LIMB_SCALE_BITS 0
#endif

#ifdef HAS_ASM_hashigo_divsteps
_Static_assert(offsetof(struct prime, limbs) == PRIME_LIMBS &&
		       offsetof(struct prime, minus_inverse) == PRIME_MINUS_INVERSE &&
		       offsetof(struct prime, limb_count) == PRIME_LIMB_COUNT &&
		       offsetof(struct prime, runs) == PRIME_RUNS,
	       "the assembly reads struct prime");
#endif

/* A limb each of f and g, or of d and e. Pairs lie in scratch that was declared as words. */
struct __attribute__((may_alias)) pair {
	limb_t x, y;
};

static inline int32_t sign_mask(int32_t value)
{
	return (int32_t)opaque((uint32_t)(value >> 31));
}

/*
 * Takes the limbs of (f, g), followed by room for (d, e), whose top limbs are (0, 1). Leaves d in
 * (-2p, p), equal to that e over a. The modulus has at least two limbs.
 */
void hashigo_divsteps(struct pair *fg, const struct prime *p);

#endif /* __ASSEMBLER__ */

#endif /* HASHIGO_MODULES_HASHIGO_ARCH_DIVSTEPS_H_ */
