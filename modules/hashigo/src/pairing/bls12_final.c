/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The final exponentiation, by the chain of Hayashida, Hayasaka and Teruya:
 *
 *	3 (p^4 - p^2 + 1)/r = (z + 1)^2 (p - z) (z^2 + p^2 - 1) + 3
 */

#include "pairing/bls12.h"

/* z has 64 bits, and begins with two ones. */
#define Z_TOP_BIT 63U

/*
 * Given r = a^(z >> position), this goes on by squaring and multiplying down to the lowest set bit
 * of z. It returns that bit's position: the squarings that a^z still needs.
 */
static OWN_FRAME unsigned int continue_power(const struct hashigo_group *gt, uint32_t *r,
					     const uint32_t *a, unsigned int position)
{
	const struct bls12 *set = gt->family;

	for (unsigned int bit = position; bit-- > 0;) {
		if (words_bit(set->z.word, bit)) {
			gt->ops->twice(gt, r, position - bit);
			fe_mul(gt->field, r, r, a);
			position = bit;
		}
	}
	return position;
}

/* r = a^z but for its last squarings, whose number it returns. */
static OWN_FRAME unsigned int start_power(const struct hashigo_group *gt, uint32_t *r,
					  const uint32_t *a)
{
	group_copy(gt, r, a);
	return continue_power(gt, r, a, Z_TOP_BIT);
}

COMPACT
static OWN_FRAME void hard_part(const struct hashigo_group *gt, uint32_t *f)
{
	const struct hashigo_field *fp12 = gt->field;
	uint32_t c[HASHIGO_BLS12_381_GT_WORDS], t[HASHIGO_BLS12_381_GT_WORDS];

	/* t = f^(z + 1), and f = f^3, which is on the way there. */
	group_copy(gt, c, f);
	gt->ops->twice(gt, f, 1);
	fe_mul(fp12, f, f, c);
	group_copy(gt, t, f);
	gt->ops->twice(gt, t, continue_power(gt, t, c, Z_TOP_BIT - 1));
	fe_mul(fp12, t, t, c);

	/* c = t^((z + 1)(p - z)) */
	gt->ops->twice(gt, c, start_power(gt, c, t));
	fe_mul(fp12, c, c, t);
	gt->ops->twice(gt, t, start_power(gt, t, c));
	hashigo_sextic_conjugate(fp12, t, TRUE_MASK);
	hashigo_bls12_on_gt(gt, c, 1);
	fe_mul(fp12, c, c, t);

	/* f takes c^(p^2 - 1 + z^2) */
	group_copy(gt, t, c);
	hashigo_bls12_on_gt(gt, t, 2);
	fe_mul(fp12, f, f, t);
	hashigo_sextic_conjugate(fp12, c, TRUE_MASK);
	fe_mul(fp12, f, f, c);

	/* The last squarings of both powers make one run, which is decompressed once. */
	const unsigned int put_off = start_power(gt, t, c);

	gt->ops->twice(gt, c, put_off + start_power(gt, c, t));
	hashigo_sextic_conjugate(fp12, c, TRUE_MASK);
	fe_mul(fp12, f, f, c);
}

void hashigo_bls12_finish(const struct hashigo_group *gt, uint32_t *f)
{
	hashigo_sextic_conjugate(gt->field, f, TRUE_MASK);
	hashigo_sextic_easy_part(gt, f, hashigo_bls12_on_gt);
	hard_part(gt, f);
}
