/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A 381-bit field and Fp[i] over it, with i^2 = -1 and the nonresidue 1 + i. These call the back
 * end directly: its sums are too short to go through a descriptor.
 */

#ifndef HASHIGO_FIELD_COMPLEX381_H_
#define HASHIGO_FIELD_COMPLEX381_H_

#include "field/field.h"

field_binary_fn hashigo_real381_mul;
field_unary_fn hashigo_real381_sqr, hashigo_real381_negate;

field_binary_fn hashigo_complex381_add, hashigo_complex381_add_loose, hashigo_complex381_sub;
field_binary_fn hashigo_complex381_mul, hashigo_complex381_mul_wide;
field_unary_fn hashigo_complex381_sqr, hashigo_complex381_sqr_wide;
field_binary_fn hashigo_complex381_square_pair, hashigo_complex381_triple_minus;
field_unary_fn hashigo_complex381_reduce;
field_unary_fn hashigo_complex381_conjugate, hashigo_complex381_times_nonresidue;

field_binary_fn hashigo_complex381_wide_add, hashigo_complex381_wide_sub;
field_unary_fn hashigo_complex381_wide_times_nonresidue;

/* For public values, where the back end has twins: see curve/twin.h. */
field_binary_fn hashigo_real381_mul_var, hashigo_complex381_mul_var,
	hashigo_complex381_mul_wide_var;
field_unary_fn hashigo_real381_sqr_var, hashigo_complex381_reduce_var;
field_binary_fn hashigo_complex381_square_pair_var;
field_unary_fn hashigo_complex381_sqr_var, hashigo_complex381_sqr_wide_var;

#endif /* HASHIGO_FIELD_COMPLEX381_H_ */
