/* SPDX-License-Identifier: Apache-2.0 */

/* The final exponentiation. */

#include "ladder/naf.h"
#include "pairing/kss18.h"

void hashigo_kss18_easy(const struct hashigo_group *gt, uint32_t *f)
{
	hashigo_sextic_easy_part(gt, f, hashigo_kss18_on_gt);
}

/* r = a^(p^k). */
static void frobenius(const struct hashigo_group *gt, uint32_t *r, const uint32_t *a,
		      unsigned int k)
{
	group_copy(gt, r, a);
	hashigo_kss18_on_gt(gt, r, k);
}

/* r = the power that the chain reaches of its base, which is in the first of the three places. */
static void follow_chain(const struct hashigo_group *gt, uint32_t *r, uint32_t *const *places,
			 const struct chain_step *step)
{
	group_copy(gt, r, places[0]);
	for (; step->squarings != 0; step++) {
		gt->ops->twice(gt, r, step->squarings);
		if (step->operand > 0) {
			fe_mul(gt->field, r, r, places[step->operand - 1]);
		} else if (step->operand < 0) {
			/* 1 / (a / r) needs no room for 1 / a. */
			hashigo_sextic_conjugate(gt->field, r, TRUE_MASK);
			fe_mul(gt->field, r, r, places[-step->operand - 1]);
			hashigo_sextic_conjugate(gt->field, r, TRUE_MASK);
		}
		if (step->keep != 0) {
			group_copy(gt, places[step->keep - 1], r);
		}
	}
}

/* r = a^(u (p^3 + 2)). */
static void power_u_p3_plus_2(const struct hashigo_group *gt, uint32_t *r, const uint32_t *a,
			      uint32_t *t)
{
	const struct kss18 *set = gt->family;

	hashigo_naf_mul(gt, t, a, &set->u);
	frobenius(gt, r, t, 3);
	gt->ops->twice(gt, t, 1);
	fe_mul(gt->field, r, r, t);
}

/* Six powers by u, and one by (u + 1)/3. */
void hashigo_kss18_hard_exact(const struct hashigo_group *gt, uint32_t *f)
{
	const struct hashigo_field *fp18 = gt->field;
	const struct kss18 *set = gt->family;
	uint32_t y[HASHIGO_KSS18_GT_WORDS], c[HASHIGO_KSS18_GT_WORDS], t[HASHIGO_KSS18_GT_WORDS];

	/* d = f^((u + 1)/3) comes first, while its chain can still borrow y and t. */
	follow_chain(gt, c, (uint32_t *const[]){f, y, t}, set->third);

	/* y = d^(u + 7) and c = d^(u + 4) f */
	hashigo_naf_mul(gt, t, c, &set->u);
	group_copy(gt, y, c);
	gt->ops->twice(gt, y, 1);
	fe_mul(fp18, c, c, y);
	gt->ops->twice(gt, y, 1);
	fe_mul(fp18, t, t, y);
	fe_mul(fp18, y, t, c);
	fe_mul(fp18, c, t, f);

	/* y takes c^(u^3 + 18 - p^3) */
	hashigo_naf_mul(gt, t, c, SMALL_INTEGER(18));
	fe_mul(fp18, y, y, t);
	frobenius(gt, t, c, 3);
	hashigo_sextic_conjugate(fp18, t, TRUE_MASK);
	fe_mul(fp18, y, y, t);
	hashigo_naf_mul(gt, t, c, &set->u);
	hashigo_naf_mul(gt, c, t, &set->u);
	hashigo_naf_mul(gt, t, c, &set->u);
	fe_mul(fp18, y, y, t);

	/* f = f^(18 p^3 + 1) */
	hashigo_naf_mul(gt, t, f, SMALL_INTEGER(18));
	hashigo_kss18_on_gt(gt, t, 3);
	fe_mul(fp18, f, f, t);

	/* c = y^(u (p^3 + 2)), and f takes (c / y^(7p))^(7p) */
	power_u_p3_plus_2(gt, c, y, t);
	hashigo_naf_mul(gt, t, y, SMALL_INTEGER(7));
	hashigo_kss18_on_gt(gt, t, 1);
	hashigo_sextic_conjugate(fp18, t, TRUE_MASK);
	fe_mul(fp18, t, t, c);
	hashigo_naf_mul(gt, y, t, SMALL_INTEGER(7));
	hashigo_kss18_on_gt(gt, y, 1);
	fe_mul(fp18, f, f, y);

	/* and c^(-u (p^3 + 2)) */
	power_u_p3_plus_2(gt, y, c, t);
	hashigo_sextic_conjugate(fp18, y, TRUE_MASK);
	fe_mul(fp18, f, f, y);
}

/* r takes a^(times p^k). */
static OWN_FRAME void take(const struct hashigo_group *gt, uint32_t *r, const uint32_t *a,
			   int times, unsigned int k)
{
	uint32_t t[HASHIGO_KSS18_GT_WORDS];

	hashigo_naf_mul(gt, t, a, SMALL_INTEGER((uint32_t)(times < 0 ? -times : times)));
	if (times < 0) {
		gt->ops->negate(gt, t, TRUE_MASK);
	}
	hashigo_kss18_on_gt(gt, t, k);
	gt->ops->add(gt, r, t);
}

/*
 * Seven powers by u. With s = u^2 + 5u + 7 and l = u^2 s + 3, the coefficients of 1 to p^5 are
 * u^2 l + 21us, -5ul - 98s, 63 - (u^3 + 19) l, 2u^2 l + 35us, -3ul - 49s and l.
 */
void hashigo_kss18_hard_scaled(const struct hashigo_group *gt, uint32_t *f)
{
	const struct integer *u = &((const struct kss18 *)gt->family)->u;
	uint32_t sum[HASHIGO_KSS18_GT_WORDS], x[HASHIGO_KSS18_GT_WORDS], y[HASHIGO_KSS18_GT_WORDS];

	hashigo_naf_mul(gt, sum, f, SMALL_INTEGER(63));
	hashigo_kss18_on_gt(gt, sum, 2);

	hashigo_naf_mul(gt, y, f, u);
	hashigo_naf_mul(gt, x, y, u);
	take(gt, x, y, 5, 0);
	take(gt, x, f, 7, 0); /* x = f^s */
	take(gt, sum, x, -98, 1);
	take(gt, sum, x, -49, 4);

	hashigo_naf_mul(gt, y, x, u);
	take(gt, sum, y, 21, 0);
	take(gt, sum, y, 35, 3);

	hashigo_naf_mul(gt, x, y, u);
	take(gt, x, f, 3, 0); /* x = f^l */
	take(gt, sum, x, -19, 2);
	take(gt, sum, x, 1, 5);

	hashigo_naf_mul(gt, y, x, u);
	take(gt, sum, y, -5, 1);
	take(gt, sum, y, -3, 4);

	hashigo_naf_mul(gt, f, y, u);
	hashigo_naf_mul(gt, x, f, u);
	take(gt, sum, x, -1, 2);
	take(gt, sum, f, 2, 3);
	gt->ops->add(gt, f, sum);
}
