/* SPDX-License-Identifier: Apache-2.0 */

/* A fixed-base comb. */

#ifndef HASHIGO_LADDER_COMB_H_
#define HASHIGO_LADDER_COMB_H_

#include <hashigo/comb.h>

#include "ladder/ladder.h"

struct hashigo_comb {
	const struct hashigo_group *g;
	const uint32_t *table; /* 2^(teeth - 1) entries for each comb */
	uint8_t teeth;
	uint8_t count; /* of combs */
	uint8_t spacing;
	bool interleaved;
};

/* r = k G, for a secret k below the order. */
void hashigo_comb_apply(const struct hashigo_comb *comb, uint32_t *r, const uint32_t *k);

#endif /* HASHIGO_LADDER_COMB_H_ */
