/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The final exponentiation, by the chain of Hayashida, Hayasaka and Teruya:
 *
 *	3 (p^4 - p^2 + 1)/r = (z + 1)^2 (p - z) (z^2 + p^2 - 1) + 3
 */

#include "ladder/naf.h"
#include "pairing/bls12.h"

static OWN_FRAME void hard_part(const struct hashigo_group *gt, uint32_t *f)
{
	const struct hashigo_field *fp12 = gt->field;
	const struct bls12 *set = gt->family;
	uint32_t c[HASHIGO_BLS12_381_GT_WORDS], t[HASHIGO_BLS12_381_GT_WORDS];

	/* t = f^(z + 1), and then f = f^3 */
	hashigo_naf_mul(gt, t, f, &set->z);
	fe_mul(fp12, t, t, f);
	group_copy(gt, c, f);
	gt->ops->twice(gt, c, 1);
	fe_mul(fp12, f, f, c);

	/* c = t^((z + 1)(p - z)) */
	hashigo_naf_mul(gt, c, t, &set->z);
	fe_mul(fp12, c, c, t);
	hashigo_naf_mul(gt, t, c, &set->z);
	hashigo_sextic_conjugate(fp12, t, TRUE_MASK);
	hashigo_bls12_on_gt(gt, c, 1);
	fe_mul(fp12, c, c, t);

	/* f takes c^(p^2 - 1 + z^2) */
	group_copy(gt, t, c);
	hashigo_bls12_on_gt(gt, t, 2);
	fe_mul(fp12, f, f, t);
	hashigo_sextic_conjugate(fp12, c, TRUE_MASK);
	fe_mul(fp12, f, f, c);
	hashigo_naf_mul(gt, t, c, &set->z);
	hashigo_naf_mul(gt, c, t, &set->z);
	hashigo_sextic_conjugate(fp12, c, TRUE_MASK);
	fe_mul(fp12, f, f, c);
}

void hashigo_bls12_finish(const struct hashigo_group *gt, uint32_t *f)
{
	hashigo_sextic_conjugate(gt->field, f, TRUE_MASK);
	hashigo_sextic_easy_part(gt, f, hashigo_bls12_on_gt);
	hard_part(gt, f);
}
