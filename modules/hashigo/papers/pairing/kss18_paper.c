/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/kss18_paper.h>

#include "ladder/glv_var.h"
#include "pairing/kss18.h"

static int check(const struct hashigo_pairing *e, bool known, uint32_t *f)
{
	if (e->finish == hashigo_kss18_finish && known) {
		return 0;
	}
	return group_wipe_on_error(e->gt, HASHIGO_ERR_UNSUPPORTED, f);
}

/* For a0 + a1 w of norm 1, with s = a1^2: (1 + 2Ns, (a0 + a1)^2 - 1 - s - Ns). */
static void square_norm_1(const struct hashigo_group *gt, uint32_t *r, unsigned int times)
{
	const struct hashigo_field *cubic = gt->field->base, *f = cubic->base;
	uint32_t *r0 = r, *r1 = r + cubic->words;
	uint32_t s[HASHIGO_KSS18_GT_WORDS / 2];

	while (times-- > 0) {
		fe_sqr(cubic, s, r1);
		fe_add(cubic, r1, r1, r0);
		fe_sqr(cubic, r1, r1);
		fe_sub(cubic, r1, r1, s);
		fe_times_nonresidue(cubic, s, s);
		fe_copy(cubic, r0, s);
		fe_add(f, r0, r0, f->one);
		fe_sub(cubic, r1, r1, r0);
		fe_add(cubic, r0, r0, s);
	}
}

/* The same target group, with that squaring. `ops` must live as long as the result. */
static struct hashigo_group with_norm_1(const struct hashigo_group *gt, struct group_ops *ops)
{
	struct hashigo_group copy = *gt;

	*ops = *gt->ops;
	ops->twice = square_norm_1;
	copy.ops = ops;
	return copy;
}

int hashigo_kss18_miller_loop(const struct hashigo_pairing *e, uint32_t *f, const uint32_t *p,
			      const uint32_t *q, enum hashigo_kss18_lines lines)
{
	static const struct miller_steps *const steps[] = {
		[HASHIGO_KSS18_PROJECTIVE] = &hashigo_projective_steps,
		[HASHIGO_KSS18_SPARSE_11] = &hashigo_sparse11_steps,
		[HASHIGO_KSS18_PSEUDO_SPARSE_12] = &hashigo_pseudo12_steps,
	};
	int status = check(e, (unsigned int)lines <= HASHIGO_KSS18_PSEUDO_SPARSE_12, f);

	if (status == 0) {
		hashigo_miller(e, f, &(struct hashigo_pairing_term){.p = p, .q = q}, 1,
			       steps[lines]);
	}
	return status;
}

int hashigo_kss18_easy_part(const struct hashigo_pairing *e, uint32_t *f)
{
	int status = check(e, true, f);

	if (status == 0) {
		hashigo_kss18_easy(e->gt, f);
	}
	return status;
}

int hashigo_kss18_hard_part(const struct hashigo_pairing *e, uint32_t *f,
			    enum hashigo_kss18_chain chain)
{
	struct group_ops ops;
	const struct hashigo_group gt =
		chain == HASHIGO_KSS18_SCALED_NORM_1 ? with_norm_1(e->gt, &ops) : *e->gt;
	int status = check(e, (unsigned int)chain <= HASHIGO_KSS18_SCALED_NORM_1, f);

	if (status == 0) {
		(chain == HASHIGO_KSS18_EXACT ? hashigo_kss18_hard_exact
					      : hashigo_kss18_hard_scaled)(&gt, f);
	}
	return status;
}

int hashigo_kss18_square(const struct hashigo_pairing *e, uint32_t *f, unsigned int times,
			 enum hashigo_kss18_squaring squaring)
{
	int status = check(e, (unsigned int)squaring <= HASHIGO_KSS18_NORM_1, f);

	if (status == 0) {
		(squaring == HASHIGO_KSS18_NORM_1 ? square_norm_1 : e->gt->ops->twice)(e->gt, f,
										       times);
	}
	return status;
}

int hashigo_kss18_frobenius(const struct hashigo_pairing *e, uint32_t *f, unsigned int k)
{
	int status = check(e, k <= 18, f);

	if (status == 0) {
		hashigo_kss18_on_gt(e->gt, f, k);
	}
	return status;
}

int hashigo_kss18_skew_frobenius(const struct hashigo_pairing *e, uint32_t *q, unsigned int k)
{
	if (e->finish != hashigo_kss18_finish || k > 18) {
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, q,
					     e->g2->entry_words * sizeof(*q));
	}
	hashigo_kss18_on_g2(e->g2, q, k);
	return 0;
}

/* next = (L^power - times L^lower) entry, where the endomorphism L is `map`. */
static void next_entry(const struct hashigo_group *g, glv_map_fn *map, uint32_t *next,
		       const uint32_t *entry, unsigned int power, unsigned int times,
		       unsigned int lower, uint32_t *multiple)
{
	unsigned int bit = 1;

	hashigo_words_copy(multiple, entry, g->entry_words);
	while (2 * bit <= times) {
		bit *= 2;
	}
	while ((bit /= 2) != 0) {
		hashigo_affine_double_var(g, multiple);
		if (times & bit) {
			hashigo_affine_add_var(g, multiple, entry, 1);
		}
	}
	map(g, multiple, lower);
	hashigo_words_copy(next, entry, g->entry_words);
	map(g, next, power);
	hashigo_affine_add_var(g, next, multiple, -1);
}

struct split_scalar {
	struct integer k;
	size_t parts;
};

/* r = k r. Once r has become the first entry, its room serves as scratch. */
SCRATCH_STEP(glv_var, const struct hashigo_group *g, uint32_t *r, const struct split_scalar *scalar,
	     uint32_t *entries)
{
	const struct kss18 *set = g->family;
	glv_map_fn *map = ((const struct glv *)g->ladder)->map;
	const size_t words = g->entry_words, parts = scalar->parts;
	const struct integer *k = &scalar->k;

	g->ops->to_entry(g, entries, r);
	if (parts == 6) {
		for (uint32_t *entry = entries; entry != entries + 5 * words; entry += words) {
			next_entry(g, map, entry + words, entry, 4, 3, 1, r); /* u = p^4 - 3p */
		}
		hashigo_glv_naf_var(g, r, entries, parts, k, &set->u);
	} else if (map == hashigo_kss18_on_g1) {
		next_entry(g, map, entries + words, entries, 1, 18, 0, r);
		hashigo_glv_jsf_var(g, r, entries, k, &set->u_cubed);
	} else {
		hashigo_words_copy(entries + words, entries, words);
		map(g, entries + words, 1);
		hashigo_glv_jsf_var(g, r, entries, k, &set->trace_less_one);
	}
}

int hashigo_kss18_glv_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			  const uint8_t *k, size_t k_len, unsigned int parts)
{
	const bool in_gt = g->contains == hashigo_kss18_in_gt;
	const bool has_frobenius = in_gt || g->contains == hashigo_kss18_in_g2;
	const bool known = has_frobenius ? parts == 2 || parts == 6
					 : parts == 2 && g->contains == hashigo_kss18_in_g1;

	if (!known || k_len != g->order->bytes) {
		return group_wipe_on_error(g, known ? HASHIGO_ERR_LENGTH : HASHIGO_ERR_UNSUPPORTED,
					   r);
	}

	struct group_ops ops;
	const struct hashigo_group group = in_gt ? with_norm_1(g, &ops) : *g;
	uint32_t scalar[ORDER_MAX_WORDS];

	hashigo_group_take_operands(g, r, scalar, a, k);
	with_entries(g, parts == 2 ? 4 : parts, glv_var, &group, r,
		     &(struct split_scalar){{scalar, g->order->words}, parts});
	return 0;
}
