/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Hamburg's signed comb: an addition for each `teeth` bits, and only `spacing` doublings.
 *
 * An odd k is a sum of +-2^i over all i below L = count teeth spacing, with the signs of the bits
 * of (k - 1)/2 + 2^(L - 1). Tooth t of comb c reads the bit (c teeth + t) spacing + column, or
 * (t count + c) spacing + column if the combs are interleaved.
 *
 * The sum so far and the next entry are sums of distinct powers, so they never meet as integers.
 * The digits beyond the order lie under the top tooth and telescope, so the two differ by less
 * than the order n before column 0, and there by less than 2n: by an even number, until bit 0
 * comes in. Only the last addition may meet equal operands. On a curve of prime order the generator
 * looks for a layout in which no scalar leads to that, so that it need not be complete either.
 */

#include "ladder/comb.h"

static OWN_FRAME uint32_t window_at(const struct hashigo_comb *comb, const uint32_t *k, size_t c,
				    size_t column)
{
	const size_t teeth = comb->teeth, spacing = comb->spacing, bits = comb->g->order->bits;
	const size_t length = comb->count * teeth * spacing;
	const size_t stride = comb->interleaved ? comb->count * spacing : spacing;
	/* Bit i of (k - 1)/2 is bit i + 1 of k. */
	size_t position = (comb->interleaved ? c : c * teeth) * spacing + column + 1;
	uint32_t window = 0;

	for (size_t tooth = 0; tooth < teeth; tooth++, position += stride) {
		window |= (position < bits ? words_bit(k, position) : position == length) << tooth;
	}
	return window;
}

COMPACT
static OWN_FRAME void walk(const struct hashigo_comb *comb, uint32_t *r, const uint32_t *k,
			   uint32_t *entry)
{
	const struct hashigo_group *g = comb->g;
	const uint32_t entries = (1U << comb->teeth) / 2;
	size_t left = (size_t)comb->spacing * comb->count;
	bool first = true;

	for (size_t column = comb->spacing; column-- > 0;) {
		for (size_t c = comb->count; c-- > 0; first = false) {
			hashigo_signed_look_up(g, entry, comb->table + c * entries * g->entry_words,
					       entries, window_at(comb, k, c, column));
			if (--left == 0) {
				g->ops->add_entry_to_any(g, r, entry);
			} else if (first) {
				g->ops->load_entry(g, r, entry);
			} else {
				g->ops->add_entry(g, r, entry);
			}
			hashigo_yield();
		}
		g->ops->twice(g, r, column > 0);
	}
}

SCRATCH_STEP(apply, const struct hashigo_comb *comb, uint32_t *r, const uint32_t *k,
	     uint32_t *scratch)
{
	const struct hashigo_group *g = comb->g;
	const struct order *n = g->order;
	const uint32_t even = ~mask_from_bit(k[0]);
	uint32_t *odd = scratch, *entry = odd + n->words;

	hashigo_words_sub(odd, n->word, k, TRUE_MASK, n->words);
	hashigo_words_select(odd, k, ~even, n->words);
	walk(comb, r, odd, entry);
	g->ops->negate(g, r, even);
}

void hashigo_comb_apply(const struct hashigo_comb *comb, uint32_t *r, const uint32_t *k)
{
	const struct hashigo_group *g = comb->g;

	with_scratch(g->field->frames, (size_t)g->order->words + g->entry_words, apply, comb, r, k);
}

ENTRY_POINT
int hashigo_comb_mul(const struct hashigo_comb *comb, uint32_t *r, const uint8_t *k, size_t k_len)
{
	const struct hashigo_group *g = comb->g;
	uint32_t scalar[ORDER_MAX_WORDS];

	if (k_len != g->order->bytes) {
		return group_wipe_on_error(g, HASHIGO_ERR_LENGTH, r);
	}
	hashigo_order_load(g->order, scalar, k);
	hashigo_comb_apply(comb, r, scalar);
	return 0;
}
