/* SPDX-License-Identifier: Apache-2.0 */

/* Public scalars on the curves over optimal extension fields: signed windows of w bits. */

#ifndef HASHIGO_LADDER_BASE_PHI_H_
#define HASHIGO_LADDER_BASE_PHI_H_

#include "curve/group.h"

/* As group_mul_fn. The first needs a curve that has phi. */
void hashigo_base_phi_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			      const uint32_t *k, unsigned int w);
void hashigo_base_two_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			      const uint32_t *k, unsigned int w);

#endif /* HASHIGO_LADDER_BASE_PHI_H_ */
