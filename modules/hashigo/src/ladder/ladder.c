/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of ladder.h for secret scalars. */

#include "ladder/ladder.h"

int hashigo_ladder_run(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
		       uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len)
{
	if (k_len != g->order->bytes) {
		return group_wipe_on_error(g, HASHIGO_ERR_LENGTH, r);
	}

	uint32_t scalar[g->order->words];
	struct job job = job_for(ladder, g, scalar);

	hashigo_group_take_operands(g, r, scalar, a, k);
	job_run(&job, r);
	return 0;
}

int hashigo_ladder_mul(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		       const uint8_t *k, size_t k_len)
{
	return hashigo_ladder_run(best_ladder(g), g, r, a, k, k_len);
}
