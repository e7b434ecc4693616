/* SPDX-License-Identifier: Apache-2.0 */

/* The Kachisa-Schaefer-Scott curves of embedding degree 18, with the parameter u. */

#ifndef HASHIGO_PAIRING_KSS18_H_
#define HASHIGO_PAIRING_KSS18_H_

#include <hashigo/kss18.h>

#include "curve/svdw.h"
#include "ladder/glv.h"
#include "pairing/miller.h"
#include "pairing/sextic.h"

/*
 * A map of Fp3 that is linear over Fp. It applies a matrix of small integers, which takes only
 * sums, and then multiplies by constants. Those are named by their places in the set's `factors`,
 * counted in elements of Fp, and a negative place stands for no product.
 */
struct fp3_map {
	int8_t matrix[3][3];
	int8_t scales[3]; /* an element of Fp for each coefficient */
	int8_t factor;    /* an element of Fp3 */
};

/* The Frobenius maps for p to p^5 are stored. */
#define KSS18_STORED_POWERS 5

/*
 * A step of an addition chain: some squarings, then a product. Place 1 holds the base, and places 2
 * and 3 hold powers that earlier steps have kept. A step without squarings ends the chain.
 */
struct chain_step {
	uint8_t squarings;
	int8_t operand; /* a place, negated for its inverse, or 0 for no product */
	uint8_t keep;   /* the place that takes a copy of the result, or 0 */
};

struct kss18 {
	struct integer u;
	struct integer seventh_cubed;           /* (u/7)^3 */
	struct integer cofactor;                /* of G1 */
	struct integer u_cubed, trace_less_one; /* the radices of the paper's 2-GLV */
	const struct chain_step *third;         /* for the exponent (u + 1)/3 */
	const uint32_t *cube_root; /* of 1; x times it is the point times u^3 + 18 on G1 */

	/* For each stored power of p, what it does to g0 to g5, and to x and y on the twist. */
	const struct fp3_map (*frobenius)[6];
	const struct fp3_map (*psi)[2];
	const uint32_t *factors;

	struct svdw map;
};

/* The four parameter sets have fields of one size, and so share their frames. */
extern const struct scratch_frame hashigo_kss18_frames[];

pairing_finish_fn hashigo_kss18_finish;
pairing_fn hashigo_kss18_scaled;
group_hash_fn hashigo_kss18_hash_to_g1;

/* A set passes the twist's map itself, so that a pairing does not link those constants. */
void hashigo_kss18_hash_to_g2(const struct hashigo_group *g, const struct svdw *map, uint32_t *r,
			      const struct hash_input *in);

/* The law of G1 and G2, with points that travel as x and three flags. */
extern const struct group_ops hashigo_kss18_compressed_ops;

void hashigo_kss18_last_lines(const struct miller *m, struct miller_term *term);

/* The power (p^9 - 1)(p^3 + 1), which leads into the cyclotomic group. */
void hashigo_kss18_easy(const struct hashigo_group *gt, uint32_t *f);

/* The power (p^6 - p^3 + 1)/r exactly, and that times 3u^2/49. */
void hashigo_kss18_hard_exact(const struct hashigo_group *gt, uint32_t *f);
void hashigo_kss18_hard_scaled(const struct hashigo_group *gt, uint32_t *f);

/* r = the map's matrix times a, without its products. r may be a. */
void hashigo_kss18_times_matrix(const struct hashigo_field *fp3, uint32_t *r, const uint32_t *a,
				const struct fp3_map *map);

/* The endomorphisms: they multiply G1 by u^3 + 18, and G2 and GT by p. */
glv_map_fn hashigo_kss18_on_g1, hashigo_kss18_on_g2, hashigo_kss18_on_gt;

group_test_fn hashigo_kss18_in_g1, hashigo_kss18_in_g2, hashigo_kss18_in_gt;

#endif /* HASHIGO_PAIRING_KSS18_H_ */
