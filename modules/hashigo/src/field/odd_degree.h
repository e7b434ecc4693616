/* SPDX-License-Identifier: Apache-2.0 */

/* Square roots and signs in KSS18's Fp and Fp3. An element has a root just if its norm has. */

#ifndef HASHIGO_FIELD_ODD_DEGREE_H_
#define HASHIGO_FIELD_ODD_DEGREE_H_

#include "field/prime.h"

/* Each returns a mask. r is not a. */
struct root_ops {
	/* Whether a is a square, and r is then one of its roots. */
	uint32_t (*root)(const struct hashigo_field *f, uint32_t *r, const uint32_t *a);

	/* The same, but that it may leave anything in r, which can be quicker. */
	uint32_t (*is_square)(const struct hashigo_field *f, uint32_t *r, const uint32_t *a);

	/* RFC 9380's sgn0: whether the first coefficient that is not zero is odd. */
	uint32_t (*is_odd)(const struct hashigo_field *f, const uint32_t *a);
};

extern const struct root_ops hashigo_prime_roots, hashigo_cubic_roots;

#endif /* HASHIGO_FIELD_ODD_DEGREE_H_ */
