/* SPDX-License-Identifier: Apache-2.0 */

/* Extension fields. An element is its coefficients in the base field, lowest first. */

#ifndef HASHIGO_FIELD_EXTENSION_H_
#define HASHIGO_FIELD_EXTENSION_H_

#include "field/field.h"

/* Any extension, coefficient by coefficient. */
field_binary_fn hashigo_extension_add, hashigo_extension_add_loose, hashigo_extension_sub;
field_unary_fn hashigo_extension_half, hashigo_extension_reduce;
field_select_fn hashigo_extension_select;
field_decode_fn hashigo_extension_decode;
field_encode_fn hashigo_extension_encode;

/* The same with the highest coefficient first. */
field_decode_fn hashigo_extension_decode_downwards;
field_encode_fn hashigo_extension_encode_downwards;

/* The members that follow from an extension's place in a tower, of `total` degree over Fp. */
#define TOWER_LEVEL(below, step, total, fp_words, fp_bytes)                                        \
	.base = (below), .degree = (step), .words = (total) * (fp_words),                          \
	.bytes = (total) * (fp_bytes), .half = hashigo_extension_half,                             \
	.select = hashigo_extension_select

#define SUMS_BY_COEFFICIENT .add = hashigo_extension_add, .sub = hashigo_extension_sub

/* r = a b, for b in the base field. */
field_binary_fn hashigo_extension_scale;

/* In a binomial extension: r = a x, for the adjoined root x. */
field_unary_fn hashigo_extension_times_root;

/* Degree 3 in the normal basis of Gauss periods t1, t2, t3 for the 7th roots of unity. */
field_binary_fn hashigo_gauss3_mul_wide;
field_unary_fn hashigo_gauss3_sqr_wide, hashigo_gauss3_inv;
field_unary_fn hashigo_gauss3_frobenius;        /* for p = 3 mod 7 */
field_unary_fn hashigo_gauss3_times_nonresidue; /* t1 - 2 */

/* base[x] / (x^3 - nonresidue) */
field_binary_fn hashigo_cubic_mul_wide;
field_unary_fn hashigo_cubic_sqr_wide, hashigo_cubic_inv, hashigo_cubic_frobenius;

/* The wide product by b0 + b1 x, of which b holds just those two: five products for six. */
field_binary_fn hashigo_cubic_mul_linear_wide;

/* base[x] / (x^2 - nonresidue). Products and squares need a base that adjoins that nonresidue. */
field_binary_fn hashigo_quadratic_mul;
field_unary_fn hashigo_quadratic_sqr, hashigo_quadratic_inv;

/* Karatsuba's last step, from the wide a0 b0, a1 b1 and (a0 + a1)(b0 + b1). Destroys them. */
void hashigo_quadratic_combine(const struct hashigo_field *f, uint32_t *r, uint32_t *low,
			       uint32_t *high, uint32_t *cross);

#endif /* HASHIGO_FIELD_EXTENSION_H_ */
