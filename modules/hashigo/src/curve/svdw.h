/* SPDX-License-Identifier: Apache-2.0 */

/* The Shallue-van de Woestijne map: RFC 9380, section 6.6.1. */

#ifndef HASHIGO_CURVE_SVDW_H_
#define HASHIGO_CURVE_SVDW_H_

#include "curve/curve.h"
#include "field/odd_degree.h"

/* Named as in the RFC. */
struct svdw {
	const uint32_t *z, *c1, *c2, *c3, *c4;
	const struct root_ops *roots; /* of the curve's field */
};

/* Maps an element to the curve, not yet to its subgroup. */
void hashigo_curve_map_svdw(const struct hashigo_group *g, const struct svdw *map, uint32_t *r,
			    const uint32_t *u);

#endif /* HASHIGO_CURVE_SVDW_H_ */
