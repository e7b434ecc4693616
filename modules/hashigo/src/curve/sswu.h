/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's simplified Shallue-van de Woestijne-Ulas map: sections 6.6.2 and 6.6.3. */

#ifndef HASHIGO_CURVE_SSWU_H_
#define HASHIGO_CURVE_SSWU_H_

#include "base/expand_message.h"
#include "curve/curve.h"
#include "field/roots.h"

struct sswu {
	const uint32_t *a, *b; /* of the curve that the map reaches; neither is zero */
	struct nonsquare z;

	/*
	 * The isogeny from there, if that is not the group's curve: three polynomials, highest term
	 * first. (x, y) goes to the point (X(x), y Y(x), Z(x)).
	 */
	const uint32_t *isogeny;
	uint8_t terms[3];
};

/* Maps u to an affine point, before any isogeny. An element has at most ROOT_FIELD_WORDS. */
void hashigo_sswu_map(const struct hashigo_field *f, const struct sswu *map, uint32_t *point,
		      const uint32_t *u, root_fn *root);

/* The RFC's hash_to_curve over Fp or Fp[i] with 128 bits of security, less clear_cofactor. */
void hashigo_sswu_hash(const struct hashigo_group *g, const struct sswu *map, uint32_t *r,
		       const struct hash_input *in);

#endif /* HASHIGO_CURVE_SSWU_H_ */
