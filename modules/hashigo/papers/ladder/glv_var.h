/* SPDX-License-Identifier: Apache-2.0 */

/* GLV for public scalars, as in the KSS18 paper: affine steps on the entries radix^j a. */

#ifndef HASHIGO_LADDER_GLV_VAR_H_
#define HASHIGO_LADDER_GLV_VAR_H_

#include "curve/group.h"

#define GLV_VAR_MAX_PARTS 6

/* r = k a from two entries, in joint sparse form. Room for two more must follow them. */
void hashigo_glv_jsf_var(const struct hashigo_group *g, uint32_t *r, uint32_t *entries,
			 const struct integer *k, const struct integer *radix);

/* r = k a from `count` entries, with a non-adjacent form for each. */
void hashigo_glv_naf_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *entries,
			 size_t count, const struct integer *k, const struct integer *radix);

/* r += a or r -= a, for any two entries. */
void hashigo_affine_add_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			    int sign);

/* r = 2r, for any entry. */
void hashigo_affine_double_var(const struct hashigo_group *g, uint32_t *r);

#endif /* HASHIGO_LADDER_GLV_VAR_H_ */
