/* SPDX-License-Identifier: Apache-2.0 */

/* The incomplete formulas of a curve. hashigo/formulas.h has their contracts. */

#ifndef HASHIGO_CURVE_FORMULAS_H_
#define HASHIGO_CURVE_FORMULAS_H_

#include <hashigo/formulas.h>

#include "curve/curve.h"

hashigo_binary_step hashigo_incomplete_add, hashigo_incomplete_double_add,
	hashigo_incomplete_double_add_affine;

void hashigo_coz_add(const struct hashigo_group *g, uint32_t *r, uint32_t *a);
void hashigo_coz_add_conjugate(const struct hashigo_group *g, uint32_t *r, uint32_t *a);

#endif /* HASHIGO_CURVE_FORMULAS_H_ */
