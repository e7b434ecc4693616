/* SPDX-License-Identifier: Apache-2.0 */

/* Public scalars, in non-adjacent form. */

#ifndef HASHIGO_LADDER_NAF_H_
#define HASHIGO_LADDER_NAF_H_

#include "curve/group.h"

/*
 * r = k a, for a public k. Only k steers, so a may be secret. It need not have the group's order
 * either: subgroup checks and final exponentiations are built on this. r is not a.
 */
void hashigo_naf_mul(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		     const struct integer *k);

/* Digit i of the non-adjacent form: -1, 0 or 1. */
int hashigo_naf_digit(const struct integer *k, size_t i);

/* Reads the non-adjacent form of a public k from the top. */
struct naf {
	const struct integer *k;
	size_t position; /* digits left */
	bool shortened;  /* it began 1 0 -1, and 1 1 saves a doubling */
};

/* Steps over the leading digit, which is 1. Returns false if k is zero. */
bool hashigo_naf_start(struct naf *naf, const struct integer *k);

/* The next digit, -1, 0 or 1, while the position is above zero. */
int hashigo_naf_next(struct naf *naf);

#endif /* HASHIGO_LADDER_NAF_H_ */
