/* SPDX-License-Identifier: Apache-2.0 */

/* The two recodings that come before a walk. */

#include "base/carry.h"
#include "ladder/ladder.h"

/* (k, r) = (n - k, -r) where the mask is true, which changes the parity of k. */
static OWN_FRAME void negate_both(const struct job *job, uint32_t *r, uint32_t mask)
{
	const struct order *n = job->g->order;
	uint32_t negative[ORDER_MAX_WORDS];

	hashigo_words_sub(negative, n->word, job->k, TRUE_MASK, n->words);
	hashigo_words_select(job->k, negative, mask, n->words);
	job->g->ops->negate(job->g, r, mask);
}

void hashigo_recode_odd(struct job *job, uint32_t *r)
{
	negate_both(job, r, ~bit_mask(job, 0));
	job->ladder->walk(job, r);
}

/* e += a & mask, where a is as long as the order and e has `words`. */
static void add_short(const struct order *n, uint32_t *e, size_t words, const uint32_t *a,
		      uint32_t mask)
{
	uint32_t carry = hashigo_words_add(e, e, a, mask, n->words);

	for (size_t i = n->words; i < words; i++) {
		e[i] = add_with_carry(&carry, e[i], 0);
	}
}

/*
 * The first multiple of n from 2^top on is less than n above it, and k adds n at most. With 2^top
 * above 2n, the length is fixed. Blinding shifts all that up, and adds less than n for each bit.
 */
OWN_FRAME void hashigo_pad_scalar(struct job *job, uint32_t *r, uint32_t parity)
{
	const uint32_t *blinding = blinding_of(job);
	const struct order *n = job->g->order;
	const size_t words = (n->bits + 2U) / 32 + 1 + (blinding != NULL ? BLINDING_WORDS : 0);
	uint32_t padded[PADDED_MAX_WORDS];

	job->top += 2;
	hashigo_wipe(padded, words * sizeof(*padded));
	while (!words_bit(padded, job->top)) {
		add_short(n, padded, words, n->word, TRUE_MASK);
	}
	for (size_t i = 0; blinding != NULL && i < 32 * (size_t)BLINDING_WORDS; i++) {
		hashigo_words_add(padded, padded, padded, TRUE_MASK, words);
		add_short(n, padded, words, n->word, mask_from_bit(words_bit(blinding, i)));
		job->top++;
		hashigo_yield();
	}
	negate_both(job, r, mask_from_bit(padded[0] ^ job->k[0] ^ parity));
	add_short(n, padded, words, job->k, TRUE_MASK);
	hashigo_words_copy(job->k, padded, words);
}

void hashigo_recode_padded(struct job *job, uint32_t *r)
{
	hashigo_pad_scalar(job, r, 1);
	job->ladder->walk(job, r);
}
