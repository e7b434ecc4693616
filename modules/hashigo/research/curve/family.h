/* SPDX-License-Identifier: Apache-2.0 */

#ifndef HASHIGO_CURVE_FAMILY_H_
#define HASHIGO_CURVE_FAMILY_H_

#include "curve/group.h"

/* The first member of the `family` of every research group. ladder/mul_var.c reads it. */
struct research_family {
	group_mul_fn *mul_var; /* the group's own method for public scalars */
};

#endif /* HASHIGO_CURVE_FAMILY_H_ */
