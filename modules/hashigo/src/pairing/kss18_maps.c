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

/* The largest of the three stored powers that fits. */
static unsigned int step_towards(unsigned int power)
{
	return power < 3 ? power : 3;
}

void hashigo_kss18_on_g2(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct kss18 *set = g->family;
	uint32_t *y = entry + g->field->words;

	for (; power > 0; power -= step_towards(power)) {
		const struct frobenius *map = &set->psi[step_towards(power) - 1];

		hashigo_frobenius_scale(g->field, entry, map, 0);
		if (power >= 3) {
			hashigo_fe_negate(g->field, y, TRUE_MASK); /* its factor is -1 */
		} else {
			hashigo_frobenius_scale(g->field, y, map, 1);
		}
	}
}

void hashigo_kss18_on_gt(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	const struct kss18 *set = g->family;

	for (; power >= 9; power -= 9) {
		hashigo_sextic_conjugate(g->field, entry, TRUE_MASK);
	}
	for (; power > 0; power -= step_towards(power)) {
		hashigo_sextic_frobenius(g->field, entry, entry,
					 &set->frobenius[step_towards(power) - 1]);
	}
}
