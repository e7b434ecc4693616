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

/* All ones if the element has that weight. The weight of a secret element is secret too. */
static uint32_t has_weight(const uint32_t *a, size_t weight)
{
	return mask_if_zero(a[AT_WEIGHT] ^ (uint32_t)weight);
}

static fp2 masked(fp2 a, uint32_t mask)
{
	return fp2_of((uint32_t)a & mask, (uint32_t)(a >> 32) & mask);
}

/*
 * u_j takes delta^(2 (weight - j)) and v_j takes delta^(7 - 2j), both after conjugation: 6M.
 * Coefficients from the weight on are zero, so any factor suits them.
 */
static void psi(const struct genus3 *curve, uint32_t *r)
{
	const uint32_t one = has_weight(r, 1), two = has_weight(r, 2), three = has_weight(r, 3);
	const fp2 *delta = curve->delta;
	const fp2 factors[3] = {
		masked(delta[2], one) | masked(delta[4], two) | masked(delta[6], three),
		masked(delta[2], two) | masked(delta[4], three),
		delta[2],
	};

	for (size_t j = 0; j < 3; j++) {
		uint32_t *u = r + AT_U + 2 * j, *v = r + AT_V + 2 * j;

		fp2_store(u, fp2_mul(fp2_conjugate(fp2_load(u)), factors[j]));
		fp2_store(v, fp2_mul(fp2_conjugate(fp2_load(v)), delta[7 - 2 * j]));
	}
}

void hashigo_genus3_psi(const struct hashigo_group *g, uint32_t *r, unsigned int power)
{
	if (power % 2 == 1) {
		psi(g->family, r);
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

/* Writes all six places whatever the weight, with zeros past the end of the encoding. */
static size_t encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	out[0] = (uint8_t)a[AT_WEIGHT];
	for (size_t i = 0; i < 6; i++) {
		uint32_t coefficient[2] = {0, 0};

		for (size_t weight = i / 2 + 1; weight <= 3; weight++) {
			hashigo_words_select(coefficient, a + place_of(i, weight),
					     has_weight(a, weight), 2);
		}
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
