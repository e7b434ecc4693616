/* SPDX-License-Identifier: Apache-2.0 */

/* The first byte of a point in SEC 1. */

#ifndef HASHIGO_CURVE_SEC1_H_
#define HASHIGO_CURVE_SEC1_H_

enum sec1_prefix {
	SEC1_INFINITY = 0,
	SEC1_COMPRESSED = 2, /* plus the low bit of y */
	SEC1_FULL = 4,
};

#endif /* HASHIGO_CURVE_SEC1_H_ */
