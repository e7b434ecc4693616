/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Division of public numbers modulo a prime p, by Bernstein and Yang's division steps. Unlike
 * safegcd.c it stops as soon as it is done, takes several dividends at once, and needs no constants
 * but -1/p. It also takes half the flash, which matters to a program that only verifies.
 *
 * The steps lead from (f, g) = (p, b) to (+-1, 0). For each dividend a, a pair (d, e) starts as
 * (0, a) and takes the same steps modulo p. Throughout, d = f a / b, so d ends as +-a / b.
 *
 * A number here has one more word than p, which is signed.
 */

#include <hashigo/yield.h>

#include "field/divide_var.h"

/* A digit is a word where one instruction multiplies two, and otherwise half a word. */
#ifdef HAS_LONG_MULTIPLY
typedef uint32_t digit_t;
typedef int64_t sum_t;
#define DIGIT_BITS 32
#else
typedef uint16_t __attribute__((may_alias)) digit_t;
typedef int32_t sum_t;
#define DIGIT_BITS 16
#endif

/* Where digit i of a number lies in memory. */
#define AT(i) ((i) ^ (DIGIT_BITS == 16 && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__))

/* The steps in a batch. Two bits are spare, so that a sum of three products fits. */
#define STEPS (DIGIT_BITS - 2)

/* What a batch does to one number of a pair (x, y), times 2^STEPS. |u| + |v| <= 2^STEPS. */
struct row {
	int32_t u, v;
};

struct batch {
	struct row rows[2];
	int zeta; /* the paper's -delta - 1/2 */
};

/* Finds the next batch from the lowest words of f and g. */
COMPACT
static OWN_FRAME void take_steps_var(struct batch *batch, uint32_t f, uint32_t g)
{
	struct row of_f = {1, 0}, of_g = {0, 1};
	int zeta = batch->zeta;

	for (int i = 0; i < STEPS; i++, zeta--, g /= 2) {
		if (g % 2 == 1) {
			const struct row was = of_g;

			if (zeta < 0) {
				of_g = (struct row){was.u - of_f.u, was.v - of_f.v};
				of_f = was;
				g -= f;
				f += g;
				zeta = ~zeta;
			} else {
				of_g = (struct row){was.u + of_f.u, was.v + of_f.v};
				g += f;
			}
		}
		of_f = (struct row){2 * of_f.u, 2 * of_f.v};
	}
	*batch = (struct batch){{of_f, of_g}, zeta};
}

/*
 * A core multiplies two signed numbers at once, but not a signed one by an unsigned one. So a whole
 * word is read less 2^31, which the row makes up for. Half a word is a signed number as it is.
 */
#define BIAS ((uint32_t)(DIGIT_BITS == 32) << 31)

static inline int32_t biased(digit_t digit)
{
	return (int32_t)(digit ^ BIAS);
}

/*
 * r = (u x + v y + m p) / 2^STEPS, where y follows x and m makes the division exact. For f and g it
 * is zero. The result exceeds x and y by at most p / 2 in size. Its top word is returned, and not
 * stored. r may be x or y.
 */
static OWN_FRAME uint32_t apply_row_var(const struct division *division, uint32_t *r,
					const uint32_t *x, const struct row *row)
{
	const size_t n = division->words;
	const uint32_t *y = x + n + 1;
	const digit_t *x_digits = (const digit_t *)x, *y_digits = (const digit_t *)y;
	const digit_t *p_digits = (const digit_t *)division->modulus;
	const int32_t u = row->u, v = row->v;
	const uint32_t low = (uint32_t)u * x[0] + (uint32_t)v * y[0];
	const int32_t m = (int32_t)(low * division->minus_inverse << (32 - STEPS)) >> (32 - STEPS);
	digit_t *out = (digit_t *)r;
	sum_t sum = 0;
	uint32_t below = 0;
	size_t i = 0;

	do {
		sum += (sum_t)(u + v + m) * BIAS;
		sum += (sum_t)u * biased(x_digits[AT(i)]);
		sum += (sum_t)v * biased(y_digits[AT(i)]);
		sum += (sum_t)m * biased(p_digits[AT(i)]);
		if (i > 0) {
			out[AT(i - 1)] = (digit_t)(below | (uint32_t)sum << 2);
		}
		below = (digit_t)sum >> STEPS;
		sum >>= DIGIT_BITS;
	} while (++i < n * (32 / DIGIT_BITS));
	sum += (sum_t)u * (int32_t)x[n] + (sum_t)v * (int32_t)y[n];
	out[AT(i - 1)] = (digit_t)(below | (uint32_t)sum << 2);
	return (uint32_t)(sum >> STEPS);
}

/* Makes a number from `words` words, and returns the room after it. */
COMPACT
static OWN_FRAME uint32_t *widen(uint32_t *r, const uint32_t *a, size_t words)
{
	hashigo_words_copy(r, a, words);
	return r + words + 1;
}

/* r = d mod p, or p less that. */
COMPACT
static IN_CALLERS_FRAME void finish_var(const struct division *division, uint32_t *r,
					const uint32_t *d, uint32_t negate)
{
	const size_t n = division->words;
	const uint32_t *p = division->modulus;
	int32_t top = (int32_t)d[n];

	hashigo_words_copy(r, d, n);
	while (top >= 0) {
		top -= (int32_t)hashigo_words_sub(r, r, p, TRUE_MASK, n);
	}
	while (top < 0) {
		top += (int32_t)hashigo_words_add(r, r, p, TRUE_MASK, n);
	}
	if (negate) {
		hashigo_words_sub(r, p, r, TRUE_MASK, n);
	}
}

static size_t scratch_words(const struct division *division)
{
	return 2U * (division->count + 1U) * (division->words + 1U);
}

/* The scratch holds (f, g), and then each (d, e). Until the end, the quotients' room is spare. */
COMPACT
SCRATCH_STEP(divide_var, const struct division *division, uint32_t *quotient,
	     const uint32_t *divisor, uint32_t *f)
{
	const size_t n = division->words;
	uint32_t *g = f + n + 1, *end;
	struct batch batch;

	hashigo_wipe(f, scratch_words(division) * sizeof(*f));
	end = widen(widen(f, division->modulus, n), divisor, n);
	for (size_t i = 0; i < division->count; i++) {
		end = widen(end + n + 1, division->dividends + i * n, n);
	}

	batch.zeta = -1;
	do {
		take_steps_var(&batch, f[0], g[0]);
		for (uint32_t *x = f; x != end; x += n + 1) {
			const uint32_t top = apply_row_var(division, quotient, x, &batch.rows[0]);

			x[2 * n + 1] = apply_row_var(division, x + n + 1, x, &batch.rows[1]);
			x[n] = top;
			x = widen(x, quotient, n);
		}
		hashigo_yield();
	} while (!hashigo_words_are_zero(g, n + 1));

	for (uint32_t *d = g + n + 1; d != end; d += 2 * (n + 1), quotient += n) {
		finish_var(division, quotient, d, f[n]);
	}
}

COMPACT
void hashigo_divide_var(const struct division *division, uint32_t *quotients,
			const uint32_t *divisor, const struct scratch_frame *frames)
{
	with_scratch(frames, scratch_words(division), divide_var, division, quotients, divisor);
}

/* In Montgomery's form, the inverse of a is R^2 / a. */
COMPACT
void hashigo_prime_inv_var(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct prime *p = f->prime;

	hashigo_divide_var(
		&(struct division){p->modulus, p->minus_inverse, p->r_squared, f->words, 1}, r, a,
		f->frames);
}
