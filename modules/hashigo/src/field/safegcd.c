/* SPDX-License-Identifier: Apache-2.0 */

/* Inversion in a fixed time: into the limbs of arch/divsteps.h, and out of them. */

#include "divsteps.h"

#define SCALED(limb) ((limb_t)((limb) * (1 << LIMB_SCALE_BITS)))

/* (f, g) = (p, a), and (d, e) = (0, 1) in the top limb. */
COMPACT
static OWN_FRAME void start(const struct prime *p, size_t words, const uint32_t *a, struct pair *fg)
{
	const limb_t *limb = p->limbs;
	const uint32_t *end = a + words;
	struct pair *const de = fg + p->limb_count;
	int held = 0; /* bits of a that wait in `rest` */
	uint32_t rest = 0;

	de[p->limb_count - 1] = (struct pair){0, SCALED(1)};
	for (; fg != de; fg++) {
		uint32_t bits = rest;

		rest >>= LIMB_BITS;
		held -= LIMB_BITS;
		if (held < 0 && a != end) {
			bits |= *a << (held + LIMB_BITS);
			rest = *a++ >> -held;
			held += 32;
		}
		*fg = (struct pair){SCALED(*limb++), SCALED(bits & LIMB_MASK)};
	}
}

/* r = d mod p, for a d in (-2p, p). Each of two passes adds p if d is negative. */
COMPACT
static OWN_FRAME void finish(const struct prime *p, size_t words, uint32_t *r, struct pair *de)
{
	const struct pair *end = de + p->limb_count;
	const limb_t *limb = p->limbs;
	int32_t negative = sign_mask(end[-1].x), sum = 0;

	for (struct pair *at = de; at != end; at++) {
		sum = (sum >> LIMB_BITS) + (at->x >> LIMB_SCALE_BITS) + (*limb++ & negative);
		at->x = (limb_t)(sum & LIMB_MASK);
	}

	int held = 0; /* bits of the result that wait in `rest` */
	uint32_t rest = 0;

	/* The result is below p, so the mask of the top limb drops nothing but the sign. */
	negative = sign_mask(sum);
	limb = p->limbs;
	sum = 0;
	for (const uint32_t *r_end = r + words; r != r_end; held -= 32) {
		uint32_t word = rest;

		for (rest = 0; held < 32 && de != end; held += LIMB_BITS) {
			sum = (sum >> LIMB_BITS) + de++->x + (*limb++ & negative);
			word |= (uint32_t)(sum & LIMB_MASK) << held;
			rest = (uint32_t)(sum & LIMB_MASK) >> 1 >> (31 - held);
		}
		*r++ = word;
	}
}

static IN_CALLERS_FRAME void invert_unscaled(const struct prime *p, size_t words, uint32_t *r,
					     const uint32_t *a, uint32_t *scratch)
{
	struct pair *fg = (struct pair *)scratch;

	start(p, words, a, fg);
	hashigo_divsteps(fg, p);
	finish(p, words, r, fg + p->limb_count);
}

COMPACT
void hashigo_prime_inv_unscaled(const struct prime *p, size_t words, uint32_t *r, uint32_t *scratch)
{
	invert_unscaled(p, words, r, r, scratch);
}

COMPACT
SCRATCH_STEP(invert, const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
	     uint32_t *scratch)
{
	invert_unscaled(f->prime, f->words, r, a, scratch);
	f->mul(f, r, r, f->prime->inverse_scale); /* not counted as a product */
}

COMPACT
void hashigo_prime_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	with_scratch(f->frames, INVERSION_WORDS(f->prime->limb_count), invert, f, r, a);
}
