/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Barreto-Lynn-Scott curves of embedding degree 12 with a negative parameter -z, over a tower on
 * Fp[i] and 1 + i. The order is r = z^4 - z^2 + 1, and p = -z modulo r.
 */

#ifndef HASHIGO_PAIRING_BLS12_H_
#define HASHIGO_PAIRING_BLS12_H_

#include <hashigo/bls12_381.h>

#include "curve/sswu.h"
#include "ladder/glv.h"
#include "pairing/miller.h"
#include "pairing/sextic.h"

struct bls12 {
	struct integer z;
	const uint32_t *cube_root; /* of 1; x times it is the point times -z^2 on G1 */

	/* c, c^2, t, t c and t c^2 in Fp, where c^3 = 1 and w^(p - 1) = c t i (1 + i). */
	const uint32_t *real_factors;
};

/* The power -3 (p^12 - 1)/r. Its sign is that of the parameter, which Miller's loop leaves out. */
pairing_finish_fn hashigo_bls12_finish;

/* The endomorphisms: they multiply G1 by -z^2, and G2 and GT by -z. For powers below 4. */
glv_map_fn hashigo_bls12_on_g1, hashigo_bls12_on_g2, hashigo_bls12_on_gt;

group_test_fn hashigo_bls12_in_g1, hashigo_bls12_in_g2, hashigo_bls12_in_gt;

/* r = a times RFC 9380's h_eff, for any point of the curve or of the twist. They destroy a. */
void hashigo_bls12_clear_g1(const struct hashigo_group *g, uint32_t *r, uint32_t *a);
void hashigo_bls12_clear_g2(const struct hashigo_group *g, uint32_t *r, uint32_t *a);

/* RFC 9380's suites on BLS12-381. */
group_hash_fn hashigo_bls12_381_hash_to_g1, hashigo_bls12_381_hash_to_g2;

/* The hash to G1 without its last step, the product by z + 1. So r is any point of the curve. */
group_hash_fn hashigo_bls12_381_hash_to_whole_curve;

#endif /* HASHIGO_PAIRING_BLS12_H_ */
