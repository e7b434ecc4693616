/* SPDX-License-Identifier: Apache-2.0 */

#include "field/prime.h"
#include "ladder/sliding.h"
#include "ladder/straus.h"

/*
 * On 256 bits, a window of 5 would save only some 20 of 3,000 products. ARMv6-M's products go
 * deeper than any other's, so it spends 100 more of them on 128 bytes less of stack.
 */
#ifdef BACKEND_ARMV6M
#define POINT_WINDOW 3
#else
#define POINT_WINDOW 4
#endif
#define POINT_ENTRIES ((size_t)1 << (POINT_WINDOW - 2))

COMPACT
void hashigo_straus_negate_var(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	const struct hashigo_field *f = g->field;

	if (mask != 0) {
		hashigo_words_sub(r + f->words, f->prime->modulus, r + f->words, mask, f->words);
	}
}

COMPACT
void hashigo_straus_load_entry_var(const struct hashigo_group *g, uint32_t *r,
				   const uint32_t *entry)
{
	hashigo_words_copy(r, entry, g->entry_words);
	fe_copy(g->field, r + g->entry_words, g->field->one);
}

/* This has a frame of its own so that its variables are not on the stack under the inversion. */
static OWN_FRAME void walk_var(const struct hashigo_group *g, uint32_t *r,
			       const struct straus_terms *terms, const uint32_t *table)
{
	struct sliding_part parts[] = {
		sliding_part(terms->j, g->order->bits, false, terms->multiples, FIXED_WINDOW, 0),
		sliding_part(terms->k, g->order->bits, false, table, POINT_WINDOW, 0),
	};

	sliding_sum_var(g, r, parts, 2, NULL);
}

SCRATCH_STEP(multiply_var, const struct hashigo_group *g, uint32_t *r,
	     const struct straus_terms *terms, uint32_t *table)
{
	g->ops->odd_multiples(g, table, POINT_ENTRIES, r);
	walk_var(g, r, terms, table);
}

void hashigo_straus_var(const struct hashigo_group *g, uint32_t *r,
			const struct straus_terms *terms)
{
	with_entries(g, POINT_ENTRIES + 1, multiply_var, g, r, terms);
}
