/* SPDX-License-Identifier: Apache-2.0 */

/* Montgomery's ladder on the x coordinate of Curve25519. */

#ifndef HASHIGO_LADDER_X_ONLY_H_
#define HASHIGO_LADDER_X_ONLY_H_

#include "field/fp25519.h"

/* RFC 7748 sets this bit of a scalar, and clears the lowest three. */
#define TOP_BIT       254
#define COFACTOR_BITS 3

/* For x = X/Z. Infinity has Z = 0. */
struct x_point {
#ifdef HASHIGO_PROFILE_SMALL
	/* That profile's steps name their operands by index, so a point brings all the room. */
	union {
		uint32_t x[FP25519_WORDS];
		uint32_t elements[6][FP25519_WORDS];
		uint32_t words[6 * FP25519_WORDS];
	};
#else
	uint32_t x[FP25519_WORDS], z[FP25519_WORDS];
#endif
};

/* r = k P for the P whose x is u. Both are 32 bytes, and are read as RFC 7748 says. */
void hashigo_x_only_mul(struct x_point *r, const uint8_t *k, const uint8_t *u);

/* Turns r->x into X/Z, fully reduced, or into zero for infinity. */
#ifdef HASHIGO_PROFILE_SMALL
void hashigo_x_only_to_affine(struct x_point *r);
#else
#define hashigo_x_only_to_affine(r) hashigo_fp25519_divide((r)->x, (r)->z)
#endif

#endif /* HASHIGO_LADDER_X_ONLY_H_ */
