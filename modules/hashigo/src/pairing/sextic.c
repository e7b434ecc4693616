/* SPDX-License-Identifier: Apache-2.0 */

#include "pairing/sextic.h"

void hashigo_sextic_conjugate(const struct hashigo_field *sextic, uint32_t *r, uint32_t mask)
{
	hashigo_fe_negate(sextic->base, r + sextic->base->words, mask);
}

/* r = a^q. */
static void power_q(const struct hashigo_group *gt, uint32_t *r, const uint32_t *a,
		    glv_map_fn *frobenius)
{
	fe_copy(gt->field, r, a);
	frobenius(gt, r, twist_field(gt->field)->degree);
}

SCRATCH_STEP(easy_part, const struct hashigo_group *gt, uint32_t *r, glv_map_fn *const *frobenius,
	     uint32_t *t)
{
	const struct hashigo_field *sextic = gt->field;

	fe_inv(sextic, t, r);
	hashigo_sextic_conjugate(sextic, r, TRUE_MASK);
	fe_mul(sextic, r, r, t);
	power_q(gt, t, r, *frobenius);
	fe_mul(sextic, r, r, t);
}

void hashigo_sextic_easy_part(const struct hashigo_group *gt, uint32_t *r, glv_map_fn *frobenius)
{
	with_elements(gt->field, 1, easy_part, gt, r, &frobenius);
}

uint32_t hashigo_sextic_is_cyclotomic(const struct hashigo_group *gt, const uint32_t *a,
				      glv_map_fn *frobenius, uint32_t *left, uint32_t *right)
{
	const struct hashigo_field *sextic = gt->field;

	power_q(gt, right, a, frobenius);
	power_q(gt, left, right, frobenius);
	fe_mul(sextic, left, left, a);
	return ~fe_is_zero(sextic, a) & fe_equal(sextic, left, right);
}

/* The wide product of an element of the cubic and one of F, and of v too if it is `shifted`. */
static void scale_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		       const uint32_t *b, bool shifted)
{
	for (size_t i = 0, from = shifted ? 2 : 0; i < 3; i++, from = from == 2 ? 0 : from + 1) {
		fe_mul_wide(f, r + i * f->wide->words, a + from * f->words, b);
	}
	if (shifted) {
		fe_times_nonresidue(f->wide, r, r);
	}
}

struct line {
	uint32_t *coefficients;
	bool multiplied;
};

/* Karatsuba over the cubic. With v = w^2 the line is l0 + (l1 + l3 v) w, or l3 + l1 v + l0 v w. */
SCRATCH_STEP(mul_line, const struct hashigo_field *sextic, uint32_t *r, const struct line *factor,
	     uint32_t *scratch)
{
	const struct hashigo_field *cubic = sextic->base, *f = cubic->base;
	const size_t n = f->words, w = cubic->wide->words;
	uint32_t *even = r, *odd = r + cubic->words;
	uint32_t *line = factor->coefficients, *linear = line + n;
	uint32_t *low = scratch, *high = low + w, *cross = high + w;

	if (factor->multiplied) {
		hashigo_cubic_mul_linear_wide(cubic, low, even, linear);
		scale_wide(f, high, odd, line, true);
		fe_add_loose(f, linear + n, linear + n, line);
	} else {
		scale_wide(f, low, even, line, false);
		hashigo_cubic_mul_linear_wide(cubic, high, odd, linear);
		fe_add_loose(f, linear, linear, line);
	}
	fe_add_loose(cubic, even, even, odd);
	hashigo_cubic_mul_linear_wide(cubic, cross, even, linear);
	hashigo_quadratic_combine(sextic, r, low, high, cross);
}

void hashigo_sextic_mul_line(const struct hashigo_field *sextic, uint32_t *r, uint32_t *line,
			     bool multiplied)
{
	with_elements(sextic->base, 3 * WIDE_ELEMENTS, mul_line, sextic, r,
		      &(struct line){line, multiplied});
}

/* The line is l0 + (l1 + l3 v) w, or N l0 + (l3 + l1 v) v w: times N, to spare dividing by it. */
void hashigo_sextic_mul_affine_line(const struct hashigo_field *sextic, uint32_t *r,
				    const uint32_t *l0, uint32_t *line, bool multiplied,
				    uint32_t *scratch)
{
	const struct hashigo_field *cubic = sextic->base, *f = cubic->base;
	const size_t n = f->words, half = cubic->words;
	uint32_t *product = scratch, *swapped = product + cubic->wide->words;

	hashigo_words_swap(line, line + n, mask_from_bit(multiplied), n);
	for (size_t i = 0; i <= half; i += half) {
		hashigo_cubic_mul_linear_wide(cubic, product, r + i, line);
		fe_reduce(cubic, swapped + half - i, product);
		if (multiplied) {
			fe_times_nonresidue(cubic, swapped + half - i, swapped + half - i);
		}
	}
	fe_times_nonresidue(cubic, swapped, swapped);

	for (size_t i = 0; i < sextic->words; i += n) {
		if (l0 != NULL) {
			hashigo_extension_scale(f, r + i, r + i, l0);
		}
		if (multiplied) {
			fe_times_nonresidue(f, r + i, r + i);
		}
	}
	fe_add(sextic, r, r, swapped);
}
