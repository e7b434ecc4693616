/* SPDX-License-Identifier: Apache-2.0 */

/* Writes k as the sum of m parts d_i phi^i, each about as long as p. They share their doublings. */

#include <hashigo/oef_paper.h>

#include "curve/subfield.h"
#include "ladder/base_phi.h"
#include "ladder/interleave.h"
#include "ladder/wnaf.h"

#define MAX_WIDTH 7

/*
 * Numbers here are in two's complement, in halfwords, so that no product is long. The constant-time
 * profile links no long multiply, not even for public values.
 */
#define MAX_HALVES 12

/* a = floor(a / p). Returns the remainder. */
static uint32_t divide(const struct oef *o, uint16_t *a, size_t halves)
{
	const unsigned int bits = o->bits;
	const uint32_t c = o->c, p = (1U << bits) - c;
	uint32_t rest = a[halves - 1] >> 15 ? p - 1 : 0;

	for (size_t i = halves; i-- > 0;) {
		/* The part above 2^bits falls short of the quotient by little. */
		uint32_t q = bits < 16 ? (rest << 16 | a[i]) >> bits : rest >> (bits - 16);

		rest = (rest << 16 | a[i]) - q * p;

		const uint32_t more = rest >> bits;

		q += more;
		rest -= more * p;
		if (rest >= p) {
			rest -= p;
			q++;
		}
		a[i] = (uint16_t)q;
	}
	return rest;
}

/* (a, b) = (b + trace q, -q), where q is a + round_up. Returns false if that is (0, 0). */
static bool step(uint16_t *a, uint16_t *b, size_t halves, uint32_t trace, uint32_t round_up)
{
	uint32_t sum = round_up * trace, negative = 1 - round_up, any = 0;

	for (size_t i = 0; i < halves; i++) {
		sum += b[i] + trace * a[i];
		negative += a[i] ^ 0xffffU;
		a[i] = (uint16_t)sum;
		b[i] = (uint16_t)negative;
		any |= a[i] | b[i];
		sum >>= 16;
		negative >>= 16;
	}
	return any != 0;
}

/* Whether it would fit one halfword fewer, with two bits to spare. */
static bool is_short(const uint16_t *a, size_t halves)
{
	const uint32_t top = (uint32_t)a[halves - 1] << 16 | a[halves - 2];

	return top + (1U << 13) < 1U << 14;
}

/* phi^m is 1, so digits m apart add up. No part gets more than three, each below p/2 in size. */
static OWN_FRAME void expand(const struct hashigo_group *g, int32_t *parts, const uint32_t *k)
{
	const struct oef *o = oef_of(g->field);
	const struct subfield_curve *curve = g->family;
	const uint32_t p = (1U << o->bits) - o->c;
	uint16_t a[MAX_HALVES], b[MAX_HALVES] = {0};
	size_t halves = MAX_HALVES;
	bool more = true;

	for (size_t i = 0; i < halves; i++) {
		a[i] = (uint16_t)(k[i / 2] >> 16 * (i % 2));
	}
	hashigo_wipe(parts, g->field->degree * sizeof(*parts));
	for (size_t i = 0; more; i = i + 1 < g->field->degree ? i + 1 : 0) {
		const uint32_t rest = divide(o, a, halves);
		const bool round_up = rest > p / 2;

		parts[i] += (int32_t)rest - (round_up ? (int32_t)p : 0);
		more = step(a, b, halves, curve->trace, round_up);
		while (halves > 2 && is_short(a, halves) && is_short(b, halves)) {
			halves--;
		}
	}
}

static int32_t median(const int32_t *parts, size_t m)
{
	int32_t best = INT32_MAX;

	for (size_t i = 0; i < m; i++) {
		size_t not_above = 0;

		for (size_t j = 0; j < m && parts[i] < best; j++) {
			not_above += parts[j] <= parts[i];
		}
		if (not_above > m / 2) {
			best = parts[i];
		}
	}
	return best;
}

void hashigo_base_phi_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			      const uint32_t *k, unsigned int w)
{
	const size_t m = g->field->degree, length = oef_of(g->field)->bits + 3U;
	int8_t digits[m * length];
	int32_t parts[m];

	expand(g, parts, k);

	/* The conjugates sum to infinity, so the parts may all move together, and one be zero. */
	const int32_t middle = median(parts, m);

	for (size_t i = 0; i < m; i++) {
		const uint32_t part = (uint32_t)(parts[i] - middle);

		hashigo_wnaf_var(digits + i * length, length, &part, 1, w);
	}
	hashigo_interleave_var(g, r, a,
			       &(struct interleaving){.digits = digits,
						      .parts = m,
						      .length = length,
						      .w = w,
						      .map = hashigo_subfield_map_entry});
}

void hashigo_base_two_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			      const uint32_t *k, unsigned int w)
{
	const size_t length = g->order->bits + 1U;
	int8_t digits[length];

	hashigo_wnaf_var(digits, length, k, g->order->words, w);
	hashigo_interleave_var(
		g, r, a,
		&(struct interleaving){.digits = digits, .parts = 1, .length = length, .w = w});
}

int hashigo_oef_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			const uint8_t *k, size_t k_len, unsigned int width, bool base_phi)
{
	uint32_t scalar[g->order->words];
	int status = 0;

	if (!is_oef(g->field) || (base_phi && !has_phi(g))) {
		status = HASHIGO_ERR_UNSUPPORTED;
	} else if (k_len != g->order->bytes) {
		status = HASHIGO_ERR_LENGTH;
	} else if (width < 2 || width > MAX_WIDTH) {
		status = HASHIGO_ERR_RANGE;
	} else {
		hashigo_group_take_operands(g, r, scalar, a, k);
		(base_phi ? hashigo_base_phi_mul_var : hashigo_base_two_mul_var)(g, r, r, scalar,
										 width);
	}
	return group_wipe_on_error(g, status, r);
}
