/* SPDX-License-Identifier: Apache-2.0 */

/* A pairing between the twins of its groups, for public values only: see curve/twin.h. */

#ifndef HASHIGO_PAIRING_PAIRING_VAR_H_
#define HASHIGO_PAIRING_PAIRING_VAR_H_

#include "curve/twin.h"
#include "pairing/pairing.h"

struct pairing_twin {
	struct hashigo_pairing e;
	struct hashigo_group g1, g2, gt;
};

/* Returns the twin, which it builds in `room`, or e itself if that has none. */
static IN_CALLERS_FRAME const struct hashigo_pairing *
pairing_twin_var(struct pairing_twin *room, const struct hashigo_pairing *e)
{
	const struct hashigo_group *g1 = hashigo_group_twin_var(&room->g1, e->g1);

	if (g1 == e->g1) {
		return e;
	}
	room->e = *e;
	room->e.g1 = g1;
	room->e.g2 = hashigo_group_twin_var(&room->g2, e->g2);
	room->e.gt = hashigo_group_twin_var(&room->gt, e->gt);
	return &room->e;
}

#endif /* HASHIGO_PAIRING_PAIRING_VAR_H_ */
