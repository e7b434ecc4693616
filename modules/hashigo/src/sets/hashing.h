/* SPDX-License-Identifier: Apache-2.0 */

/* The hashes that the parameter sets define for hashing.c, and that no pairing points at. */

#ifndef HASHIGO_SETS_HASHING_H_
#define HASHIGO_SETS_HASHING_H_

#include "pairing/pairing.h"

group_hash_fn hashigo_kss18_i1_hash_to_g2, hashigo_kss18_i2_hash_to_g2;
group_hash_fn hashigo_kss18_ii1_hash_to_g2, hashigo_kss18_ii2_hash_to_g2;

#endif /* HASHIGO_SETS_HASHING_H_ */
