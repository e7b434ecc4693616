/* SPDX-License-Identifier: Apache-2.0 */

/* What RFC 9380's suite fixes for a curve of prime order. */

#ifndef HASHIGO_CURVE_HASHER_H_
#define HASHIGO_CURVE_HASHER_H_

#include <hashigo/hash_to_curve.h>

#include "curve/sswu.h"

struct hashigo_curve_hasher {
	const struct hashigo_group *g;
	const struct hashigo_hash *hash;
	struct sswu map; /* with no isogeny. z has a `root` only if p = 3 mod 4 */
	uint16_t security_bits;
};

#endif /* HASHIGO_CURVE_HASHER_H_ */
