/* SPDX-License-Identifier: Apache-2.0 */

/* The curve's equation. */

#include "curve/curve.h"

COMPACT
void hashigo_curve_equation(const struct hashigo_group *g, uint32_t *r, const uint32_t *x)
{
	const struct hashigo_field *f = g->field;
	const struct curve *curve = g->curve;

	/* x (x^2 - 3c) + b */
	fe_sqr(f, r, x);
	for (int left = 3; left > 0 && curve->c != NULL; left--) {
		fe_sub(f, r, r, curve->c);
	}
	fe_mul(f, r, r, x);
	fe_add(f, r, r, curve->b);
}

void hashigo_curve_depend_on_table(const struct hashigo_group *g, uint32_t *r, uint32_t *table,
				   size_t count)
{
	const struct hashigo_field *f = g->field;

	if (g->curve == NULL) {
		return;
	}
	for (; count > 0; count--, table += g->entry_words) {
		uint32_t *y = table + f->words;

		fe_sqr(f, y, y);
		fe_sub(f, r, r, y);
		hashigo_curve_equation(g, y, table);
		fe_add(f, r, r, y);
	}
}
