/* SPDX-License-Identifier: Apache-2.0 */

#include "field/extension.h"
#include "field/odd_degree.h"

#define CUBIC_WORDS (3 * PRIME_MAX_WORDS)

static uint32_t prime_root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t square[PRIME_MAX_WORDS];

	hashigo_prime_sqrt(f, r, a);
	fe_sqr(f, square, r);
	return fe_equal(f, square, a);
}

const struct root_ops hashigo_prime_roots = {prime_root, prime_root, hashigo_prime_is_odd};

/*
 * Replaces the first coefficient of a norm by a root of that norm in Fp, and returns whether it
 * has one. The first coefficient of 1 is 1 or -1, by the basis, and a norm is a multiple of 1.
 */
static OWN_FRAME uint32_t take_root_of_norm(const struct hashigo_field *f, uint32_t *norm)
{
	uint32_t value[PRIME_MAX_WORDS];

	fe_mul(f->base, value, norm, f->one);
	return prime_root(f->base, norm, value);
}

/* The norm is a^(1 + p + p^2), so this costs one power in Fp. */
static uint32_t cubic_is_square(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	fe_copy(f, r, a);
	for (int i = 0; i < 2; i++) {
		f->frobenius(f, r, r);
		fe_mul(f, r, r, a);
	}
	return take_root_of_norm(f, r);
}

/*
 * With t = a^((p + p^2)/2), the norm is a t^2, and so (a t)^2 is a times the norm. The Frobenius
 * map supplies the factor p of t's exponent, which leaves a third of the usual length.
 */
static uint32_t cubic_root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct prime *p = f->base->prime;
	uint32_t t[CUBIC_WORDS];

	/* (p + 1)/2 is p without its lowest bit, and one more. */
	fe_copy(f, t, a);
	for (size_t i = p->bits - 2U; i > 0; i--) {
		fe_sqr(f, t, t);
		if (words_bit(p->modulus, i)) {
			fe_mul(f, t, t, a);
		}
	}
	fe_mul(f, t, t, a);
	f->frobenius(f, t, t);
	fe_mul(f, r, a, t);
	fe_mul(f, t, t, r);

	const uint32_t is_square = take_root_of_norm(f, t);

	fe_inv(f->base, t, t);
	hashigo_extension_scale(f, r, r, t);
	return is_square;
}

static uint32_t cubic_is_odd(const struct hashigo_field *f, const uint32_t *a)
{
	const struct hashigo_field *fp = f->base;
	uint32_t odd = 0;

	for (size_t i = 3; i-- > 0;) {
		const uint32_t *coefficient = a + i * fp->words;

		odd = hashigo_prime_is_odd(fp, coefficient) | (fe_is_zero(fp, coefficient) & odd);
	}
	return odd;
}

const struct root_ops hashigo_cubic_roots = {cubic_root, cubic_is_square, cubic_is_odd};
