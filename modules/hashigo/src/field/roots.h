/* SPDX-License-Identifier: Apache-2.0 */

/* Square roots and signs in Fp and in Fp[i], for p = 3 mod 4. */

#ifndef HASHIGO_FIELD_ROOTS_H_
#define HASHIGO_FIELD_ROOTS_H_

#include "field/prime.h"

/*
 * The largest prime that these functions take, and an element of its quadratic extension. Only
 * BLS12-381 uses them, and the hashes and encodings that are built on them.
 */
#define ROOT_PRIME_WORDS 12
#define ROOT_FIELD_WORDS (2 * ROOT_PRIME_WORDS)

struct nonsquare {
	const uint32_t *value;
	const uint32_t *root; /* in Fp, of minus its norm */
};

/*
 * Returns a mask: whether a is a square. Then r is one of its roots; otherwise, if there is a z, r
 * is a root of z a. r is not a.
 */
typedef uint32_t root_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			 const struct nonsquare *z);

/* It costs one power in Fp for each coefficient. */
root_fn hashigo_root;

/* These return masks. Whether the lowest coefficient that is not zero is odd: RFC 9380's sgn0. */
uint32_t hashigo_root_is_odd(const struct hashigo_field *f, const uint32_t *a);

/* Whether the highest one is above p/2, which makes a encode higher than -a. */
uint32_t hashigo_root_is_larger(const struct hashigo_field *f, const uint32_t *a);

#endif /* HASHIGO_FIELD_ROOTS_H_ */
