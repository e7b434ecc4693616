/* SPDX-License-Identifier: Apache-2.0 */

/* The arithmetic of a signature in the small profile. ecdsa_sign.c does the rest. */

#define USES_NO_GROUP_LAW

#include <hashigo/yield.h>

#include "base/carry.h"
#include "scheme/compact_division.h"
#include "scheme/compact_schemes.h"

struct signing {
	struct machine machine;
	uint32_t *numbers;
};

enum number {
	KEY,
	DIGEST,
	FIRST_HALF,
	NONCE
};

static inline uint32_t *number(const struct machine *m, enum number which)
{
	return ((const struct signing *)m)->numbers + which * m->words;
}

/* Finishes a subtraction modulo n. */
static OWN_FRAME void add_order_if(const struct machine *m, uint32_t *r, uint32_t borrow)
{
	hashigo_machine_add(m, r, m->at[ORDER], mask_from_bit(borrow));
}

/*
 * Under one mask, exchanges r and a. Under the other, it then takes a from r, and returns the
 * borrow.
 */
static OWN_FRAME uint32_t swap_and_subtract(uint32_t *r, uint32_t *a, uint32_t swap,
					    uint32_t subtract, size_t words)
{
	const uint32_t *end = r + words;
	uint32_t borrow = 0;

	do {
		const uint32_t difference = (*r ^ *a) & swap, other = *a ^ difference;

		*r = sub_with_borrow(&borrow, *r ^ difference, other & subtract);
		*a++ = other;
	} while (++r != end);
	return borrow;
}

/* X = (X - J) / 2 mod n, with those two masks. */
static OWN_FRAME void step_cofactors(const struct machine *m, uint32_t swap, uint32_t subtract)
{
	uint32_t *x = m->at[X];

	add_order_if(m, x, swap_and_subtract(x, m->at[J], swap, subtract, m->words));
	hashigo_machine_halve_mod(m, x);
	hashigo_yield();
}

/* J = X / Z. Every round halves the pair's product, so twice the order's length is enough. */
static IN_CALLERS_FRAME void divide(const struct machine *m)
{
	uint32_t *z = m->at[Z], *odd_one = m->at[T1];

	hashigo_wipe(m->at[J], m->words * sizeof(uint32_t));
	add_order_if(m, odd_one, 1);
	for (size_t left = 2 * (size_t)m->curve->order.bits; left > 0; left--) {
		const uint32_t odd = mask_from_bit(z[0]);
		const uint32_t swap = odd & hashigo_words_less(z, odd_one, m->words);

		swap_and_subtract(z, odd_one, swap, odd, m->words);
		hashigo_words_halve(z, 0, m->words);
		step_cofactors(m, swap, odd);
	}
}

static int find_r(struct machine *m)
{
	machine_use_generator(m);
	hashigo_words_copy(m->at[J], number(m, NONCE), m->words);
	hashigo_machine_multiply(m);
	hashigo_words_copy(number(m, FIRST_HALF), m->at[T2], m->words);
	hashigo_words_reduce_once(number(m, FIRST_HALF), 0, m->at[ORDER], m->words);
	return 0;
}

/*
 * The product is taken bit by bit, which leaves (z + r d) / 2^bits, so k is halved as often. J lies
 * over the caller's k, and holds -d until the division.
 */
static int find_s(struct machine *m)
{
	hashigo_words_copy(m->at[X], number(m, DIGEST), m->words);
	hashigo_words_copy(m->at[Z], number(m, NONCE), m->words);
	m->at[J] = number(m, NONCE);
	hashigo_words_sub(m->at[J], m->at[ORDER], number(m, KEY), TRUE_MASK, m->words);
	for (size_t i = 0; i < m->curve->order.bits; i++) {
		step_cofactors(m, 0, mask_from_bit(words_bit(number(m, FIRST_HALF), i)));
		hashigo_machine_halve_mod(m, m->at[Z]);
	}
	divide(m);
	return 0;
}

OWN_FRAME void hashigo_compact_sign(const struct compact_curve *curve, uint32_t *numbers)
{
	struct signing call;

	call.machine.curve = curve;
	call.numbers = numbers;
	curve->run_task(&call.machine, find_r);
	curve->run_task(&call.machine, find_s);
}
