/* SPDX-License-Identifier: Apache-2.0 */

/* Curves over an optimal extension field that are defined over GF(p), where phi maps points. */

#ifndef HASHIGO_CURVE_SUBFIELD_H_
#define HASHIGO_CURVE_SUBFIELD_H_

#include "curve/curve.h"
#include "curve/family.h"
#include "field/oef.h"

/* The `family` of every curve over such a field. */
struct subfield_curve {
	struct research_family common;
	uint32_t trace; /* phi^2 - trace phi + p = 0; 0 if the curve is not defined over GF(p) */
};

static inline bool has_phi(const struct hashigo_group *g)
{
	const struct subfield_curve *curve = g->family;

	return is_oef(g->field) && curve->trace != 0;
}

/* For a power from 1 to m - 1. */
void hashigo_subfield_map_entry(const struct hashigo_group *g, uint32_t *entry, unsigned int power);

group_test_fn hashigo_subfield_contains;

#endif /* HASHIGO_CURVE_SUBFIELD_H_ */
