/* SPDX-License-Identifier: Apache-2.0 */

/* The pairings over GF(3^97). */

#ifndef HASHIGO_PAIRING_ETAT97_H_
#define HASHIGO_PAIRING_ETAT97_H_

#include "curve/ternary.h"
#include "pairing/pairing.h"

#define ETAT_STEPS ((GF3_TRITS + 1) / 2)

/* What a loop carries, named as in the paper: P = (a, b) and Q = (x, y). */
struct etat97_points {
	uint32_t a[GF3_WORDS], b[GF3_WORDS], x[GF3_WORDS], y[GF3_WORDS];
};

/* Sets r = 1 and the points. Returns false if one is at infinity, so that r is the pairing. */
bool hashigo_etat97_start(struct etat97_points *s, uint32_t *r, const uint32_t *p,
			  const uint32_t *q);

pairing_product_fn hashigo_etat97_product;
pairing_fn hashigo_etat97_scaled;
group_hash_fn hashigo_etat97_hash_to_g1;

extern const struct group_ops hashigo_etat97_gt_ops;
group_test_fn hashigo_etat97_in_gt;
void hashigo_etat97_gt_triple(uint32_t *r);

#endif /* HASHIGO_PAIRING_ETAT97_H_ */
