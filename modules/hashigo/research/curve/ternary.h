/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Groups over GF(3^97), where tripling is cheap, and the curve y^2 = x^3 - x + 1.
 *
 * A point is (X, Y, Z) for (X/Z, Y/Z), and infinity has Z = 0. An entry is (x, y), with (0, 0) for
 * infinity. Unlike those of other groups, these operations branch on their operands.
 */

#ifndef HASHIGO_CURVE_TERNARY_H_
#define HASHIGO_CURVE_TERNARY_H_

#include "curve/family.h"
#include "field/gf3.h"

/* The `family` of such a group. Its add_entry takes any two operands. */
struct ternary_family {
	struct research_family common;
	void (*triple)(uint32_t *r);
};

/* The curve's law, with points encoded as 04 x y, or compressed. */
extern const struct group_ops hashigo_ternary_curve_ops, hashigo_ternary_compressed_ops;

/* `twice`, by adding: neither of these groups has a cheaper way. */
void hashigo_ternary_twice(const struct hashigo_group *g, uint32_t *r, unsigned int times);

void hashigo_ternary_curve_triple(uint32_t *r);

/* (0, 0) for infinity, the one point whose y is zero. */
void hashigo_ternary_curve_affine(uint32_t *x, uint32_t *y, const uint32_t *a);

/* Given the x of r, makes it a point. Returns false if there is none. */
bool hashigo_ternary_curve_lift(uint32_t *r);

/* On the curve or in the pairing's target, for an order that divides 7r: whether it divides r. */
group_test_fn hashigo_ternary_has_order_r;

#endif /* HASHIGO_CURVE_TERNARY_H_ */
