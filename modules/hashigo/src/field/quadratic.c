/* SPDX-License-Identifier: Apache-2.0 */

/* Binomial extensions of degree 2. N is the base field's nonresidue. */

#include "field/extension.h"

/*
 * r = a + N b or a - N b in the base, whose adjoined root N moves b's coefficients up by one place.
 * `top` receives the one that wraps round, and may be its place in b.
 */
static void combine_shifted(const struct hashigo_field *base, field_binary_fn *add_or_sub,
			    uint32_t *r, const struct operand_pair *in, uint32_t *top)
{
	const struct hashigo_field *below = base->base;
	const size_t n = below->words;

	fe_times_nonresidue(below, top, in->b + base->words - n);
	for (size_t i = 0; i < base->words; i += n) {
		add_or_sub(below, r + i, in->a + i, i == 0 ? top : in->b + i - n);
	}
}

void hashigo_quadratic_combine(const struct hashigo_field *f, uint32_t *r, uint32_t *low,
			       uint32_t *high, uint32_t *cross)
{
	const struct hashigo_field *base = f->base, *wide = base->wide;

	fe_sub(wide, cross, cross, low);
	fe_sub(wide, cross, cross, high);
	combine_shifted(wide, wide->base->add, low, &(struct operand_pair){low, high},
			high + wide->words - wide->base->words);
	fe_reduce(base, r, low);
	fe_reduce(base, r + base->words, cross);
}

SCRATCH_STEP(mul, const struct hashigo_field *f, uint32_t *r, const struct operand_pair *in,
	     uint32_t *scratch)
{
	const struct hashigo_field *base = f->base;
	const size_t n = base->words, w = base->wide->words;
	const uint32_t *a = in->a, *b = in->b;
	uint32_t *low = scratch, *high = low + w, *cross = high + w;

	/* This is the deepest frame of a pairing, so the sums borrow the room of `low`. */
	fe_add_loose(base, low, a, a + n);
	fe_add_loose(base, low + n, b, b + n);
	fe_mul_wide(base, cross, low, low + n);
	fe_mul_wide(base, low, a, b);
	fe_mul_wide(base, high, a + n, b + n);
	hashigo_quadratic_combine(f, r, low, high, cross);
}

void hashigo_quadratic_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			   const uint32_t *b)
{
	with_elements(f->base, 3 * WIDE_ELEMENTS, mul, f, r, &(struct operand_pair){a, b});
}

/* With v = a0 a1: ((a0 + a1)(a0 + N a1) - v - N v, 2v). */
SCRATCH_STEP(sqr, const struct hashigo_field *f, uint32_t *r, const uint32_t *a, uint32_t *scratch)
{
	const struct hashigo_field *base = f->base;
	const uint32_t *a0 = a, *a1 = a + base->words;
	uint32_t *r0 = r, *r1 = r + base->words;
	uint32_t *s = scratch, *t = s + base->words;

	combine_shifted(base, base->base->add, t, &(struct operand_pair){a0, a1}, s);
	fe_add_loose(base, s, a0, a1);
	fe_mul(base, r1, a0, a1);
	fe_mul(base, r0, s, t);
	combine_shifted(base, base->base->sub, r0, &(struct operand_pair){r0, r1}, s);
	fe_sub(base, r0, r0, r1);
	fe_add(base, r1, r1, r1);
}

void hashigo_quadratic_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	with_elements(f->base, 2, sqr, f, r, a);
}

/* (a0 - a1 x) / (a0^2 - N a1^2) */
SCRATCH_STEP(inv, const struct hashigo_field *f, uint32_t *r, const uint32_t *a, uint32_t *scratch)
{
	const struct hashigo_field *base = f->base;
	const size_t n = base->words;
	uint32_t *norm = scratch, *t = norm + n;

	fe_sqr(base, norm, a);
	fe_sqr(base, t, a + n);
	fe_times_nonresidue(base, t, t);
	fe_sub(base, norm, norm, t);
	fe_inv(base, norm, norm);
	hashigo_extension_scale(f, r, a, norm);
	hashigo_fe_negate(base, r + n, TRUE_MASK);
}

void hashigo_quadratic_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	with_elements(f->base, 2, inv, f, r, a);
}
