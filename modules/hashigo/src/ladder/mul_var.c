/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of ladder.h and msm.h for public scalars. */

#include <hashigo/ladder.h>

#include "ladder/msm.h"
#include "ladder/sliding.h"

int hashigo_ladder_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			   const uint8_t *k, size_t k_len)
{
	return mul_var_by(hashigo_sliding_mul_var, g, r, a, k, k_len);
}

int hashigo_msm_var(const struct hashigo_group *g, uint32_t *r,
		    const struct hashigo_msm_term *terms, size_t count, uint32_t *work,
		    size_t work_words)
{
	return hashigo_msm_in_batches(g, r, terms, count, work, work_words,
				      hashigo_sliding_batch_var);
}
