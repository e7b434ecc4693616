/* SPDX-License-Identifier: Apache-2.0 */

/* Reading a table at a secret index, by reading all of it. */

#include "ladder/ladder.h"
#include "target.h"

/*
 * One pass over the table gathers this many words of the entry, and keeps them in registers. No
 * group's entry is shorter. Portable C assumes the least about the registers.
 */
#if defined(BACKEND_PORTABLE)
#define STRIP_WORDS 2
#elif defined(__thumb__) && !defined(__thumb2__)
#define STRIP_WORDS 4
#else
#define STRIP_WORDS 8
#endif

/* For size, GCC keeps the table's stride on the stack, which is 1% of a signature on this core. */
#if defined(BACKEND_ARMV7EM) && defined(GCC_TRADES_SPEED_FOR_SIZE)
#define FOR_SPEED __attribute__((optimize("O2")))
#else
#define FOR_SPEED
#endif

/* The sum so far, plus the word if the mask is true. The mask is true for only one word. */
static IN_CALLERS_FRAME uint32_t gather(uint32_t sum, uint32_t word, uint32_t mask)
{
#ifdef BACKEND_ARMV7EM
	return sum - word * mask; /* One instruction, which takes one cycle for any operands. */
#else
	return sum | (word & mask);
#endif
}

FOR_SPEED
OWN_FRAME void hashigo_look_up(const struct hashigo_group *g, uint32_t *entry,
			       const uint32_t *table, uint32_t count, uint32_t index)
{
	const size_t words = g->entry_words;
	size_t start = words;

	do {
		/* The last strip may overlap the one before it. */
		start = start > STRIP_WORDS ? start - STRIP_WORDS : 0;

		const uint32_t *strip = table + count * words + start;
		uint32_t sum[STRIP_WORDS] = {0}, at = count;

		do {
			/* As mask_if_zero(), in fewer steps for a value below 2^31. */
			const uint32_t mask = mask_from_bit(opaque((--at ^ index) - 1) >> 31);

			strip -= words;
#pragma GCC unroll 4
			for (size_t i = 0; i < STRIP_WORDS; i += 2) {
				const uint32_t first = strip[i], second = strip[i + 1];

				/* Or GCC loads the whole strip at once, and runs out of registers.
				 */
				__asm__ volatile("" : : "r"(first), "r"(second));
				sum[i] = gather(sum[i], first, mask);
				sum[i + 1] = gather(sum[i + 1], second, mask);
			}
		} while (at > 0);

#pragma GCC unroll 8
		for (size_t i = 0; i < STRIP_WORDS; i++) {
			entry[start + i] = sum[i];
		}
	} while (start > 0);
}

void hashigo_signed_look_up(const struct hashigo_group *g, uint32_t *entry, const uint32_t *table,
			    uint32_t count, uint32_t window)
{
	const uint32_t negative = mask_if_zero(window & count);

	hashigo_look_up(g, entry, table, count, (window ^ negative) & (count - 1));
	g->ops->negate(g, entry, negative);
}
