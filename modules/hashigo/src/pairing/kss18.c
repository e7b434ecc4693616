/* SPDX-License-Identifier: Apache-2.0 */

/* The optimal ate pairing: (f_{u,Q}(P) f_{3,Q}(P)^p l_{uQ,3pQ}(P))^((p^18 - 1)/r). */

#include "base/scratch_frames.h"
#include "pairing/kss18.h"

/* In elements of Fp. The largest holds the six entries of the paper's GLV method in GT. */
/* clang-format off */
#define FRAME_SIZES(X, unit)                                                                       \
	X(1, unit) X(2, unit) X(3, unit) X(4, unit) X(5, unit) X(6, unit) X(8, unit) X(9, unit)    \
	X(12, unit) X(15, unit) X(18, unit) X(24, unit) X(30, unit) X(36, unit) X(42, unit) X(54, unit)        \
	X(72, unit) X(90, unit) X(108, unit)
/* clang-format on */

DEFINE_FRAMES(/* global */, hashigo_kss18_frames, FRAME_SIZES, HASHIGO_KSS18_FP_WORDS);

/* f_{3,Q}^p is f_{3,pQ}, whose two lines go straight into f. */
void hashigo_kss18_last_lines(const struct miller *m, struct miller_term *term)
{
	const struct hashigo_group *g2 = m->e->g2;
	uint32_t t[HASHIGO_KSS18_G2_WORDS];

	hashigo_kss18_on_g2(g2, term->q, 1);
	g2->ops->load_entry(g2, t, term->q);
	term->steps->step(m, term, t, NULL);
	term->steps->step(m, term, t, term->q);
	if (term->steps->make_affine != NULL) {
		term->steps->make_affine(g2->field, t);
	}
	term->steps->step(m, term, term->t, t);
}

void hashigo_kss18_finish(const struct hashigo_group *gt, uint32_t *f)
{
	hashigo_kss18_easy(gt, f);
	hashigo_kss18_hard_exact(gt, f);
}

void hashigo_kss18_scaled(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			  const uint32_t *q)
{
	hashigo_miller(e, r, &(struct hashigo_pairing_term){.p = p, .q = q}, 1,
		       &hashigo_projective_steps);
	hashigo_kss18_easy(e->gt, r);
	hashigo_kss18_hard_scaled(e->gt, r);
}
