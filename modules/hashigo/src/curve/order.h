/* SPDX-License-Identifier: Apache-2.0 */

/* Arithmetic on secret numbers below the order of any group. Each works in place on r. */

#ifndef HASHIGO_CURVE_ORDER_H_
#define HASHIGO_CURVE_ORDER_H_

#include "curve/group.h"

typedef void order_binary_fn(const struct order *n, uint32_t *r, const uint32_t *a);

/* r + a, r - a and r a. */
order_binary_fn hashigo_order_add, hashigo_order_sub, hashigo_order_mul;

/* The inverse of zero is zero. */
void hashigo_order_inv(const struct order *n, uint32_t *r);

#endif /* HASHIGO_CURVE_ORDER_H_ */
