/* SPDX-License-Identifier: Apache-2.0 */

#include "ladder/running_sum.h"
#include "ladder/skew.h"
#include "ladder/sliding.h"
#include "ladder/wnaf.h"

static const struct glv *glv_of(const struct hashigo_group *g)
{
	return (const struct glv *)g->ladder;
}

/* The bits of the size of k, with its sign. */
static void recode_binary_var(int8_t *digits, size_t length, const uint32_t *k, size_t words)
{
	const bool negative = k[words - 1] >> 31;
	bool past_lowest = false;

	for (size_t i = 0; i < length; i++) {
		const bool set = signed_bits_var(k, words, i) % 2;

		/* Negation flips every bit above the lowest one that is set. */
		digits[i] = (int8_t)(set == (negative && past_lowest) ? 0 : negative ? -1 : 1);
		past_lowest |= set;
	}
}

/* The colexicographically minimal representation: the fewest columns that are not zero. */
static void recode_cmr_var(int8_t *digits, size_t length, const uint32_t *halves, size_t words,
			   unsigned int w)
{
	const uint32_t h = (1U << w) / 2;
	int carry[2] = {0, 0};

	for (size_t position = 0; position < length; position++) {
		uint32_t bits[2], low[2], high[2];
		bool prefer_even = true;

		for (size_t j = 0; j < 2; j++) {
			bits[j] = signed_bits_var(halves + j * words, words, position);
			low[j] = (bits[j] + (uint32_t)carry[j]) & (h - 1);
			high[j] = (bits[j] + (uint32_t)carry[j]) >> (w - 1) & (h - 1);
			prefer_even &= low[j] != 0 || high[j] % 2 == 0;
		}
		for (size_t j = 0; j < 2; j++) {
			int digit = (low[0] | low[1]) % 2 == 0 ? 0 : (int)low[j];

			if (digit != 0 && (prefer_even ? high[j] % 2 == 1 : high[j] == 0)) {
				digit -= (int)h;
			}
			digits[j * length + position] = (int8_t)digit;
			carry[j] = ((int)(bits[j] % 2) + carry[j] - digit) / 2;
		}
	}
}

/*
 * A quadrant of the simultaneous method's table has h - 1 rows of h entries. Entry y of row x is
 * x b + y psi(b), for a base b, 0 < x < h and 0 <= y < h. Where x and y are both even and y is not
 * zero, no column needs the entry, and it stays unset.
 */

/* Fills the first entry of each row, from that of the first: h - 2 group operations. */
static void fill_multiples_var(const struct hashigo_group *g, uint32_t *quadrant, size_t h)
{
	const size_t row = h * g->words;

	for (size_t x = 2; x < h; x++) {
		uint32_t *entry = quadrant + (x - 1) * row;

		group_copy(g, entry, entry - row);
		if (x == 2) {
			g->ops->twice(g, entry, 1);
		} else {
			g->ops->add(g, entry, quadrant);
		}
	}
}

/* Fills entry y of each row that needs it, given y psi(b). */
static void fill_sums_var(const struct hashigo_group *g, uint32_t *quadrant, size_t h, size_t y,
			  const uint32_t *addend)
{
	for (size_t x = 1; x < h; x += 2 - y % 2) {
		uint32_t *row = quadrant + (x - 1) * h * g->words, *entry = row + y * g->words;

		group_copy(g, entry, row);
		g->ops->add(g, entry, addend);
	}
	hashigo_yield();
}

/* The paper's table: the quadrant of a alone. */
static void fill_halved_table_var(const struct hashigo_group *g, uint32_t *table, const uint32_t *a,
				  size_t h, uint32_t *spare)
{
	group_copy(g, table, a);
	fill_multiples_var(g, table, h);
	for (size_t y = 1; y < h; y++) {
		group_copy(g, spare, table + (y - 1) * h * g->words);
		glv_of(g)->map(g, spare, 1);
		fill_sums_var(g, table, h, y, spare);
	}
}

/*
 * Its baseline: the quadrants of a and of psi(a), as for any two unrelated elements. The second
 * holds the differences x psi(a) - y a, so it takes as many additions again.
 */
static void fill_full_table_var(const struct hashigo_group *g, uint32_t *table, const uint32_t *a,
				size_t h, uint32_t *spare)
{
	const size_t row = h * g->words;
	uint32_t *second = table + (h - 1) * row;

	group_copy(g, table, a);
	group_copy(g, second, a);
	glv_of(g)->map(g, second, 1);
	fill_multiples_var(g, table, h);
	fill_multiples_var(g, second, h);
	for (size_t y = 1; y < h; y++) {
		fill_sums_var(g, table, h, y, second + (y - 1) * row);
		group_copy(g, spare, table + (y - 1) * row);
		g->ops->negate(g, spare, TRUE_MASK);
		fill_sums_var(g, second, h, y, spare);
	}
}

/* A power of psi turns any column into the first quadrant. A full table needs only the sign. */
static OWN_FRAME void simultaneous_var(const struct hashigo_group *g, uint32_t *r,
				       const uint32_t *a, const struct interleaving *how)
{
	const size_t h = ((size_t)1 << how->w) / 2, words = g->words, count = (h - 1) * h;
	uint32_t table[(how->table_each ? 2 : 1) * count * words], entry[words];
	struct running_sum sum = {.value = r};

	(how->table_each ? fill_full_table_var : fill_halved_table_var)(g, table, a, h, entry);
	for (size_t position = how->length; position-- > 0;) {
		int x = (int)how->digits[position], y = (int)how->digits[how->length + position];
		unsigned int turns = 0;

		sum.doublings++;
		if (x == 0 && y == 0) {
			continue;
		}
		for (; x <= 0 || y < 0; turns++) {
			const int old_x = x;

			x = y;
			y = -old_x;
		}

		const bool stored = how->table_each && turns % 2 == 1;

		group_copy(g, entry,
			   table + ((stored ? count : 0) + (size_t)(x - 1) * h + (size_t)y) *
					   words);
		how->map(g, entry, turns - stored);
		hashigo_sum_take_var(g, &sum, entry);
		hashigo_yield();
	}
	hashigo_sum_finish_var(g, &sum);
}

void hashigo_skew_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			  const uint32_t *k, enum hashigo_hec3_method method, unsigned int w)
{
	const size_t words = glv_of(g)->lattice->words, length = glv_of(g)->lattice->bits + 4U;
	const bool binary = method == HASHIGO_HEC3_INTERLEAVE_BINARY ||
			    method == HASHIGO_HEC3_SIMULTANEOUS_BINARY;
	const bool together = method >= HASHIGO_HEC3_SIMULTANEOUS;
	uint32_t halves[2 * words];
	int8_t digits[2 * length];
	struct interleaving how = {
		.digits = digits,
		.parts = 2,
		.length = length,
		.w = w,
		.map = glv_of(g)->map,
		.table_each =
			method != HASHIGO_HEC3_INTERLEAVE && method != HASHIGO_HEC3_SIMULTANEOUS,
	};

	if (method == HASHIGO_HEC3_NAF) {
		how.parts = 1;
		how.length = g->order->bits + 1U;
		hashigo_wnaf_var(digits, how.length, k, g->order->words, w);
	} else {
		hashigo_glv_split_var(glv_of(g)->lattice, g->order, halves, k);
		if (together && !binary) {
			recode_cmr_var(digits, length, halves, words, w);
		}
		for (size_t j = 0; j < 2; j++) {
			if (binary) {
				recode_binary_var(digits + j * length, length, halves + j * words,
						  words);
			} else if (!together) {
				hashigo_wnaf_var(digits + j * length, length, halves + j * words,
						 words, w);
			}
		}
	}
	(together ? simultaneous_var : hashigo_interleave_var)(g, r, a, &how);
}

void hashigo_skew_best_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			   const uint32_t *k)
{
	hashigo_skew_mul_var(g, r, a, k, HASHIGO_HEC3_INTERLEAVE, 5);
}
