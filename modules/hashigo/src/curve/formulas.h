/* SPDX-License-Identifier: Apache-2.0 */

/* The incomplete formulas of a curve. hashigo/formulas.h has their contracts. */

#ifndef HASHIGO_CURVE_FORMULAS_H_
#define HASHIGO_CURVE_FORMULAS_H_

#include <hashigo/formulas.h>

#include "curve/curve.h"

hashigo_binary_step hashigo_affine_add, hashigo_affine_double_add;
hashigo_unary_step hashigo_affine_double, hashigo_affine_quadruple;
void hashigo_affine_dq(const struct hashigo_group *g, uint32_t *r, uint32_t *two);
void hashigo_affine_add_and_dq(const struct hashigo_group *g, uint32_t *r, uint32_t *four,
			       uint32_t *two);

void hashigo_coz_add(const struct hashigo_group *g, uint32_t *r, uint32_t *a);
void hashigo_coz_add_conjugate(const struct hashigo_group *g, uint32_t *r, uint32_t *a);

#endif /* HASHIGO_CURVE_FORMULAS_H_ */
