/* SPDX-License-Identifier: Apache-2.0 */

/* The public call of ladder.h for public scalars. */

#include <hashigo/ladder.h>

#include "ladder/sliding.h"

int hashigo_ladder_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			   const uint8_t *k, size_t k_len)
{
	return mul_var_by(hashigo_sliding_mul_var, g, r, a, k, k_len);
}
