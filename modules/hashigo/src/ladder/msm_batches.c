/* SPDX-License-Identifier: Apache-2.0 */

/* Checks the terms of a sum of multiples, and cuts them into batches that fit the caller's array.
 */

#include "ladder/msm.h"

/*
 * The words that HASHIGO_MSM_WORDS() counts for each term. A compiler divides by 3 with a long
 * multiply, which only `_var` functions may hold. This is exact for elements below 4,096 words.
 */
static size_t term_words(const struct hashigo_group *g)
{
	return (16U * (uint32_t)g->words * 43691U >> 17) + HASHIGO_MSM_WORDS(0, 1);
}

static int check(const struct hashigo_group *g, const uint32_t *r,
		 const struct hashigo_msm_term *terms, size_t count, const uint32_t *work,
		 size_t work_words)
{
	const size_t work_bytes = work_words * sizeof(*work), element_bytes = g->words * sizeof(*r);

	if (work_words < HASHIGO_MSM_WORDS((size_t)g->words, 0) + term_words(g)) {
		return HASHIGO_ERR_LENGTH;
	}
	if (overlap(work, work_bytes, r, element_bytes) ||
	    overlap(work, work_bytes, terms, count * sizeof(*terms))) {
		return HASHIGO_ERR_OVERLAP;
	}
	for (size_t i = 0; i < count; i++) {
		if (terms[i].k_len != g->order->bytes) {
			return HASHIGO_ERR_LENGTH;
		}
		if (overlap(work, work_bytes, terms[i].a, element_bytes) ||
		    overlap(work, work_bytes, terms[i].k, terms[i].k_len)) {
			return HASHIGO_ERR_OVERLAP;
		}
		hashigo_yield();
	}
	return 0;
}

/* The widest window that fits: 4 bits on a curve, and 3 where entries are whole elements. */
static unsigned int widest_window(const struct hashigo_group *g)
{
	return TERM_SCALAR_WORDS + (size_t)8 * g->entry_words <= term_words(g) ? 4 : 3;
}

/* Lays out as many of the terms that are left as the room holds. */
static void lay_out(struct batch *batch, size_t left, uint32_t *room, size_t room_words)
{
	const struct hashigo_group *g = batch->g;
	const size_t each = TERM_SCALAR_WORDS + table_words(batch);

	room_words -= (size_t)g->words + g->entry_words;
	for (batch->count = 0; batch->count < left && room_words >= each; batch->count++) {
		room_words -= each;
	}
	batch->sum = room;
	batch->scalars = batch->sum + g->words;
	batch->tables = batch_scalar(batch, batch->count);
	batch->entry = batch_table(batch, batch->count);
}

/* In pieces, since a batch may be too long to wipe without yielding. */
static void wipe_batch(const struct batch *batch)
{
	const struct hashigo_group *g = batch->g;

	hashigo_group_zero(g, batch->sum);
	hashigo_wipe(batch->entry, g->entry_words * sizeof(uint32_t));
	for (size_t i = 0; i < batch->count; i++) {
		hashigo_wipe(batch_scalar(batch, i), TERM_SCALAR_WORDS * sizeof(uint32_t));
		hashigo_wipe(batch_table(batch, i), table_words(batch) * sizeof(uint32_t));
		hashigo_yield();
	}
}

int hashigo_msm_in_batches(const struct hashigo_group *g, uint32_t *r,
			   const struct hashigo_msm_term *terms, size_t count, uint32_t *work,
			   size_t work_words, batch_fn *method)
{
	const int status = check(g, r, terms, count, work, work_words);

	if (status != 0) {
		return group_wipe_on_error(g, status, r);
	}

	/* The total is kept apart from r, which may lie over a term that is still to be read. */
	uint32_t *total = work;
	struct batch batch = {.g = g, .window = widest_window(g)};

	g->ops->identity(g, total);
	for (size_t done = 0; done < count; done += batch.count) {
		batch.terms = terms + done;
		lay_out(&batch, count - done, work + g->words, work_words - g->words);
		method(&batch);
		if (done == 0) {
			group_copy(g, total, batch.sum);
		} else {
			group_add(g, total, batch.sum);
		}
		wipe_batch(&batch);
	}
	group_copy(g, r, total);
	hashigo_group_zero(g, total);
	return 0;
}
