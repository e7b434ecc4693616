/* SPDX-License-Identifier: Apache-2.0 */

#include "field/roots.h"

#define WINDOW 4

/* r = a^((p - 3)/4), whose square is 1/a or -1/a. The exponent is p without its two low bits. */
static OWN_FRAME void inverse_root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const uint32_t *p = f->prime->modulus;
	uint32_t odd_powers[1 << (WINDOW - 1)][ROOT_PRIME_WORDS];

	fe_copy(f, odd_powers[0], a);
	fe_sqr(f, r, a);
	for (size_t i = 1; i < 1 << (WINDOW - 1); i++) {
		fe_mul(f, odd_powers[i], odd_powers[i - 1], r);
	}

	fe_copy(f, r, odd_powers[0]);
	for (size_t left = f->prime->bits - 1U; left > 2;) {
		size_t end = left < 2 + WINDOW ? 2 : left - WINDOW;
		uint32_t window = 0;

		/* One zero, or a window that starts and ends with a one. */
		while (end < left - 1 && !(words_bit(p, left - 1) && words_bit(p, end))) {
			end++;
		}
		while (left > end) {
			window = 2 * window + words_bit(p, --left);
			fe_sqr(f, r, r);
		}
		if (window != 0) {
			fe_mul(f, r, r, odd_powers[window / 2]);
		}
	}
}

/* Without a z, r is a root of -a if a has none. */
static uint32_t real_root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const struct nonsquare *z)
{
	uint32_t t[ROOT_PRIME_WORDS];

	inverse_root(f, r, a);
	fe_mul(f, r, r, a);
	fe_sqr(f, t, r);

	const uint32_t is_square = fe_equal(f, t, a);

	if (z != NULL) {
		fe_mul(f, t, r, z->root);
		fe_select(f, r, t, ~is_square);
	}
	return is_square;
}

/* With s a root of the norm, x^2 or -y^2 is (a0 + s)/2, and 2 x y = a1. */
static uint32_t complex_root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     const struct nonsquare *z)
{
	const struct hashigo_field *fp = f->base;
	const size_t n = fp->words;
	uint32_t *x = r, *y = r + n;
	uint32_t square[ROOT_FIELD_WORDS], s[ROOT_PRIME_WORDS];

	fe_sqr(fp, x, a);
	fe_sqr(fp, y, a + n);
	fe_add(fp, x, x, y);

	const uint32_t is_square = real_root(fp, s, x, z);

	fe_copy(f, square, a);
	if (z != NULL) {
		fe_mul(f, r, a, z->value);
		fe_select(f, square, r, ~is_square);
	}

	/* If a1 is zero, s may be -a0, and it is the other root that serves. */
	fe_add(fp, s, s, square);
	fe_half(fp, s, s);
	fe_select(fp, s, square, fe_is_zero(fp, s));

	inverse_root(fp, y, s);
	fe_mul(fp, x, y, s);
	fe_mul(fp, y, y, square + n);
	fe_half(fp, y, y);
	fe_sqr(fp, square, x);

	const uint32_t turn = ~fe_equal(fp, square, s);

	hashigo_fe_negate(fp, y, turn);
	hashigo_words_swap(x, y, turn, n);
	return is_square;
}

uint32_t hashigo_root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		      const struct nonsquare *z)
{
	return f->base == NULL ? real_root(f, r, a, z) : complex_root(f, r, a, z);
}

/* The parity of the first coefficient that is not zero, counting from the top or the bottom. */
static uint32_t parity(const struct hashigo_field *f, const uint32_t *a, bool from_top)
{
	if (f->base == NULL) {
		return hashigo_prime_is_odd(f, a);
	}

	const struct hashigo_field *fp = f->base;
	const uint32_t *first = from_top ? a + fp->words : a, *other = from_top ? a : a + fp->words;

	return hashigo_prime_is_odd(fp, first) |
	       (fe_is_zero(fp, first) & hashigo_prime_is_odd(fp, other));
}

uint32_t hashigo_root_is_odd(const struct hashigo_field *f, const uint32_t *a)
{
	return parity(f, a, false);
}

/* Doubling gives an odd number just when it passes p. */
uint32_t hashigo_root_is_larger(const struct hashigo_field *f, const uint32_t *a)
{
	uint32_t twice[ROOT_FIELD_WORDS];

	fe_add(f, twice, a, a);
	return parity(f, twice, true);
}
