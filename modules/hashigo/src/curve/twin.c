/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Finds a group's twin among those of the parameter sets.
 *
 * The references are weak, so they bring no set into a program: one that the program does not name
 * is NULL here. A twin is therefore linked only if its set is, and this file too.
 */

#include "curve/twin.h"
#include "curve/twin_list.h"

#ifdef BACKEND_HAS_TWINS

#define DECLARE(set) extern const struct twin hashigo_##set##_twin_var __attribute__((weak));
#define LIST(set)    &hashigo_##set##_twin_var,

SETS_WITH_TWINS(DECLARE)

static const struct twin *const twins[] = {SETS_WITH_TWINS(LIST)};

const struct hashigo_group *hashigo_group_twin_var(struct hashigo_group *room,
						   const struct hashigo_group *g)
{
	const struct prime *prime = bottom_field(g->field)->prime;

	for (size_t i = 0; i < sizeof(twins) / sizeof(twins[0]); i++) {
		const struct twin *twin = twins[i];

		if (twin == NULL || bottom_field(twin->field)->prime != prime) {
			continue;
		}
		*room = *g;
		room->field = twin->field;
		while (room->field->words != g->field->words) {
			room->field = room->field->base;
		}
		if (twin->ops != NULL) {
			room->ops = twin->ops;
		}
		return room;
	}
	return g;
}

#endif
