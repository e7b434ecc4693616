/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The ladder holds two multiples of P that differ by P. Their sum is the same in either order, so
 * a step does not swap them: it only selects the one to double. 5M + 4S a bit.
 */

#include <hashigo/yield.h>

#include "ladder/x_only.h"

/* r = 2 r. */
void hashigo_fp25519_ladder_twice(struct x_point *r);

/* sum = r + sum, and r = twice one of the two. Their difference has the coordinate x. */
void hashigo_fp25519_ladder_step(struct x_point *r, struct x_point *sum, const uint32_t *x,
				 uint32_t take_sum);

/* r holds the x + z and x - z of a point, and becomes its double. */
static IN_CALLERS_FRAME void finish_doubling(struct x_point *r, uint32_t *t)
{
	hashigo_fp25519_sqr(NO_FIELD, t, r->x);
	hashigo_fp25519_sqr(NO_FIELD, r->z, r->z);
	hashigo_fp25519_mul(NO_FIELD, r->x, t, r->z);
	hashigo_fp25519_sub_scale(t, r->z);
	hashigo_fp25519_mul(NO_FIELD, r->z, r->z, t);
}

static FALLBACK OWN_FRAME void twice_in_c(struct x_point *r)
{
	uint32_t t[FP25519_WORDS];

	hashigo_fp25519_butterfly(r->x, r->z);
	finish_doubling(r, t);
}

static FALLBACK OWN_FRAME void step_in_c(struct x_point *r, struct x_point *sum, const uint32_t *x,
					 uint32_t take_sum)
{
	uint32_t t[FP25519_WORDS];

	hashigo_fp25519_butterfly(r->x, r->z);
	hashigo_fp25519_butterfly(sum->x, sum->z);
	hashigo_fp25519_mul(NO_FIELD, t, sum->z, r->x);
	hashigo_fp25519_select(NO_FIELD, r->x, sum->x, take_sum);
	hashigo_fp25519_mul(NO_FIELD, sum->x, sum->x, r->z);
	hashigo_fp25519_select(NO_FIELD, r->z, sum->z, take_sum);

	hashigo_fp25519_butterfly(t, sum->x);
	hashigo_fp25519_sqr(NO_FIELD, sum->z, sum->x);
	hashigo_fp25519_sqr(NO_FIELD, sum->x, t);
	hashigo_fp25519_mul(NO_FIELD, sum->z, sum->z, x);
	finish_doubling(r, t);
}

#define TWICE ASSEMBLY_OR(hashigo_fp25519_ladder_twice, twice_in_c)
#define STEP  ASSEMBLY_OR(hashigo_fp25519_ladder_step, step_in_c)

COMPACT
OWN_FRAME void hashigo_x_only_mul(struct x_point *r, const uint8_t *k, const uint8_t *u)
{
	uint32_t x[FP25519_WORDS];
	struct x_point sum;
	uint32_t bits = 1U << TOP_BIT % 8;

	/*
	 * u is read once: on two different readings of it, the ladder would leak k. Its bytes shift
	 * in from the top one down, so the last value that each word is given is the whole word.
	 */
	for (uint32_t i = sizeof(x), word = 0, kept = 0x7F; i-- > 0; kept = 0xFF) {
		word = word << 8 | (u[i] & kept);
		x[i / 4] = r->x[i / 4] = sum.x[i / 4] = word;
		r->z[i / 4] = sum.z[i / 4] = i == 0;
	}

	/* The top bit of k counts as set, so the ladder starts from 2 P and P. */
	TWICE(r);

	/*
	 * `bits` holds a byte of k below the one before, and a step selects where two bits differ.
	 * The cofactor's first clear bit leaves the lower multiple in r. Two more double it.
	 */
	for (int i = TOP_BIT / 8, top = TOP_BIT % 8 - 1, lowest = 0; i >= 0; i--, top = 7) {
		bits |= k[i];
		if (i == 0) {
			bits &= UINT32_MAX << COFACTOR_BITS;
			lowest = COFACTOR_BITS - 1;
		}
		for (; top >= lowest; top--) {
			STEP(r, &sum, x, mask_from_bit((bits ^ bits >> 1) >> top));
			hashigo_yield();
		}
		bits <<= 8;
	}
	TWICE(r);
	TWICE(r);
}
