/* SPDX-License-Identifier: Apache-2.0 */

/* Public scalars in several parts, which share their doublings and one table of odd multiples. */

#ifndef HASHIGO_LADDER_INTERLEAVE_H_
#define HASHIGO_LADDER_INTERLEAVE_H_

#include "ladder/glv.h"

struct interleaving {
	/* `length` for each part, lowest first: zero, or odd and below 2^(w - 1) in size. */
	const int8_t *digits;
	size_t parts;
	size_t length;
	unsigned int w;  /* from 2 to 8 */
	glv_map_fn *map; /* takes an entry to that part; not called for part 0 */
	bool table_each; /* The paper's baseline: each part has a table, built by additions. */
};

/* r = the sum over the parts of their value times map(a, part), for any a. r may be a. */
void hashigo_interleave_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			    const struct interleaving *how);

#endif /* HASHIGO_LADDER_INTERLEAVE_H_ */
