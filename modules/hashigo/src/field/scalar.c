/* SPDX-License-Identifier: Apache-2.0 */

#include "field/scalar.h"

static uint32_t digit(const uint32_t *a, size_t i)
{
	return (uint16_t)(a[i / 2] >> (16 * (i % 2)));
}

/* t += a x, for a of n words and a digit x. The sum fits 2n + 2 digits. */
static void add_row(uint16_t *t, const uint32_t *a, uint32_t x, size_t n)
{
	uint32_t sum = 0;

	for (const uint32_t *end = a + n; a != end; a++, t += 2) {
		sum = (sum >> 16) + t[0] + mul_halves(*a & UINT16_MAX, x);
		t[0] = (uint16_t)sum;
		sum = (sum >> 16) + t[1] + mul_halves(*a >> 16, x);
		t[1] = (uint16_t)sum;
	}
	sum = (sum >> 16) + t[0];
	t[0] = (uint16_t)sum;
	t[1] += (uint16_t)(sum >> 16);
}

void hashigo_scalar_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			const uint32_t *b)
{
	const struct prime *p = f->prime;
	const size_t n = f->words;
	uint16_t sum[4 * ORDER_MAX_WORDS + 1];
	uint16_t *t = sum;

	hashigo_wipe(sum, (4 * n + 1) * sizeof(*sum));
	for (size_t i = 0; i < 2 * n; i++, t++) {
		add_row(t, b, digit(a, i), n);
		add_row(t, p->modulus, (uint16_t)mul_low16(*t, p->minus_inverse), n);
	}
	for (size_t i = 0; i < n; i++, t += 2) {
		r[i] = opaque(t[0] | (uint32_t)t[1] << 16); /* or the compiler links memcpy() */
	}
	hashigo_words_reduce_once(r, *t, p->modulus, n);
}

void hashigo_scalar_lower(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	fe_zero(f, r);
	r[0] = 1;
	hashigo_scalar_mul(f, r, a, r);
}
