/* SPDX-License-Identifier: Apache-2.0 */

/* The group: its choice between the explicit formulas and Cantor's algorithm, and its encoding. */

#include <hashigo/yield.h>

#include "curve/genus3.h"

#define COEFFICIENT_BYTES 8

static uint32_t is_identity(const struct hashigo_group *g, const uint32_t *a)
{
	(void)g;
	return mask_if_zero(a[AT_WEIGHT]);
}

static void negate(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	(void)g;
	for (size_t i = AT_V; i < AT_WEIGHT; i++) {
		r[i] = sub31(r[i] & ~mask, r[i] & mask);
	}
}

static void twice(const struct hashigo_group *g, uint32_t *r, unsigned int times)
{
	while (times-- > 0) {
		if (r[AT_WEIGHT] != 3 || !hashigo_genus3_double(g->family, r)) {
			hashigo_cantor_add_var(g->family, r, r);
		}
		hashigo_yield();
	}
}

static void add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	if (r[AT_WEIGHT] != 3 || a[AT_WEIGHT] != 3 || !hashigo_genus3_add(g->family, r, a)) {
		hashigo_cantor_add_var(g->family, r, a);
	}
}

/* a where the mask is true, and otherwise b. The weight of a secret element is secret too. */
static IN_CALLERS_FRAME fp2 choose(uint32_t mask, fp2 a, fp2 b)
{
	return b ^ fp2_of((uint32_t)(a ^ b) & mask, (uint32_t)((a ^ b) >> 32) & mask);
}

static IN_CALLERS_FRAME void conjugate_times(uint32_t *coefficient, fp2 factor)
{
	fp2_store(coefficient, fp2_mul(fp2_conjugate(fp2_load(coefficient)), factor));
}

/*
 * u_j takes delta^(2 (weight - j)) and v_j takes delta^(7 - 2j), both after conjugation: 6M.
 * Coefficients from the weight on are zero, so any factor suits them.
 */
static void psi(const fp2 *delta, uint32_t *r)
{
	const uint32_t odd = mask_from_bit(r[AT_WEIGHT]),
		       over_one = mask_from_bit(r[AT_WEIGHT] >> 1);

	conjugate_times(r + AT_U, choose(over_one, choose(odd, delta[6], delta[4]), delta[2]));
	conjugate_times(r + AT_U + 2, choose(odd, delta[4], delta[2]));
	conjugate_times(r + AT_U + 4, delta[2]);
	for (size_t j = 0; j < 3; j++) {
		conjugate_times(r + AT_V + 2 * j, delta[7 - 2 * j]);
	}
}

void hashigo_genus3_psi(const struct hashigo_group *g, uint32_t *r, unsigned int power)
{
	const struct genus3 *curve = g->family;

	if (power % 2 == 1) {
		psi(curve->delta, r);
	}
	if (power % 4 >= 2) {
		negate(g, r, TRUE_MASK);
	}
}

/* Returns a mask: whether u divides f - v^2. */
static uint32_t is_divisor(const struct genus3 *curve, const uint32_t *a)
{
	const size_t weight = a[AT_WEIGHT];
	fp2 rest[8] = {[7] = 1}, any = 0;

	for (size_t i = 0; i < 6; i++) {
		rest[i] = curve->f[i];
	}
	for (size_t i = 0; i < weight; i++) {
		for (size_t j = 0; j < weight; j++) {
			rest[i + j] = fp2_sub(rest[i + j], fp2_mul(fp2_load(a + AT_V + 2 * i),
								   fp2_load(a + AT_V + 2 * j)));
		}
	}
	for (size_t shift = 8 - weight; shift-- > 0;) {
		for (size_t j = 0; j < weight; j++) {
			rest[shift + j] =
				fp2_sub(rest[shift + j],
					fp2_mul(rest[shift + weight], fp2_load(a + AT_U + 2 * j)));
		}
	}
	for (size_t j = 0; j < weight; j++) {
		any |= rest[j];
	}
	return mask_if_zero((uint32_t)(any | any >> 32));
}

/* Where the coefficient of that place in an encoding lies. */
static size_t place_of(size_t index, size_t weight)
{
	return index < weight ? AT_U + 2 * index : AT_V + 2 * (index - weight);
}

static int decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	const size_t weight = len / (2 * COEFFICIENT_BYTES);

	hashigo_group_zero(g, r);
	if (weight > 3 || len % (2 * COEFFICIENT_BYTES) != 1) {
		return HASHIGO_ERR_LENGTH;
	}

	int status = require(0, mask_if_zero(in[0] ^ (uint32_t)weight), HASHIGO_ERR_FORMAT);

	r[AT_WEIGHT] = (uint32_t)weight;
	for (size_t i = 0; i < 2 * weight; i++) {
		status = require(status,
				 g->field->decode(g->field, r + place_of(i, weight),
						  in + 1 + COEFFICIENT_BYTES * i),
				 HASHIGO_ERR_RANGE);
	}
	return require(status, is_divisor(g->family, r), HASHIGO_ERR_CURVE);
}

/* What an encoding of that weight has in that place, or zero past its end. */
static IN_CALLERS_FRAME fp2 at_place(const uint32_t *a, size_t index, size_t weight)
{
	return index < 2 * weight ? fp2_load(a + place_of(index, weight)) : 0;
}

/* Writes all six places, by the same steps for every weight. */
static size_t encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	const uint32_t odd = mask_from_bit(a[AT_WEIGHT]),
		       over_one = mask_from_bit(a[AT_WEIGHT] >> 1);

	out[0] = (uint8_t)a[AT_WEIGHT];
	for (size_t i = 0; i < 6; i++) {
		const fp2 of_two_or_three = choose(odd, at_place(a, i, 3), at_place(a, i, 2));
		uint32_t coefficient[2];

		/* The identity's coefficients are zeros, so it may pass for weight 1. */
		fp2_store(coefficient, choose(over_one, of_two_or_three, at_place(a, i, 1)));
		g->field->encode(g->field, out + 1 + COEFFICIENT_BYTES * i, coefficient);
	}
	return 1 + 2 * (size_t)a[AT_WEIGHT] * COEFFICIENT_BYTES;
}

const struct group_ops hashigo_genus3_ops = {
	.identity = hashigo_group_zero,
	.is_identity = is_identity,
	.negate = negate,
	.twice = twice,
	.add = add,
	.odd_multiples = hashigo_group_odd_multiples,
	.load_entry = group_copy,
	.to_entry = group_copy,
	.add_entry = add,
	.add_entry_to_any = hashigo_group_add_entry_to_any,
	.decode = decode,
	.encode = encode,
};
