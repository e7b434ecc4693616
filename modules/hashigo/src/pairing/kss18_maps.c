/* SPDX-License-Identifier: Apache-2.0 */

/* The endomorphisms of the groups of a KSS18 set. */

#include "pairing/kss18.h"

void hashigo_kss18_on_g1(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct kss18 *set = g->family;

	while (power-- > 0) {
		fe_mul(g->field, entry, entry, set->cube_root);
	}
}

/* r = the sum of row[j] a_j. The positive terms come first, so that the first is only copied. */
static void sum_row(const struct hashigo_field *fp, uint32_t *r, const uint32_t *a,
		    const int8_t *row)
{
	bool empty = true;

	fe_zero(fp, r);
	for (size_t j = 0; j < 3; j++) {
		for (int times = row[j]; times > 0; times--, empty = false) {
			if (empty) {
				fe_copy(fp, r, a + j * fp->words);
			} else {
				fe_add(fp, r, r, a + j * fp->words);
			}
		}
	}
	for (size_t j = 0; j < 3; j++) {
		for (int times = row[j]; times < 0; times++) {
			fe_sub(fp, r, r, a + j * fp->words);
		}
	}
}

OWN_FRAME void hashigo_kss18_times_matrix(const struct hashigo_field *fp3, uint32_t *r,
					  const uint32_t *a, const struct fp3_map *map)
{
	uint32_t copy[3 * HASHIGO_KSS18_FP_WORDS];

	fe_copy(fp3, copy, a);
	for (size_t i = 0; i < 3; i++) {
		sum_row(fp3->base, r + i * HASHIGO_KSS18_FP_WORDS, copy, map->matrix[i]);
	}
}

static void apply(const struct kss18 *set, const struct hashigo_field *fp3, uint32_t *r,
		  const struct fp3_map *map)
{
	const size_t n = HASHIGO_KSS18_FP_WORDS;

	hashigo_kss18_times_matrix(fp3, r, r, map);
	for (size_t i = 0; i < 3; i++) {
		if (map->scales[i] >= 0) {
			fe_mul(fp3->base, r + i * n, r + i * n,
			       set->factors + (size_t)map->scales[i] * n);
		}
	}
	if (map->factor >= 0) {
		fe_mul(fp3, r, r, set->factors + (size_t)map->factor * n);
	}
}

/* A power that is not stored is reached through p^3, which is the cheapest. */
static unsigned int step_towards(unsigned int power)
{
	return power <= KSS18_STORED_POWERS ? power : 3;
}

void hashigo_kss18_on_g2(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct kss18 *set = g->family;

	for (; power > 0; power -= step_towards(power)) {
		const struct fp3_map *maps = set->psi[step_towards(power) - 1];

		apply(set, g->field, entry, &maps[0]);
		apply(set, g->field, entry + g->field->words, &maps[1]);
	}
}

/* 16 products in Type-I and 24 in Type-II, but 12 for p^3 and none for p^9. */
void hashigo_kss18_on_gt(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct kss18 *set = g->family;

	for (; power >= 9; power -= 9) {
		hashigo_sextic_conjugate(g->field, entry, TRUE_MASK);
	}
	for (; power > 0; power -= step_towards(power)) {
		for (size_t j = 0; j < 6; j++) {
			apply(set, twist_field(g->field), entry + sextic_offset(g->field, j),
			      &set->frobenius[step_towards(power) - 1][j]);
		}
	}
}
