/* SPDX-License-Identifier: Apache-2.0 */

/* The machine of the small profile, and its reading of public keys. */

#define USES_NO_GROUP_LAW

#include <hashigo/yield.h>

#include "base/carry.h"
#include "curve/compact.h"

void hashigo_machine_start(struct machine *m, uint32_t *scratch)
{
	/* An integer, since the elements that a task does not use may lie beyond its scratch. */
	uintptr_t next = (uintptr_t)(scratch + 1);

	*scratch = 1;
	m->at[UNIT] = scratch;
	m->words = m->curve->order.words;
	for (size_t i = 0; i < UNIT; i++) {
		m->at[i] = (uint32_t *)next;
		/* No program has a constant as its result. */
		next = i == LAST ? (uintptr_t)m->curve->constants
				 : next + m->words * sizeof(*scratch);
	}
}

void hashigo_machine_run(const struct machine *m, const uint16_t *program)
{
	const struct compact_curve *curve = m->curve;
	uint32_t *const *at = m->at;
	uint32_t step = *program;

	do {
		curve->operation[step >> 15](curve->field, at[step >> 10 & 31], at[step >> 5 & 31],
					     at[step & 31]);
		step = *++program;
	} while (step != END);
	hashigo_yield();
}

void hashigo_machine_power(const struct machine *m, enum element exponent, size_t dropped)
{
	/* One for each pair of bits. The last is the start, which makes T2 the cube. */
	static const uint16_t programs[][4] = {
		{MUL(T0, T0, T0), MUL(T0, T0, T0), END},
		{MUL(T0, T0, T0), MUL(T0, T0, T0), MUL(T0, T0, T1), END},
		{MUL(T0, T0, T0), MUL(T0, T0, T1), MUL(T0, T0, T0), END},
		{MUL(T0, T0, T0), MUL(T0, T0, T0), MUL(T0, T0, T2), END},
		{SET_ONE(T0), MUL(T2, T1, T1), MUL(T2, T2, T1), END},
	};
	size_t position = 32 * m->words, next = 4;

	for (;;) {
		hashigo_machine_run(m, programs[next]);
		if (position == dropped) {
			return;
		}
		position -= 2;
		next = m->at[exponent][position / 32] >> position % 32 & 3;
	}
}

uint32_t hashigo_machine_add(const struct machine *m, uint32_t *r, const uint32_t *a, uint32_t mask)
{
	const uint32_t *end = r + m->words;
	uint32_t carry = 0;

	do {
		*r = add_with_carry(&carry, *r, opaque(*a++ & mask));
	} while (++r != end);
	return carry;
}

int hashigo_machine_compare_var(const struct machine *m, enum element a, enum element b)
{
	for (size_t i = m->words; i-- > 0;) {
		if (m->at[a][i] != m->at[b][i]) {
			return m->at[a][i] < m->at[b][i] ? -1 : 1;
		}
	}
	return 0;
}

void hashigo_machine_square_root_3_mod_4(struct machine *m)
{
	static const uint16_t finish[] = {MUL(PY, T0, T1), END};

	hashigo_machine_power(m, MODULUS, 2);
	hashigo_machine_run(m, finish);
}

/* Tonelli-Shanks. X is PY^2 / T1, and Y a root of unity. The orders of both halve in each round. */
void hashigo_machine_square_root_var(struct machine *m)
{
	static const uint16_t start[] = {MUL(PY, T0, T1), MUL(X, PY, T0), COPY(Y, ROOT_OF_UNITY),
					 END};
	static const uint16_t take_x[] = {COPY(T0, X), END};
	static const uint16_t square[] = {MUL(T0, T0, T0), END};
	static const uint16_t times_t1[] = {MUL(T0, T0, T1), END};
	static const uint16_t subtract_one[] = {SET_ONE(T2), SUB(T0, T0, T2), END};
	/* Where no correction is due, only the last step runs. */
	static const uint16_t correct[] = {MUL(PY, PY, Y), MUL(X, X, Y), MUL(X, X, Y), MUL(Y, Y, Y),
					   END};
	static const uint16_t clear[] = {COPY(X, ZERO), COPY(Y, ZERO), END};
	const size_t twos = m->curve->two_adicity;

	/* The exponent is (q - 1) / 2, for p - 1 = q 2^twos. Its last bit may be left over. */
	hashigo_machine_power(m, MODULUS, (twos + 2) & ~(size_t)1);
	if (twos % 2 == 0) {
		hashigo_machine_run(m, square);
		if (words_bit(m->at[MODULUS], twos + 1)) {
			hashigo_machine_run(m, times_t1);
		}
	}
	hashigo_machine_run(m, start);
	for (size_t round = twos; round >= 2; round--) {
		hashigo_machine_run(m, take_x);
		for (size_t i = 2; i < round; i++) {
			hashigo_machine_run(m, square);
		}
		hashigo_machine_run(m, subtract_one);
		hashigo_machine_run(m, machine_is_zero_var(m, T0) ? correct + 3 : correct);
	}
	hashigo_machine_run(m, clear);
}

int hashigo_machine_load_point_var(struct machine *m, const uint8_t *in, size_t len)
{
	/* clang-format off */
	/* T1 = x (x^2 + a) + b */
	static const uint16_t equation[] = {
		MUL(PX, PX, R_SQUARED), MUL(PY, PY, R_SQUARED),
		SUB(T0, ZERO, PX), MUL(T1, T0, PX), SUB(T1, A, T1), MUL(T1, T1, T0), SUB(T1, B, T1),
		END,
	};
	/* clang-format on */
	/* T1 becomes zero on the curve, and T2 is y as an integer. */
	static const uint16_t check[] = {MUL(T0, PY, PY), SUB(T1, T1, T0), MUL(T2, PY, UNIT), END};
	static const uint16_t negate[] = {SUB(PY, ZERO, PY), END};
	const size_t bytes = m->curve->field_bytes;
	const size_t coordinates = len == 1 + 2 * bytes ? 2 : len == 1 + bytes;

	if (coordinates == 0 && len != 1) {
		return HASHIGO_ERR_LENGTH;
	}

	/* The prefix is twice the number of coordinates. Where that is 1, it adds the low bit of y.
	 */
	const uint32_t prefix = read_once(in++);

	if ((prefix | coordinates % 2) != (2 * coordinates | coordinates % 2)) {
		return HASHIGO_ERR_FORMAT;
	}
	if (coordinates == 0) {
		return HASHIGO_ERR_IDENTITY;
	}
	for (size_t i = PX; i < PX + coordinates; i++, in += bytes) {
		hashigo_words_load(m->at[i], m->words, in, bytes);
		if (hashigo_machine_compare_var(m, i, MODULUS) >= 0) {
			return HASHIGO_ERR_RANGE;
		}
	}
	hashigo_machine_run(m, equation);
	if (coordinates == 1) {
		m->curve->square_root_var(m);
	}
	hashigo_machine_run(m, check);
	if (((m->at[T2][0] ^ prefix) & coordinates) % 2 == 1) {
		hashigo_machine_run(m, negate);
	}
	return hashigo_declassify(machine_is_zero_var(m, T1) ? 0 : HASHIGO_ERR_CURVE);
}
