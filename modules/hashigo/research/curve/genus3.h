/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The Jacobian of y^2 = f(x) over GF((2^31 - 1)^2), where f is monic of degree 7 and lacks x^6.
 *
 * An element is a divisor in Mumford's form: three coefficients of u below its leading 1, three of
 * v, and the weight. Coefficients from the weight on are zero. Entries are elements.
 */

#ifndef HASHIGO_CURVE_GENUS3_H_
#define HASHIGO_CURVE_GENUS3_H_

#include "curve/family.h"
#include "field/fp2_31.h"

#define DIVISOR_WORDS 14
#define AT_U          0
#define AT_V          6
#define AT_WEIGHT     12

/* A group's `family`. */
struct genus3 {
	struct research_family common;
	fp2 f[6];
	fp2 delta[8]; /* the powers of the constant of psi */
};

extern const struct group_ops hashigo_genus3_ops;

/* psi to that power. It may be passed as a glv_map_fn. */
void hashigo_genus3_psi(const struct hashigo_group *g, uint32_t *r, unsigned int power);

/* For operands of weight 3. If the result has less, they return false and leave r as it is. */
bool hashigo_genus3_add(const struct genus3 *curve, uint32_t *r, const uint32_t *a);
bool hashigo_genus3_double(const struct genus3 *curve, uint32_t *r);

/* r += a, for any two. a may be r. */
void hashigo_cantor_add_var(const struct genus3 *curve, uint32_t *r, const uint32_t *a);

#endif /* HASHIGO_CURVE_GENUS3_H_ */
