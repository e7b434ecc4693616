/* SPDX-License-Identifier: Apache-2.0 */

/* Kozaki and Matsuo's methods, for a group whose `ladder` is a GLV one with a map of square -1. */

#ifndef HASHIGO_LADDER_SKEW_H_
#define HASHIGO_LADDER_SKEW_H_

#include <hashigo/hec3.h>

#include "ladder/interleave.h"

/* r = k a, for a public k below the order and a window that the method takes. */
void hashigo_skew_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			  const uint32_t *k, enum hashigo_hec3_method method, unsigned int w);

/* The fastest of them. */
group_mul_fn hashigo_skew_best_var;

#endif /* HASHIGO_LADDER_SKEW_H_ */
