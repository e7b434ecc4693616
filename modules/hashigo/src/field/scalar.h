/* SPDX-License-Identifier: Apache-2.0 */

/* Arithmetic modulo a group's order. It is rare, so it is small C on 16-bit digits. */

#ifndef HASHIGO_FIELD_SCALAR_H_
#define HASHIGO_FIELD_SCALAR_H_

#include "field/prime.h"

/* r = a b / R mod n, for b below n. Of the field it needs only `prime` and `words`. */
field_binary_fn hashigo_scalar_mul;

/* A descriptor with just what that and hashigo_prime_inv() need. */
#define SCALAR_FIELD(modulus, count, scratch_frames)                                               \
	{                                                                                          \
		.prime = (modulus), .words = (count), .frames = (scratch_frames),                  \
		.mul = hashigo_scalar_mul                                                          \
	}

/* r = a / R mod n: out of Montgomery's form. r is not a. */
void hashigo_scalar_lower(const struct hashigo_field *f, uint32_t *r, const uint32_t *a);

#endif /* HASHIGO_FIELD_SCALAR_H_ */
