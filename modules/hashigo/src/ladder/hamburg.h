/* SPDX-License-Identifier: Apache-2.0 */

/* The fastest ladder on a curve of prime order. */

#ifndef HASHIGO_LADDER_HAMBURG_H_
#define HASHIGO_LADDER_HAMBURG_H_

#include "ladder/ladder.h"

/* It needs the curve's `padding` and the group's `line_step`, and takes no hardening. */
struct hamburg {
	struct hashigo_ladder ladder;   /* first, since a group's descriptor points at it */
	const uint16_t *start, *find_z; /* the programs that depend on whether a is 0 */
};

extern const struct hamburg hashigo_hamburg, hashigo_hamburg_for_a_0;

/* A `line_step` for a curve that has none in assembly. */
void hashigo_hamburg_step(const struct hashigo_field *f, uint32_t *line);

#endif /* HASHIGO_LADDER_HAMBURG_H_ */
