/* SPDX-License-Identifier: Apache-2.0 */

/* Multiplication in the groups of curve/ternary.h. */

#ifndef HASHIGO_LADDER_TERNARY_H_
#define HASHIGO_LADDER_TERNARY_H_

#include "curve/ternary.h"

/* Balanced base 3, two digits at a time. Its branches give the scalar away. */
extern const struct hashigo_ladder hashigo_ladder_ternary_var;
group_mul_fn hashigo_ternary_mul_var;

#endif /* HASHIGO_LADDER_TERNARY_H_ */
