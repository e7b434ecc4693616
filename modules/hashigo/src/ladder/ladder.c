/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of ladder.h for secret scalars. */

#include "ladder/ladder.h"

static void by_own_ladder(struct job *job, uint32_t *r)
{
	job->ladder = job->g->ladder;
	job->ladder->recode(job, r);
}

const struct hashigo_ladder hashigo_own_ladder = {.recode = by_own_ladder, .pads = true};

ENTRY_POINT
int hashigo_ladder_run(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
		       uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len)
{
	uint32_t scalar[ORDER_MAX_WORDS + 1]; /* a ladder may pad it */

	if (k_len != g->order->bytes) {
		return group_wipe_on_error(g, HASHIGO_ERR_LENGTH, r);
	}
	hashigo_group_take_operands(g, r, scalar, a, k);
	ladder_apply(ladder, g, r, scalar);
	return 0;
}

ENTRY_POINT
int hashigo_ladder_mul(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		       const uint8_t *k, size_t k_len)
{
	return hashigo_ladder_run(best_ladder(g), g, r, a, k, k_len);
}
