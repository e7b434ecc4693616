/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The arithmetic of a signature in the small profile. ecdsa_sign.c does the rest.
 *
 * A product modulo the order n would be a second multiplier in flash. So s = (z + r d) / k is found
 * with sums and halvings alone, in a fixed number of rounds.
 */

#define USES_NO_GROUP_LAW

#include <hashigo/yield.h>

#include "base/carry.h"
#include "curve/compact.h"
#include "scheme/compact_schemes.h"

struct signing {
	struct machine machine;
	uint32_t *numbers;
};

/* r /= 2 mod n. One pass adds and shifts, since every round needs this. */
static OWN_FRAME void halve_mod(const struct machine *m, uint32_t *r)
{
	const uint32_t *n = m->at[ORDER], *last = r + m->words - 1, odd = mask_from_bit(r[0]);
	uint32_t carry = 0, word = add_with_carry(&carry, *r, *n & odd);

	while (r != last) {
		const uint32_t above = add_with_carry(&carry, r[1], *++n & odd);

		*r++ = word >> 1 | above << 31;
		word = above;
	}
	*r = word >> 1 | carry << 31;
}

/*
 * Under one mask, exchanges Z with T1, or X with J. Under the other, it then takes the second from
 * the first, and returns the borrow.
 */
static OWN_FRAME uint32_t swap_and_subtract(const struct machine *m, uint32_t swap,
					    uint32_t subtract, size_t r)
{
	uint32_t *to = m->at[r], *from = m->at[r - (Z - T1)], borrow = 0;
	const uint32_t *end = to + m->words;

	do {
		const uint32_t difference = (*to ^ *from) & swap, other = *from ^ difference;

		*to = sub_with_borrow(&borrow, *to ^ difference, other & subtract);
		*from++ = other;
	} while (++to != end);
	return borrow;
}

/* X = (X - J) / 2 mod n, with those two masks. */
static OWN_FRAME void step_cofactors(const struct machine *m, uint32_t swap, uint32_t subtract)
{
	const uint32_t borrow = swap_and_subtract(m, swap, subtract, X);

	hashigo_words_add(m->at[X], m->at[X], m->at[ORDER], mask_from_bit(borrow), m->words);
	halve_mod(m, m->at[X]);
	hashigo_yield();
}

/*
 * J = X / Z, by the binary form of Euclid's algorithm. Z and T1 start as the divisor and n, and X
 * and J are those two times the quotient. T1 stays odd. A round takes it from Z if that is odd,
 * after an exchange if Z is the smaller, and halves Z. That halves their product, so after twice
 * the order's length in rounds, Z is 0 and T1 is 1.
 */
static IN_CALLERS_FRAME void divide(const struct machine *m)
{
	hashigo_wipe(m->at[J], m->words * sizeof(uint32_t));
	hashigo_words_copy(m->at[T1], m->at[ORDER], m->words);
	for (size_t left = 2 * (size_t)m->curve->order.bits; left > 0; left--) {
		const uint32_t odd = mask_from_bit(m->at[Z][0]);
		const uint32_t swap = odd & hashigo_words_less(m->at[Z], m->at[T1], m->words);

		swap_and_subtract(m, swap, odd, Z);
		hashigo_words_halve(m->at[Z], 0, m->words);
		step_cofactors(m, swap, odd);
	}
}

static int sign(struct machine *m)
{
	const uint32_t *d = ((struct signing *)m)->numbers, *z = d + m->words;
	uint32_t *r = (uint32_t *)z + m->words, *k = r + m->words;

	machine_use_generator(m);
	m->at[T2] = r;
	hashigo_words_copy(m->at[J], k, m->words);
	hashigo_machine_multiply(m);
	hashigo_words_reduce_once(r, 0, m->at[ORDER], m->words);

	/* J now lies over k, and holds -d until the division. */
	hashigo_words_copy(m->at[X], z, m->words);
	hashigo_words_copy(m->at[Z], k, m->words);
	m->at[J] = k;
	hashigo_words_sub(k, m->at[ORDER], d, TRUE_MASK, m->words);

	/* Taking r bit by bit leaves (z + r d) / 2^bits, so the divisor is halved as often. */
	for (size_t i = 0; i < m->curve->order.bits; i++) {
		step_cofactors(m, 0, mask_from_bit(words_bit(r, i)));
		halve_mod(m, m->at[Z]);
	}
	divide(m);
	return 0;
}

OWN_FRAME void hashigo_compact_sign(const struct compact_curve *curve, uint32_t *numbers)
{
	struct signing call;

	call.machine.curve = curve;
	call.numbers = numbers;
	curve->run_task(&call.machine, sign);
}
