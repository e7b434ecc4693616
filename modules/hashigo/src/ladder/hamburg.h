/* SPDX-License-Identifier: Apache-2.0 */

/* The fastest ladder on a curve of prime order. */

#ifndef HASHIGO_LADDER_HAMBURG_H_
#define HASHIGO_LADDER_HAMBURG_H_

#include "ladder/ladder.h"

/* It needs the curve's `padding` and the group's `line_step`, and takes no hardening. */
extern const struct hashigo_ladder hashigo_hamburg_ladder;

/* A `line_step` for a curve that has none in assembly. */
void hashigo_hamburg_step(const struct hashigo_group *g, uint32_t *line);

#endif /* HASHIGO_LADDER_HAMBURG_H_ */
