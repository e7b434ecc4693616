/* SPDX-License-Identifier: Apache-2.0 */

/* A pairing's target as a group. Costs are in products M of the twist's field. */

#include "pairing/sextic.h"
#include "pairing/target.h"

/* From this many squarings on, saving 2M on each pays for the inversion that decompresses. */
#define COMPRESSED_RUN 7

/* Differences cost less than sums. */
static OWN_FRAME void triple_minus_by_differences(const struct hashigo_field *f, uint32_t *g,
						  const uint32_t *s, uint32_t *t)
{
	fe_sub(f, t, g, s);
	fe_sub(f, g, s, t);
	fe_sub(f, g, g, t);
}

/* g = 3s - 2g. t is one element of scratch. */
static OWN_FRAME void triple_minus(const struct hashigo_field *f, uint32_t *g, const uint32_t *s,
				   uint32_t *t)
{
	if (f->triple_minus != NULL) {
		f->triple_minus(f, g, s, g);
	} else {
		triple_minus_by_differences(f, g, s, t);
	}
}

/* r = (a0^2 + N a1^2, a0^2 + a1^2 - (a0 + a1)^2). Three squares cost at most 2M. */
static void square_pair(const struct hashigo_field *f, uint32_t *r, const uint32_t *a0,
			const uint32_t *a1, uint32_t *scratch)
{
	if (f->square_pair != NULL) {
		f->square_pair(f, r, a0, a1);
		return;
	}

	const struct hashigo_field *wide = f->wide;
	uint32_t *low = scratch, *high = low + wide->words, *cross = high + wide->words;

	fe_add(f, r, a0, a1);
	fe_sqr_wide(f, cross, r);
	fe_sqr_wide(f, low, a0);
	fe_sqr_wide(f, high, a1);
	fe_sub(wide, cross, low, cross);
	fe_add(wide, cross, cross, high);
	fe_times_nonresidue(wide, high, high);
	fe_add(wide, low, low, high);
	fe_reduce(f, r, low);
	fe_reduce(f, r + f->words, cross);
}

/*
 * Granger and Scott's squaring in 6M. Karabina's leaves out g0 and g3, and takes 4M. This gives the
 * conjugate of the square, in which every coefficient has the form 3s - 2g.
 */
static void square(const struct hashigo_field *f, uint32_t *r, bool compressed, uint32_t *scratch)
{
	const size_t n = f->words;
	uint32_t *g0 = r, *g2 = g0 + n, *g4 = g2 + n, *g1 = g4 + n, *g3 = g1 + n, *g5 = g3 + n;
	uint32_t *b0 = scratch, *b1 = b0 + n, *c0 = b1 + n, *c1 = c0 + n, *rest = c1 + n;

	square_pair(f, b0, g1, g4, rest);
	square_pair(f, c0, g2, g5, rest);
	triple_minus(f, g2, b0, rest);
	triple_minus(f, g5, b1, rest);
	triple_minus(f, g4, c0, rest);
	fe_times_nonresidue(f, c0, c1);
	triple_minus(f, g1, c0, rest);

	if (!compressed) {
		square_pair(f, b0, g0, g3, rest);
		triple_minus(f, g0, b0, rest);
		triple_minus(f, g3, b1, rest);
	}
}

/*
 * g3 = (N g5^2 + 3 g2^2 - 2 g4) / 4 g1, or 2 g2 g5 / g4 if g1 is zero. If g4 is zero too the
 * element is 1, and the inverse of zero gives g3 = 0. Then g0 = N (2 g3^2 + g1 g5 - 3 g2 g4) + 1.
 */
static void decompress(const struct hashigo_field *f, uint32_t *r, uint32_t *scratch)
{
	const size_t n = f->words;
	uint32_t *g0 = r, *g2 = g0 + n, *g4 = g2 + n, *g1 = g4 + n, *g3 = g1 + n, *g5 = g3 + n;
	const uint32_t rare = fe_is_zero(f, g1);
	uint32_t *s = scratch, *t = s + n;

	/* The numerator is g5 times (N g5 or 2 g2), plus (3 g2^2 - 2 g4 or nothing). */
	fe_times_nonresidue(f, s, g5);
	fe_add(f, t, g2, g2);
	fe_select(f, s, t, rare);
	fe_mul(f, g0, s, g5);
	fe_sqr(f, s, g2);
	fe_copy(f, g3, g4);
	triple_minus(f, g3, s, t);
	fe_add(f, g3, g3, g0);
	fe_select(f, g3, g0, rare);

	fe_add(f, t, g1, g1);
	fe_add(f, t, t, t);
	fe_select(f, t, g4, rare);
	fe_inv(f, t, t);
	fe_mul(f, g3, g3, t);

	fe_sqr(f, s, g3);
	fe_mul(f, t, g2, g4);
	triple_minus(f, s, t, g0);
	fe_mul(f, g0, g1, g5);
	fe_sub(f, g0, g0, s);
	fe_times_nonresidue(f, g0, g0);
	fe_add(f, g0, g0, f->one);
}

SCRATCH_STEP(square_repeatedly, const struct hashigo_field *f, uint32_t *r,
	     const unsigned int *times, uint32_t *scratch)
{
	const size_t n = f->words;
	const bool compressed = *times >= COMPRESSED_RUN;

	for (unsigned int i = 0; i < *times; i++) {
		square(f, r, compressed, scratch);
	}
	if (compressed) {
		decompress(f, r, scratch);
	}

	/* Each square has conjugated r. Subtracting from zero takes half the time of `negate`. */
	if (*times % 2 == 1) {
		fe_zero(f, scratch);
		for (uint32_t *odd = r + 3 * n; odd != r + 6 * n; odd += n) {
			fe_sub(f, odd, scratch, odd);
		}
	}
}

static void twice(const struct hashigo_group *g, uint32_t *r, unsigned int times)
{
	const struct hashigo_field *f = twist_field(g->field);

	with_elements(f, f->square_pair != NULL ? 5 : 4 + 3 * WIDE_ELEMENTS, square_repeatedly, f,
		      r, &times);
}

static void identity(const struct hashigo_group *g, uint32_t *r)
{
	const struct hashigo_field *f = twist_field(g->field);

	fe_zero(g->field, r);
	fe_copy(f, r, f->one);
}

static uint32_t is_identity(const struct hashigo_group *g, const uint32_t *a)
{
	const struct hashigo_field *f = twist_field(g->field);

	return fe_equal(f, a, f->one) & hashigo_words_are_zero(a + f->words, g->words - f->words);
}

static void negate(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	hashigo_sextic_conjugate(g->field, r, mask);
}

const struct group_ops hashigo_cyclotomic_ops = {
	.identity = identity,
	.is_identity = is_identity,
	.negate = negate,
	.twice = twice,
	TARGET_OPS,
};
