/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's hash_to_curve on a KSS18 curve and on its twist. */

#include "field/hash_to_field.h"
#include "ladder/naf.h"
#include "pairing/kss18.h"

#define HASH_BYTES UNIFORM_BYTES(676, 192)

/*
 * r = the sum of two mapped elements, which is not yet in the subgroup. `spare` is room for a
 * point, which first holds the expanded message, and `u` is room for the two elements.
 */
static void hash_to_curve(const struct hashigo_group *g, const struct svdw *map, uint32_t *r,
			  const struct hash_input *in, uint32_t *spare, uint32_t *u)
{
	hash_to_field(g->field, u, &hashigo_sha256, in, (uint8_t *)spare, HASH_BYTES);
	hashigo_curve_map_svdw(g, map, r, u);
	hashigo_curve_map_svdw(g, map, spare, u + g->field->words);
	g->ops->add(g, r, spare);
}

_Static_assert(2 * HASH_BYTES <= HASHIGO_KSS18_G1_WORDS * sizeof(uint32_t),
	       "the expanded message fits the room of a point");

void hashigo_kss18_hash_to_g1(const struct hashigo_group *g, uint32_t *r,
			      const struct hash_input *in)
{
	const struct kss18 *set = g->family;
	uint32_t u[2 * HASHIGO_KSS18_FP_WORDS], point[HASHIGO_KSS18_G1_WORDS];

	hash_to_curve(g, &set->map, r, in, point, u);
	group_copy(g, point, r);
	hashigo_naf_mul(g, r, point, &set->cofactor);
}

/*
 * Fuentes-Castaneda, Knapp and Rodriguez-Henriquez's multiple of the cofactor, in "Faster hashing
 * to G2": a polynomial in u and the endomorphism psi. A row has the coefficients of 1 to psi^5, and
 * the rows go from u^3 down to 1. It takes 255 doublings, where the cofactor has over 1,500 bits.
 */
#define PSI_POWERS 6

static const int8_t cofactor_multiple[][PSI_POWERS] = {
	{0, 1, 0, 0, 0, 0},
	{0, 3, -3, 0, -1, 1},
	{5, 0, -8, 3, 0, 5},
	{18, 1, 0, 1, -2, 0},
};

/* r += the sum of row[i] psi^i(entry). `image` and `term` are room for a point each. */
static void add_row(const struct hashigo_group *g, uint32_t *r, const int8_t *row,
		    const uint32_t *entry, uint32_t *image, uint32_t *term)
{
	for (unsigned int i = 0; i < PSI_POWERS; i++) {
		if (row[i] != 0) {
			const uint32_t size = (uint32_t)(row[i] < 0 ? -row[i] : row[i]);

			g->ops->load_entry(g, image, entry);
			hashigo_kss18_on_g2(g, image, i);
			hashigo_naf_mul(g, term, image, SMALL_INTEGER(size));
			g->ops->negate(g, term, row[i] < 0 ? TRUE_MASK : 0);
			g->ops->add(g, r, term);
		}
	}
}

void hashigo_kss18_hash_to_g2(const struct hashigo_group *g, const struct svdw *map, uint32_t *r,
			      const struct hash_input *in)
{
	const struct kss18 *set = g->family;
	uint32_t entry[6 * HASHIGO_KSS18_FP_WORDS];
	uint32_t image[HASHIGO_KSS18_G2_WORDS], term[HASHIGO_KSS18_G2_WORDS];

	hash_to_curve(g, map, r, in, term, entry);
	g->ops->to_entry(g, entry, r);

	/* Horner's rule in u. */
	g->ops->identity(g, r);
	for (size_t i = 0; i < sizeof(cofactor_multiple) / sizeof(cofactor_multiple[0]); i++) {
		if (i > 0) {
			group_copy(g, term, r);
			hashigo_naf_mul(g, r, term, &set->u);
		}
		add_row(g, r, cofactor_multiple[i], entry, image, term);
	}
}
