/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Tonelli-Shanks with a fixed schedule. With p - 1 = q 2^s it costs one power and s^2 / 2
 * squarings: 4,500 on P-224.
 */

#include <hashigo/yield.h>

#include "field/prime.h"

/* r = a^((q - 1) / 2). The exponent is the top of p. */
static IN_CALLERS_FRAME void power_of_odd_part(const struct hashigo_field *f, uint32_t *r,
					       const uint32_t *a)
{
	const struct prime *p = f->prime;

	fe_copy(f, r, a);
	for (size_t i = p->bits - 2U; i > p->two_adicity; i--) {
		fe_sqr(f, r, r);
		if (words_bit(p->modulus, i)) {
			fe_mul(f, r, r, a);
		}
		hashigo_yield();
	}
}

COMPACT
void hashigo_prime_sqrt_3_mod_4(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	power_of_odd_part(f, r, a);
	fe_mul(f, r, r, a);
}

COMPACT
void hashigo_prime_sqrt(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t excess[PRIME_MAX_WORDS]; /* r^2 / a, whose order halves in each round */
	uint32_t t[PRIME_MAX_WORDS], next_unity[PRIME_MAX_WORDS];
	const uint32_t *unity = f->prime->root_of_unity;

	power_of_odd_part(f, t, a);
	fe_mul(f, r, t, a);
	fe_mul(f, excess, r, t);

	for (unsigned int round = f->prime->two_adicity; round >= 2; round--) {
		fe_copy(f, t, excess);
		for (unsigned int i = 2; i < round; i++) {
			fe_sqr(f, t, t);
			hashigo_yield();
		}
		fe_sub(f, t, t, f->one);

		uint32_t correct = ~fe_is_zero(f, t);

		fe_mul(f, t, r, unity);
		fe_select(f, r, t, correct);
		fe_sqr(f, next_unity, unity);
		unity = next_unity;
		fe_mul(f, t, excess, unity);
		fe_select(f, excess, t, correct);
	}
}
