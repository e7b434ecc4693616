/* SPDX-License-Identifier: Apache-2.0 */

/* The Kachisa-Schaefer-Scott curves of embedding degree 18, with the parameter u. */

#ifndef HASHIGO_PAIRING_KSS18_H_
#define HASHIGO_PAIRING_KSS18_H_

#include <hashigo/kss18.h>

#include "curve/svdw.h"
#include "ladder/glv.h"
#include "pairing/miller.h"
#include "pairing/sextic.h"

struct kss18 {
	struct integer u;
	struct integer third;                   /* (u + 1)/3 */
	struct integer seventh_cubed;           /* (u/7)^3 */
	struct integer cofactor;                /* of G1 */
	struct integer u_cubed, trace_less_one; /* the radices of the paper's 2-GLV */
	const uint32_t *cube_root;     /* of 1; x times it is the point times u^3 + 18 on G1 */
	struct frobenius frobenius[3]; /* the powers p, p^2 and p^3 */
	struct frobenius psi[3]; /* the same on the twist, with a factor for x and one for y */
	struct svdw map;
};

/* The four parameter sets have fields of one size, and so share their frames. */
extern const struct scratch_frame hashigo_kss18_frames[];

pairing_finish_fn hashigo_kss18_finish;
pairing_fn hashigo_kss18_scaled;
group_hash_fn hashigo_kss18_hash_to_g1;

void hashigo_kss18_last_lines(const struct miller *m, struct miller_term *term);

/* The power (p^9 - 1)(p^3 + 1), which leads into the cyclotomic group. */
void hashigo_kss18_easy(const struct hashigo_group *gt, uint32_t *f);

/* The power (p^6 - p^3 + 1)/r exactly, and that times 3u^2/49. */
void hashigo_kss18_hard_exact(const struct hashigo_group *gt, uint32_t *f);
void hashigo_kss18_hard_scaled(const struct hashigo_group *gt, uint32_t *f);

/* The endomorphisms: they multiply G1 by u^3 + 18, and G2 and GT by p. */
glv_map_fn hashigo_kss18_on_g1, hashigo_kss18_on_g2, hashigo_kss18_on_gt;

group_test_fn hashigo_kss18_in_g1, hashigo_kss18_in_g2, hashigo_kss18_in_gt;

#endif /* HASHIGO_PAIRING_KSS18_H_ */
