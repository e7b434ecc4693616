/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of pairing.h that pair. */

#include "pairing/miller.h"

const struct hashigo_group *hashigo_pairing_g1(const struct hashigo_pairing *e)
{
	return e->g1;
}

const struct hashigo_group *hashigo_pairing_g2(const struct hashigo_pairing *e)
{
	return e->g2;
}

const struct hashigo_group *hashigo_pairing_gt(const struct hashigo_pairing *e)
{
	return e->gt;
}

ENTRY_POINT
void hashigo_pairing(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
		     const uint32_t *q)
{
	e->product(e, r, &(struct hashigo_pairing_term){.p = p, .q = q}, 1);
	e->finish(e->gt, r);
}

void hashigo_pairing_scaled(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			    const uint32_t *q)
{
	(e->scaled != NULL ? e->scaled : hashigo_pairing)(e, r, p, q);
}

static bool overlaps_term(const struct hashigo_pairing *e, const uint32_t *r,
			  const struct hashigo_pairing_term *term)
{
	const size_t size = e->gt->words * sizeof(*r);

	return overlap(r, size, term, sizeof(*term)) ||
	       overlap(r, size, term->p, e->g1->words * sizeof(*r)) ||
	       (term->lines != NULL ? overlap(r, size, term->lines, e->lines_words * sizeof(*r))
				    : overlap(r, size, term->q, e->g2->words * sizeof(*r)));
}

int hashigo_pairing_product(const struct hashigo_pairing *e, uint32_t *r,
			    const struct hashigo_pairing_term *terms, size_t count)
{
	pairing_product_fn *product = e->product;

	for (size_t i = 0; i < count; i++) {
		if (terms[i].lines != NULL ? e->lines_words == 0 : terms[i].q == NULL) {
			return group_wipe_on_error(e->gt, HASHIGO_ERR_UNSUPPORTED, r);
		}
		if (overlaps_term(e, r, &terms[i])) {
			return group_wipe_on_error(e->gt, HASHIGO_ERR_OVERLAP, r);
		}
#ifdef HASHIGO_HAS_MILLER_LOOP
		if (terms[i].lines != NULL) {
			product = hashigo_miller_product_with_lines;
		}
#endif
	}
	if (count == 0) {
		e->gt->ops->identity(e->gt, r);
	} else {
		product(e, r, terms, count);
		e->finish(e->gt, r);
	}
	return 0;
}

size_t hashigo_pairing_lines_words(const struct hashigo_pairing *e)
{
	return e->lines_words;
}

int hashigo_pairing_prepare(const struct hashigo_pairing *e, uint32_t *lines, size_t words,
			    const uint32_t *q)
{
	if (e->lines_words == 0 || words < e->lines_words) {
		return hashigo_wipe_on_error(e->lines_words == 0 ? HASHIGO_ERR_UNSUPPORTED
								 : HASHIGO_ERR_LENGTH,
					     lines, words * sizeof(*lines));
	}
#ifdef HASHIGO_HAS_MILLER_LOOP
	hashigo_miller_prepare(e, lines, q);
#else
	(void)q; /* No other pairing stores lines. */
#endif
	return 0;
}
