/* SPDX-License-Identifier: Apache-2.0 */

/* What hashing.c needs of BLS12-381. */

#ifndef HASHIGO_SETS_BLS12_381_H_
#define HASHIGO_SETS_BLS12_381_H_

#include "pairing/pairing.h"

group_hash_fn hashigo_bls12_381_hash_to_g1, hashigo_bls12_381_hash_to_g2;

#endif /* HASHIGO_SETS_BLS12_381_H_ */
