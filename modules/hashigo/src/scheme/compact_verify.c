/* SPDX-License-Identifier: Apache-2.0 */

/*
 * ECDSA's verification in the small profile. A signature is good if r is the x of (z G + r P) / s,
 * modulo n. Every value here is public.
 *
 * The sum is Jacobian, with Y holding twice the usual coordinate, which spares a halving. The two
 * scalars share their doublings.
 */

#define USES_NO_GROUP_LAW

#include <hashigo/yield.h>

#include "base/carry.h"
#include "curve/compact.h"
#include "scheme/ecdsa.h"

struct claim {
	struct machine machine;
	struct bytes public_key, digest;
	const uint8_t *signature;
};

/* Once the key is read, the places of these two constants point at the entry to add. */
enum {
	ENTRY_X = B,
	ENTRY_Y = ROOT_OF_UNITY
};

/* clang-format off */

/* It starts from the negative of the tangent's numerator, 3 X^2 + a Z^4, in T0. */
#define REST_OF_DOUBLING                                                                           \
	MUL(Z, Z, Y), SQR(Y, Y), MUL(T1, X, Y), SQR(X, T0), SUB(X, X, T1), SUB(X, X, T1),          \
	SUB(T1, X, T1), MUL(T1, T1, T0), SQR(Y, Y), SUB(Y, Y, T1), SUB(Y, T1, Y), END

const uint16_t hashigo_machine_doubling_for_a_minus_3[] = {
	SQR(T0, Z), SUB(T1, X, T0), SUB(T0, ZERO, T0), SUB(T0, X, T0), MUL(T1, T1, T0),
	SUB(T0, ZERO, T1), SUB(T0, T0, T1), SUB(T0, T0, T1), REST_OF_DOUBLING,
};

const uint16_t hashigo_machine_doubling[] = {
	SQR(T0, Z), SQR(T0, T0), MUL(T0, T0, A), SQR(T1, X),
	SUB(T0, ZERO, T0), SUB(T0, T0, T1), SUB(T0, T0, T1), SUB(T0, T0, T1), REST_OF_DOUBLING,
};

/* T1 = twice the entry's y, or the negative of that. */
static const uint16_t twice_y[][3] = {
	{SUB(T1, ZERO, ENTRY_Y), SUB(T1, ENTRY_Y, T1), END},
	{SUB(T1, ZERO, ENTRY_Y), SUB(T1, T1, ENTRY_Y), END},
};

static const uint16_t load_entry[] = {COPY(X, ENTRY_X), COPY(Y, T1), SET_ONE(Z), END};

/* (T0, T1) = the entry less the sum, on the sum's Z. */
static const uint16_t align[] = {
	SQR(T2, Z), MUL(T0, ENTRY_X, T2), MUL(T2, T2, Z), MUL(T1, T1, T2),
	SUB(T0, T0, X), SUB(T1, T1, Y),
	END,
};

/* Opposite points give Z = 0 by themselves. */
static const uint16_t chord[] = {
	SUB(T2, ZERO, T0), SUB(T2, T0, T2), MUL(Z, Z, T2),
	SQR(T2, T2), MUL(T0, T0, T2), MUL(T2, T2, X), MUL(Y, Y, T0),
	SQR(X, T1), SUB(X, X, T0), SUB(X, X, T2), SUB(X, X, T2),
	SUB(T2, T2, X), MUL(T2, T2, T1), SUB(T0, Y, T2), SUB(Y, T2, Y), SUB(Y, Y, T0),
	END,
};

/* clang-format on */

/* A verifier begins with its curve. */
static const struct hashigo_ecdsa_verifier *verifier_of(const struct machine *m)
{
	return (const struct hashigo_ecdsa_verifier *)m->curve;
}

static IN_CALLERS_FRAME void add_var(struct machine *m, const uint32_t *entry, bool subtract)
{
	const uint16_t *program = load_entry;

	m->at[ENTRY_X] = (uint32_t *)entry;
	m->at[ENTRY_Y] = (uint32_t *)entry + m->words;
	hashigo_machine_run(m, twice_y[subtract]);
	if (hashigo_machine_is_nonzero_var(m, Z)) {
		hashigo_machine_run(m, align);
		program = chord;
		if (!hashigo_machine_is_nonzero_var(m, T0) &&
		    !hashigo_machine_is_nonzero_var(m, T1)) {
			program = m->curve->by_a;
		}
	}
	hashigo_machine_run(m, program);
}

/*
 * Takes the scalar's next bit, and returns what it then still owes to the sum. That debt is counted
 * in eighths of its point, since bits are read three places ahead. P is added or subtracted from
 * 3/4 on, which happens at a third of the bits. G has 3 G beside it. So it waits unless the debt is
 * near one of those, from 7/8 to 5/4 or from 5/2 on, which leaves a quarter of the bits.
 */
static OWN_FRAME int take_bit_var(struct machine *m, size_t scalar, size_t position, int debt)
{
	const uint32_t *entry = m->at[PX];
	int payment = 8;

	debt = 2 * debt + (position >= 3 ? (int)words_bit(m->at[scalar], position - 3) : 0);

	const int size = debt < 0 ? ~debt : debt;

	if (size < 6) {
		return debt;
	}
	if (scalar == J) {
		entry = m->at[GX];
		if (size >= 20) {
			entry = verifier_of(m)->three_g;
			payment = 24;
		} else if (size < 7 || size >= 10) {
			return debt;
		}
	}
	add_var(m, entry, debt < 0);
	return debt < 0 ? debt + payment : debt - payment;
}

/* The sum, which starts at infinity, becomes J G + K P. */
static IN_CALLERS_FRAME void sum_multiples_var(struct machine *m)
{
	int debt_of_g = 0, debt_of_p = 0;

	for (size_t position = 32 * m->words + 3; position-- > 0;) {
		hashigo_machine_run(m, m->curve->by_a);
		debt_of_g = take_bit_var(m, J, position, debt_of_g);
		debt_of_p = take_bit_var(m, K, position, debt_of_p);
	}
}

/* r += a, or r -= a where the mask is true. Returns the carry, which is 0 after a borrow. */
static OWN_FRAME uint32_t add_or_subtract(const struct machine *m, size_t r, size_t a,
					  uint32_t mask)
{
	uint32_t *to = m->at[r], carry = mask & 1U;
	const uint32_t *from = m->at[a], *end = to + m->words;

	do {
		*to = add_with_carry(&carry, *to, *from++ ^ mask);
	} while (++to != end);
	return carry;
}

/* r -= a mod n. With n for a, it brings r from below 2 n to below n. */
static OWN_FRAME void subtract_mod_var(const struct machine *m, size_t r, size_t a)
{
	if (add_or_subtract(m, r, a, TRUE_MASK) == 0) {
		add_or_subtract(m, r, ORDER, 0);
	}
}

/*
 * J = X / Z and K = Y / Z, by the binary form of Euclid's algorithm. Its pair is Z and T1, which a
 * good key has left zero and which starts as n. The two elements after each are it times each
 * quotient. In the end Z, X and Y are zero, and T1 is 1. An exchange moves only the pointers.
 */
static IN_CALLERS_FRAME void divide_var(struct machine *m)
{
	int sign;

	add_or_subtract(m, T1, ORDER, 0);
	do {
		while (m->at[Z][0] % 2 == 0) {
			for (size_t i = Z; i <= Y; i++) {
				uint32_t *number = m->at[i], top = number[0] % 2;

				if (top != 0) {
					top = add_or_subtract(m, i, ORDER, 0);
				}
				hashigo_words_halve(number, top, m->words);
			}
			hashigo_yield();
		}
		sign = hashigo_machine_compare_var(m, Z, T1);
		for (size_t i = Z; i <= Y; i++) {
			if (sign < 0) {
				uint32_t *const smaller = m->at[i];

				m->at[i] = m->at[i + T1 - Z];
				m->at[i + T1 - Z] = smaller;
			}
			subtract_mod_var(m, i, i + T1 - Z);
		}
	} while (sign != 0);
}

/* Returns whether it is from 1 to the order less one. */
static OWN_FRAME bool load_number_var(const struct machine *m, size_t r, const uint8_t *in)
{
	hashigo_words_load(m->at[r], m->words, in, m->curve->order.bytes);
	return hashigo_machine_is_nonzero_var(m, r) && hashigo_machine_compare_var(m, r, ORDER) < 0;
}

static int verify_var(struct machine *m)
{
	/* To spare an inversion, it compares X with x Z^2 for x = r and x = r + n. */
	static const uint16_t compare[] = {SQR(T0, Z), MUL(T0, T0, LAST), MUL(T1, X, UNIT),
					   SUB(T0, T0, T1), END};
	struct claim *claim = (struct claim *)m;
	const struct order *n = &m->curve->order;
	const int status =
		hashigo_machine_load_point_var(m, claim->public_key.data, claim->public_key.len);

	if (status != 0) {
		return status;
	}
	/* r is read once: with one r in the sum and another in the comparison, anyone could sign.
	 */
	if (!load_number_var(m, LAST, claim->signature) ||
	    !load_number_var(m, Z, claim->signature + n->bytes)) {
		return HASHIGO_ERR_SIGNATURE;
	}
	load_leftmost_bits(n, m->at[X], claim->digest.data, claim->digest.len);
	subtract_mod_var(m, X, ORDER);
	add_or_subtract(m, Y, LAST, 0);
	divide_var(m);
	sum_multiples_var(m);

	while (hashigo_machine_is_nonzero_var(m, Z) &&
	       hashigo_machine_compare_var(m, LAST, MODULUS) < 0) {
		hashigo_machine_run(m, compare);
		if (!hashigo_machine_is_nonzero_var(m, T0)) {
			return 0;
		}
		if (add_or_subtract(m, LAST, ORDER, 0) != 0) {
			break;
		}
	}
	return HASHIGO_ERR_SIGNATURE;
}

int hashigo_ecdsa_verify(const struct hashigo_ecdsa_verifier *verifier, const uint8_t *public_key,
			 size_t public_len, const uint8_t *digest, size_t digest_len,
			 const uint8_t *signature, size_t signature_len)
{
	struct claim claim;

	if (signature_len != 2U * verifier->curve.order.bytes || !is_digest_length(digest_len)) {
		return HASHIGO_ERR_LENGTH;
	}
	claim.machine.curve = &verifier->curve;
	claim.public_key = (struct bytes){public_key, public_len};
	claim.digest = (struct bytes){digest, digest_len};
	claim.signature = signature;
	return verifier->curve.run_task(&claim.machine, verify_var);
}
