/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/formulas.h>
#include <hashigo/yield.h>

#include "ladder/glv_var.h"
#include "ladder/naf.h"

static bool is_infinite_var(const struct hashigo_group *g, const uint32_t *entry)
{
	return hashigo_words_are_zero(entry, g->entry_words) != 0;
}

void hashigo_affine_double_var(const struct hashigo_group *g, uint32_t *r)
{
	if (!is_infinite_var(g, r)) {
		hashigo_fast_formulas(g)->affine_double(g, r);
	}
}

void hashigo_affine_add_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a, int sign)
{
	/* -(-r + a) needs no room for -a. */
	g->ops->negate(g, r, mask_from_bit(sign < 0));
	if (g->curve == NULL) {
		g->ops->add(g, r, a);
	} else if (is_infinite_var(g, r)) {
		hashigo_words_copy(r, a, g->entry_words);
	} else if (is_infinite_var(g, a) || fe_equal(g->field, r, a)) {
		hashigo_complete_formulas.affine_add(g, r, a);
	} else {
		hashigo_fast_formulas(g)->affine_add(g, r, a);
	}
	g->ops->negate(g, r, mask_from_bit(sign < 0));
}

/* The digits of k, each as long as k. The last takes whatever is left. */
static void split_var(uint32_t *digits, size_t count, const struct integer *k,
		      const struct integer *radix)
{
	const size_t n = k->words;
	uint32_t divisor[ORDER_MAX_WORDS];

	hashigo_wipe(divisor, sizeof(divisor));
	hashigo_words_copy(divisor, radix->word, radix->words);
	hashigo_words_copy(digits, k->word, n);

	for (uint32_t *rest = digits; rest != digits + (count - 1) * n; rest += n) {
		uint32_t *quotient = rest + n;

		/* Long division: the dividend shifts out as the quotient shifts in. */
		hashigo_words_copy(quotient, rest, n);
		hashigo_wipe(rest, n * sizeof(*rest));
		for (size_t i = 0; i < 32 * n; i++) {
			hashigo_words_add(rest, rest, rest, TRUE_MASK, n);
			rest[0] |= hashigo_words_add(quotient, quotient, quotient, TRUE_MASK, n);
			if (!hashigo_words_less(rest, divisor, n)) {
				hashigo_words_sub(rest, rest, divisor, TRUE_MASK, n);
				quotient[0] |= 1U;
			}
			hashigo_yield();
		}
	}
}

/* Adds a signed entry to a sum that is empty until `started`. */
static void take_var(const struct hashigo_group *g, uint32_t *r, bool *started,
		     const uint32_t *entry, int sign)
{
	if (*started) {
		hashigo_affine_add_var(g, r, entry, sign);
	} else {
		hashigo_words_copy(r, entry, g->entry_words);
		g->ops->negate(g, r, mask_from_bit(sign < 0));
	}
	*started = true;
}

static void finish_var(const struct hashigo_group *g, uint32_t *r, bool started)
{
	if (started) {
		g->ops->load_entry(g, r, r);
	} else {
		g->ops->identity(g, r);
	}
}

void hashigo_glv_naf_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *entries,
			 size_t count, const struct integer *k, const struct integer *radix)
{
	uint32_t digits[GLV_VAR_MAX_PARTS * ORDER_MAX_WORDS];
	bool started = false;

	split_var(digits, count, k, radix);
	for (size_t position = 32 * k->words; position-- > 0;) {
		if (started) {
			hashigo_affine_double_var(g, r);
		}
		for (size_t j = 0; j < count; j++) {
			int sign = hashigo_naf_digit(
				&(struct integer){digits + j * k->words, k->words}, position);

			if (sign != 0) {
				take_var(g, r, &started, entries + j * g->entry_words, sign);
			}
		}
		hashigo_yield();
	}
	finish_var(g, r, started);
}

/* Solinas's joint sparse form of two numbers of n words, well below 2^(32 n). Destroys them. */
static void recode_jsf_var(int8_t (*columns)[2], uint32_t *pair, size_t n)
{
	int carry[2] = {0, 0};

	for (size_t position = 0; position < 32 * n; position++) {
		const int low[2] = {(int)((pair[0] + (uint32_t)carry[0]) % 8),
				    (int)((pair[n] + (uint32_t)carry[1]) % 8)};

		for (size_t j = 0; j < 2; j++) {
			int digit = low[j] % 2 == 0 ? 0 : 2 - low[j] % 4;

			if ((low[j] == 3 || low[j] == 5) && low[1 - j] % 4 == 2) {
				digit = -digit;
			}
			carry[j] = 2 * carry[j] == 1 + digit ? 1 - carry[j] : carry[j];
			columns[position][j] = (int8_t)digit;
			hashigo_words_halve(pair + j * n, 0, n);
		}
		hashigo_yield();
	}
}

void hashigo_glv_jsf_var(const struct hashigo_group *g, uint32_t *r, uint32_t *entries,
			 const struct integer *k, const struct integer *radix)
{
	const size_t n = k->words, words = g->entry_words;
	const uint32_t *first = entries, *second = entries + words;
	uint32_t *sum = entries + 2 * words, *difference = sum + words;
	uint32_t digits[2 * ORDER_MAX_WORDS];
	int8_t columns[32 * ORDER_MAX_WORDS][2];
	bool started = false;

	split_var(digits, 2, k, radix);
	recode_jsf_var(columns, digits, n);
	hashigo_words_copy(sum, first, words);
	hashigo_affine_add_var(g, sum, second, 1);
	hashigo_words_copy(difference, first, words);
	hashigo_affine_add_var(g, difference, second, -1);

	for (size_t position = 32 * n; position-- > 0;) {
		const int8_t a = columns[position][0], b = columns[position][1];

		if (started) {
			hashigo_affine_double_var(g, r);
		}
		if (a != 0) {
			take_var(g, r, &started, b == 0 ? first : a == b ? sum : difference, a);
		} else if (b != 0) {
			take_var(g, r, &started, second, b);
		}
	}
	finish_var(g, r, started);
}
