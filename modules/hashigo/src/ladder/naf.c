/* SPDX-License-Identifier: Apache-2.0 */

/* Non-adjacent forms of public scalars, and multiplication by the one that needs no table. */

#include "ladder/naf.h"

static uint32_t bit_or_zero(const struct integer *k, size_t position)
{
	return position < 32 * k->words ? words_bit(k->word, position) : 0;
}

/*
 * Digit i is bit i + 1 of 3k less that of k. In k + 2k, the carry into that bit is set by the
 * nearest two equal neighbours below it.
 */
int hashigo_naf_digit(const struct integer *k, size_t i)
{
	uint32_t carry = 0;

	for (size_t j = i; j > 0; j--) {
		if (bit_or_zero(k, j) == bit_or_zero(k, j - 1)) {
			carry = bit_or_zero(k, j);
			break;
		}
	}
	if (bit_or_zero(k, i) == carry) {
		return 0;
	}
	return bit_or_zero(k, i + 1) ? -1 : 1;
}

bool hashigo_naf_start(struct naf *naf, const struct integer *k)
{
	naf->k = k;
	naf->position = 32 * k->words + 1;
	naf->shortened = false;
	while (naf->position > 0) {
		if (hashigo_naf_next(naf) != 0) {
			naf->shortened =
				naf->position >= 2 && hashigo_naf_digit(k, naf->position - 2) < 0;
			naf->position -= naf->shortened;
			return true;
		}
	}
	return false;
}

int hashigo_naf_next(struct naf *naf)
{
	const int digit = hashigo_naf_digit(naf->k, --naf->position);
	const bool flip = naf->shortened;

	naf->shortened = false;
	return flip ? -digit : digit;
}

void hashigo_naf_mul(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		     const struct integer *k)
{
	unsigned int doublings = 0;
	struct naf naf;

	if (!hashigo_naf_start(&naf, k)) {
		g->ops->identity(g, r);
		return;
	}
	group_copy(g, r, a);
	while (naf.position > 0) {
		int next = hashigo_naf_next(&naf);

		doublings++;
		if (next == 0) {
			continue;
		}
		g->ops->twice(g, r, doublings);
		doublings = 0;
		if (next > 0) {
			group_add(g, r, a);
		} else {
			/* -(-r + a) needs no room for -a. */
			g->ops->negate(g, r, TRUE_MASK);
			group_add(g, r, a);
			g->ops->negate(g, r, TRUE_MASK);
		}
	}
	g->ops->twice(g, r, doublings);
}
