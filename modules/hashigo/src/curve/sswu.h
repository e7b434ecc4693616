/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's simplified Shallue-van de Woestijne-Ulas map, through an isogeny: section 6.6.3. */

#ifndef HASHIGO_CURVE_SSWU_H_
#define HASHIGO_CURVE_SSWU_H_

#include "base/bytes.h"
#include "curve/curve.h"
#include "field/roots.h"

struct sswu {
	const uint32_t *a, *b; /* of the isogenous curve */
	struct nonsquare z;

	/* Three polynomials, highest term first. (x, y) goes to the point (X(x), y Y(x), Z(x)). */
	const uint32_t *isogeny;
	uint8_t terms[3];
};

/* The RFC's hash_to_curve over Fp or Fp[i] with 128 bits of security, less clear_cofactor. */
void hashigo_sswu_hash(const struct hashigo_group *g, const struct sswu *map, uint32_t *r,
		       struct bytes message, struct bytes tag);

#endif /* HASHIGO_CURVE_SSWU_H_ */
