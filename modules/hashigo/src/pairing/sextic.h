/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A pairing's target field as a sextic extension F[w] / (w^6 - N) of the twist's field F.
 *
 * It is built as a quadratic over a cubic, so the coefficients g_j of w^j lie in the order
 * g0, g2, g4, g1, g3, g5.
 */

#ifndef HASHIGO_PAIRING_SEXTIC_H_
#define HASHIGO_PAIRING_SEXTIC_H_

#include "curve/group.h"
#include "field/extension.h"
#include "ladder/glv.h"

static inline const struct hashigo_field *twist_field(const struct hashigo_field *sextic)
{
	return sextic->base->base;
}

/* Where g_j starts. */
static inline size_t sextic_offset(const struct hashigo_field *sextic, size_t j)
{
	return (j % 2 * 3 + j / 2) * twist_field(sextic)->words;
}

/* Negates w where the mask is true. That inverts an element of norm 1. */
void hashigo_sextic_conjugate(const struct hashigo_field *sextic, uint32_t *r, uint32_t mask);

/*
 * For F of size q: the power (q^3 - 1)(q + 1), which leads into the cyclotomic group. `frobenius`
 * raises any element of the field to a power of p.
 */
void hashigo_sextic_easy_part(const struct hashigo_group *gt, uint32_t *r, glv_map_fn *frobenius);

/* Returns a mask: whether a is not zero, and a^(q^2 + 1) = a^q. The last two are scratch. */
uint32_t hashigo_sextic_is_cyclotomic(const struct hashigo_group *gt, const uint32_t *a,
				      glv_map_fn *frobenius, uint32_t *left, uint32_t *right);

/*
 * A twist is y^2 = x^3 + b/N, whose point (x, y) stands for (x w^2, y w^3), or it is `multiplied`:
 * y^2 = x^3 + b N, for (x/w^2, y/w^3). A line (l0, l1, l3) is then l0 + l1 w + l3 w^3, or
 * l0 + l1/w + l3/w^3. These multiply r by it, up to a factor that a final exponentiation
 * removes, and destroy it.
 */

/* 13 products of F. On a multiplied twist `line` holds (l0, l3, l1), which spares a swap. */
void hashigo_sextic_mul_line(const struct hashigo_field *sextic, uint32_t *r, uint32_t *line,
			     bool multiplied);

/* The same for an r that is 1, which takes no product. */
static inline void sextic_load_line(const struct hashigo_field *sextic, uint32_t *r,
				    const uint32_t *line, bool multiplied)
{
	const size_t n = twist_field(sextic)->words;

	hashigo_words_copy(r + (multiplied ? 4 * n : 0), line, n);
	hashigo_words_copy(r + (multiplied ? 0 : 3 * n), line + n, 2 * n);
}

/*
 * 10 products of F, for `line` = (l1, l3) and an l0 in the base of F, where NULL stands for 1. The
 * scratch has room for two elements of the sextic.
 */
void hashigo_sextic_mul_affine_line(const struct hashigo_field *sextic, uint32_t *r,
				    const uint32_t *l0, uint32_t *line, bool multiplied,
				    uint32_t *scratch);

/* The elements of order dividing q^2 - q + 1, for F of size q. GT is a subgroup of them. */
extern const struct group_ops hashigo_cyclotomic_ops;

#endif /* HASHIGO_PAIRING_SEXTIC_H_ */
