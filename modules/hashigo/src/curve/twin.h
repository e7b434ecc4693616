/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A group's twin, for public values only.
 *
 * Where a long multiply finishes early, secrets are multiplied in 16-bit pieces, which takes up to
 * twice as long. A twin is a copy of a group's descriptor whose products are the `_var` ones, with
 * long multiplies. Its elements are the same words.
 *
 * No descriptor points at a twin. So code that handles secrets cannot reach one by accident, and a
 * program that has only such code links none.
 */

#ifndef HASHIGO_CURVE_TWIN_H_
#define HASHIGO_CURVE_TWIN_H_

#include "curve/group.h"

/* What a parameter set offers, under the name hashigo_SET_twin_var. */
struct twin {
	const struct hashigo_field *field; /* the top of its tower */
	const struct group_ops *ops;       /* for formulas that name their products; or NULL */
};

#ifdef BACKEND_HAS_TWINS

/* Returns the twin, which it builds in `room`, or g itself if that has none. */
const struct hashigo_group *hashigo_group_twin_var(struct hashigo_group *room,
						   const struct hashigo_group *g);

#else

static IN_CALLERS_FRAME const struct hashigo_group *
hashigo_group_twin_var(struct hashigo_group *room, const struct hashigo_group *g)
{
	(void)room;
	return g;
}

#endif

#endif /* HASHIGO_CURVE_TWIN_H_ */
