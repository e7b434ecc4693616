/* SPDX-License-Identifier: Apache-2.0 */

/* What the secret and the public sum of multiples share: their checks, and the caller's array. */

#ifndef HASHIGO_LADDER_MSM_H_
#define HASHIGO_LADDER_MSM_H_

#include <hashigo/msm.h>

#include "ladder/glv.h"

/* The room of one term's scalar, whether it is whole or split. */
#define TERM_SCALAR_WORDS 18

_Static_assert(TERM_SCALAR_WORDS >= GLV_PARTS_MAX_WORDS && TERM_SCALAR_WORDS > ORDER_MAX_WORDS,
	       "HASHIGO_MSM_WORDS() leaves too little room for a scalar");

/* Some terms that are taken at once. All the room that this points at is in the caller's array. */
struct batch {
	const struct hashigo_group *g;
	const struct hashigo_msm_term *terms;
	size_t count;
	unsigned int window; /* a table has the odd multiples below 2^window */
	uint32_t *sum;       /* an element: the result, and a temporary until the walk begins */
	uint32_t *scalars;   /* TERM_SCALAR_WORDS for each term */
	uint32_t *tables;    /* one for each term */
	uint32_t *entry;     /* it follows the tables, since odd_multiples() may need that */
};

/* Sets the batch's sum. A method that takes only the first terms lowers the count to those. */
typedef void batch_fn(struct batch *batch);

/* The method for public terms, in any group that has none of its own. */
batch_fn hashigo_sliding_batch_var;

static inline size_t batch_entries(const struct batch *batch)
{
	return ((size_t)1 << batch->window) / 2;
}

static inline size_t table_words(const struct batch *batch)
{
	return batch_entries(batch) * batch->g->entry_words;
}

static inline uint32_t *batch_table(const struct batch *batch, size_t term)
{
	return batch->tables + term * table_words(batch);
}

static inline uint32_t *batch_scalar(const struct batch *batch, size_t term)
{
	return batch->scalars + term * TERM_SCALAR_WORDS;
}

/* The body of a method for a group that has no doublings to share. `multiply` sets r = k r. */
static inline void batch_one_by_one(const struct batch *batch,
				    void (*multiply)(const struct hashigo_group *g, uint32_t *r,
						     uint32_t *k))
{
	const struct hashigo_group *g = batch->g;
	uint32_t *multiple = batch->tables;

	g->ops->identity(g, batch->sum);
	for (size_t term = 0; term < batch->count; term++) {
		hashigo_group_take_operands(g, multiple, batch->scalars, batch->terms[term].a,
					    batch->terms[term].k);
		multiply(g, multiple, batch->scalars);
		group_add(g, batch->sum, multiple);
	}
}

/* The body of both public calls. */
int hashigo_msm_in_batches(const struct hashigo_group *g, uint32_t *r,
			   const struct hashigo_msm_term *terms, size_t count, uint32_t *work,
			   size_t work_words, batch_fn *method);

#endif /* HASHIGO_LADDER_MSM_H_ */
