/* SPDX-License-Identifier: Apache-2.0 */

/* Two public scalars at once, one of them on a fixed point. */

#ifndef HASHIGO_LADDER_STRAUS_H_
#define HASHIGO_LADDER_STRAUS_H_

#include "curve/group.h"

/* One bit less halves the table of G, and adds about 3% to the time of a verification. */
#ifdef BACKEND_SAVES_FLASH
#define FIXED_WINDOW 4
#else
#define FIXED_WINDOW 6
#endif

struct straus_terms {
	const uint32_t *multiples; /* the entries G, 3G, 5G and on, 2^(FIXED_WINDOW - 2) of them */
	const uint32_t *j, *k;     /* as long as the order */
};

/* r = j G + k r, for an r other than the identity. */
void hashigo_straus_var(const struct hashigo_group *g, uint32_t *r,
			const struct straus_terms *terms);

/*
 * The `negate` and `load_entry` of a verifier's curve, whose entries are never at infinity. A
 * negated identity is still the identity, but its Y may be p.
 */
void hashigo_straus_negate_var(const struct hashigo_group *g, uint32_t *r, uint32_t mask);
void hashigo_straus_load_entry_var(const struct hashigo_group *g, uint32_t *r,
				   const uint32_t *entry);

#endif /* HASHIGO_LADDER_STRAUS_H_ */
