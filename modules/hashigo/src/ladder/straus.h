/* SPDX-License-Identifier: Apache-2.0 */

/* Two public scalars at once, one of them on a fixed point. */

#ifndef HASHIGO_LADDER_STRAUS_H_
#define HASHIGO_LADDER_STRAUS_H_

#include "curve/group.h"

/* The entries G, 3G, 5G and on, 2^(w - 2) of them. */
struct odd_multiples {
	const uint32_t *table;
	unsigned int w;
};

/* The multiples of G, and two scalars that are as long as the order. */
struct straus_terms {
	const struct odd_multiples *fixed;
	const uint32_t *j, *k;
};

/* r = j G + k r, for an r other than the identity. */
void hashigo_straus_var(const struct hashigo_group *g, uint32_t *r,
			const struct straus_terms *terms);

#endif /* HASHIGO_LADDER_STRAUS_H_ */
