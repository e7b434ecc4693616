/* SPDX-License-Identifier: Apache-2.0 */

/* The machine of the small profile, and its reading of public keys. */

#define USES_NO_GROUP_LAW

#include <hashigo/yield.h>

#include "curve/compact.h"

void hashigo_machine_start(struct machine *m, uint32_t *scratch)
{
	const struct compact_curve *curve = m->curve;
	const size_t words = curve->order.words;
	/* An integer, since the elements that a task does not use may lie beyond its scratch. */
	uintptr_t next = (uintptr_t)(scratch + 1);

	*scratch = 1;
	m->at[UNIT] = scratch;
	m->words = words;
	for (size_t i = 0; i < UNIT; i++, next += words * sizeof(*scratch)) {
		/* Without the barrier, the compiler writes the loop's body twice. */
		if (opaque((uint32_t)i) == MODULUS) {
			next = (uintptr_t)curve->constants; /* No step has one as its result. */
		}
		m->at[i] = (uint32_t *)next;
	}
}

/*
 * The element whose number lies in the step from that bit on. Where a pointer has 4 bytes, shifting
 * two bits less gives its offset at once, which GCC does not find by itself for Thumb-1.
 */
static inline uint32_t *element_in(const struct machine *m, uint32_t step, unsigned int lowest)
{
	const size_t times_4 = step >> (lowest - 2) & 31 << 2;

	return *(uint32_t *const *)((const char *)m->at + times_4 * (sizeof(m->at[0]) / 4));
}

void hashigo_machine_run(const struct machine *m, const uint16_t *program)
{
	const struct compact_curve *curve = m->curve;
	uint32_t step = *program;

	do {
		curve->operation[step & 3](curve->field, m->at[step >> 12], element_in(m, step, 7),
					   element_in(m, step, 2));
		step = *++program;
	} while (step != END);
	hashigo_yield();
}

/* The usual primes are mostly runs of ones, so four ones in a row share a product by T1^15. */
void hashigo_machine_power(const struct machine *m, const uint32_t *exponent, size_t dropped)
{
	/* clang-format off */
	enum { ZERO_BIT = 0, ONE_BIT = 2, FOUR_ONES = 5, START = 11 };
	static const uint16_t programs[] = {
		[ZERO_BIT] = SQR(T0, T0), END,
		[ONE_BIT] = SQR(T0, T0), MUL(T0, T0, T1), END,
		[FOUR_ONES] = SQR(T0, T0), SQR(T0, T0), SQR(T0, T0), SQR(T0, T0),
			MUL(T0, T0, T2), END,
		[START] = SQR(T2, T1), MUL(T2, T2, T1), SQR(T0, T2), SQR(T0, T0), MUL(T2, T2, T0),
			SET_ONE(T0), END,
	};
	/* clang-format on */
	size_t position = 32 * m->words, next = START;

	for (;;) {
		hashigo_machine_run(m, &programs[next]);
		if (position == dropped) {
			return;
		}
		position--;

		/* The next four bits. Those of the word below read as zeros. */
		const uint32_t window = exponent[position / 32] << (31 - position % 32) >> 28;

		next = window / 8 * ONE_BIT;
		if (window == 15 && position >= dropped + 3) {
			next = FOUR_ONES;
			position -= 3;
		}
	}
}

OWN_FRAME int hashigo_machine_compare_var(const struct machine *m, size_t a, size_t b)
{
	const uint32_t *left = m->at[a], *right = m->at[b];
	size_t i = m->words;

	do {
		i--;
		if (left[i] != right[i]) {
			return left[i] < right[i] ? -1 : 1;
		}
	} while (i != 0);
	return 0;
}

OWN_FRAME int hashigo_machine_is_nonzero_var(const struct machine *m, size_t a)
{
	return hashigo_machine_compare_var(m, a, ZERO);
}

void hashigo_machine_square_root_3_mod_4(struct machine *m)
{
	hashigo_machine_power(m, m->at[MODULUS], 2);
}

/* Tonelli-Shanks. X is PY^2 T1, and Y a root of unity. The orders of both halve in each round. */
void hashigo_machine_square_root_var(struct machine *m)
{
	static const uint16_t start[] = {COPY(PY, T0), SQR(X, T0), MUL(X, X, T1),
					 COPY(Y, ROOT_OF_UNITY), END};
	static const uint16_t take_x[] = {COPY(T0, X), END};
	static const uint16_t square[] = {SQR(T0, T0), END};
	static const uint16_t subtract_one[] = {SET_ONE(T2), SUB(T0, T0, T2), END};
	/* Where no correction is due, only the last step runs. */
	static const uint16_t correct[] = {MUL(PY, PY, Y), MUL(X, X, Y), MUL(X, X, Y), SQR(Y, Y),
					   END};
	static const uint16_t finish[] = {COPY(T0, PY), COPY(X, ZERO), COPY(Y, ZERO), END};
	const size_t twos = m->curve->two_adicity;

	/* The exponent is (q - 1) / 2, for p - 1 = q 2^twos. */
	hashigo_machine_power(m, m->at[MODULUS], twos + 1);
	hashigo_machine_run(m, start);
	for (size_t round = twos; round >= 2; round--) {
		hashigo_machine_run(m, take_x);
		for (size_t i = 2; i < round; i++) {
			hashigo_machine_run(m, square);
		}
		hashigo_machine_run(m, subtract_one);
		hashigo_machine_run(m,
				    hashigo_machine_is_nonzero_var(m, T0) ? correct : correct + 3);
	}
	hashigo_machine_run(m, finish);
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
	/* T2 is the root as an integer. */
	static const uint16_t take_root[] = {MUL(PY, T0, T1), MUL(T2, PY, UNIT), END};
	/* T1 becomes zero on the curve. */
	static const uint16_t check[] = {SUB(PY, ZERO, PY), SQR(T0, PY), SUB(T1, T1, T0), END};
	const size_t bytes = m->curve->field_bytes;
	size_t coordinates = 0;

	for (; len != 1; len -= bytes) {
		/* Without the barrier, the compiler writes what follows once for each length. */
		coordinates = opaque((uint32_t)coordinates + 1);
		if (coordinates > 2) {
			return HASHIGO_ERR_LENGTH;
		}
	}

	/* The prefix is twice the number of coordinates. If that is 1, it adds the low bit of y. */
	const uint32_t odd = read_once(in++) - 2 * (uint32_t)coordinates;

	if (odd > coordinates % 2) {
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
		hashigo_machine_run(m, take_root);
	}
	/* A root with the wrong low bit is negated. For a whole key, T2 is still zero. */
	hashigo_machine_run(m, check + ((m->at[T2][0] ^ odd ^ 1) & 1));
	return hashigo_machine_is_nonzero_var(m, T1) * HASHIGO_ERR_CURVE;
}
