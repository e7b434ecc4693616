/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Sums of public multiples, by Straus's method with sliding signed windows.
 *
 * The windows are cut from Booth's digits b[i - 1] - b[i], from the top down. So they are as sparse
 * as a width-w non-adjacent form, need no storage, and read two's complement as it is.
 */

#ifndef HASHIGO_LADDER_SLIDING_H_
#define HASHIGO_LADDER_SLIDING_H_

#include <hashigo/yield.h>

#include "ladder/glv.h"
#include "ladder/running_sum.h"

/* One scalar on its way through the sum. */
struct sliding_part {
	const uint32_t *k;
	const uint32_t *table; /* the entries P, 3P, 5P and on, 2^(window - 2) of them */
	int16_t rest;          /* how many of Booth's digits are still to be read */
	int16_t due;           /* the position of `digit`, or below zero if there is none */
	int8_t digit;          /* the next odd digit */
	uint8_t last_bit;      /* the lowest bit of k that has been read */
	uint8_t window;
	uint8_t power; /* of the group's endomorphism, which is applied to each entry */
};

/* For k times the image of P, where P is not the identity and k has that many bits. */
static inline struct sliding_part sliding_part(const uint32_t *k, size_t bits, bool is_signed,
					       const uint32_t *table, unsigned int window,
					       unsigned int power)
{
	/* It begins with a digit of zero, above all the others. */
	const int16_t digits = (int16_t)(bits + !is_signed);

	return (struct sliding_part){
		.k = k,
		.table = table,
		.rest = digits,
		.due = digits,
		.last_bit = is_signed && words_bit(k, bits - 1),
		.window = (uint8_t)window,
		.power = (uint8_t)power,
	};
}

/* Reads on to the next digit that is not zero, and merges it with the rest of its window. */
static IN_CALLERS_FRAME void sliding_advance_var(struct sliding_part *part)
{
	int position = part->rest, above = part->last_bit, sum = 0;

	part->due = -1;
	for (int left = part->window; left > 0 && position > 0; left -= sum != 0) {
		const int below = --position > 0 ? (int)words_bit(part->k, position - 1U) : 0;

		sum = 2 * sum + below - above;
		if (below != above) {
			part->digit = (int8_t)sum;
			part->due = (int16_t)position;
		}
		above = below;
	}
	part->rest = (int16_t)position;
	part->last_bit = (uint8_t)above;
}

/* hashigo_sliding_sum_var(), for a caller whose constant arguments make it smaller. */
static IN_CALLERS_FRAME void sliding_sum_var(const struct hashigo_group *g, uint32_t *r,
					     struct sliding_part *parts, size_t count,
					     uint32_t *image)
{
	struct running_sum sum = {.value = r};
	bool negated = false;
	int position = 0; /* The first step from here is meaningless, but the sum is empty then. */

	for (;;) {
		struct sliding_part *part = parts;

		for (size_t i = 1; i < count; i++) {
			part = parts[i].due > part->due ? &parts[i] : part;
		}
		/* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): there is at least one part. */
		if (part->due < 0) {
			break;
		}
		sum.doublings += (unsigned int)(position - part->due);
		position = part->due;

		if (part->digit != 0) {
			const bool negative = part->digit < 0;
			const size_t index = (size_t)(negative ? -part->digit : part->digit) / 2;
			const uint32_t *entry = part->table + index * g->entry_words;

			if (image != NULL && part->power > 0) {
				hashigo_words_copy(image, entry, g->entry_words);
				((const struct glv *)g->ladder)->map(g, image, part->power);
				entry = image;
			}
			/* r - entry is -(-r + entry), which needs no copy of the entry. */
			if (negative != negated) {
				g->ops->negate(g, r, TRUE_MASK);
				negated = negative;
			}
			hashigo_sum_take_var(g, &sum, entry);
		}
		sliding_advance_var(part);
		hashigo_yield();
	}
	sum.doublings += (unsigned int)position;
	hashigo_sum_finish_var(g, &sum);
	g->ops->negate(g, r, 0U - negated);
}

/*
 * r = the sum of at least one part, which it uses up. `image` has room for an entry, and may be
 * NULL if every power is 0.
 */
void hashigo_sliding_sum_var(const struct hashigo_group *g, uint32_t *r, struct sliding_part *parts,
			     size_t count, uint32_t *image);

/* The fastest way to multiply in any group that has no method of its own. */
group_mul_fn hashigo_sliding_mul_var;

/* The body of hashigo_ladder_mul_var(): checks and reads the scalar, then runs the method. */
static inline int mul_var_by(group_mul_fn *method, const struct hashigo_group *g, uint32_t *r,
			     const uint32_t *a, const uint8_t *k, size_t k_len)
{
	uint32_t scalar[ORDER_MAX_WORDS];

	if (k_len != g->order->bytes) {
		return group_wipe_on_error(g, HASHIGO_ERR_LENGTH, r);
	}
	hashigo_group_take_operands(g, r, scalar, a, k);
	method(g, r, r, scalar);
	return 0;
}

/*
 * Writes `dimension` numbers c_j in two's complement, of the lattice's `words` each, such that k is
 * the sum of c_j L^j modulo the order. k is below the order.
 */
void hashigo_glv_split_var(const struct lattice *lattice, const struct order *n, uint32_t *parts,
			   const uint32_t *k);

#endif /* HASHIGO_LADDER_SLIDING_H_ */
