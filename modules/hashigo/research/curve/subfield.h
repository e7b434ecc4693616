/* SPDX-License-Identifier: Apache-2.0 */

/* Curves over an optimal extension field that are defined over GF(p), where phi maps points. */

#ifndef HASHIGO_CURVE_SUBFIELD_H_
#define HASHIGO_CURVE_SUBFIELD_H_

#include "curve/curve.h"
#include "field/oef.h"

/* The `family` of such a group. phi^2 - trace phi + p = 0. */
struct subfield_curve {
	uint32_t trace;
};

static inline bool has_phi(const struct hashigo_group *g)
{
	return g->field->oef != NULL && g->family != NULL;
}

/* For a power from 1 to m - 1. */
void hashigo_subfield_map_entry(const struct hashigo_group *g, uint32_t *entry, unsigned int power);

group_test_fn hashigo_subfield_contains;

#endif /* HASHIGO_CURVE_SUBFIELD_H_ */
