/* SPDX-License-Identifier: Apache-2.0 */

/* The map costs two tests for a square, a root and an inversion. */

#include "curve/svdw.h"

#define CANDIDATES  ((size_t)3)
#define TEMPORARIES ((size_t)4)

/* Three values of x, of which at least one has a point. */
static void candidates(const struct hashigo_field *f, const struct svdw *map, uint32_t *x,
		       const uint32_t *u, uint32_t *scratch)
{
	const size_t n = f->words;
	uint32_t *minus = scratch, *plus = minus + n, *inverse = plus + n, *t = inverse + n;

	fe_sqr(f, t, u);
	fe_mul(f, t, t, map->c1);
	fe_sub(f, minus, f->one, t);
	fe_add(f, plus, f->one, t);
	fe_mul(f, inverse, minus, plus);
	fe_inv(f, inverse, inverse);

	fe_mul(f, t, u, minus);
	fe_mul(f, t, t, inverse);
	fe_mul(f, t, t, map->c3);
	fe_sub(f, x, map->c2, t);
	fe_add(f, x + n, map->c2, t);

	fe_sqr(f, t, plus);
	fe_mul(f, t, t, inverse);
	fe_sqr(f, t, t);
	fe_mul(f, t, t, map->c4);
	fe_add(f, x + 2 * n, t, map->z);
}

struct mapping {
	const struct svdw *map;
	const uint32_t *u;
};

SCRATCH_STEP(map_to_curve, const struct hashigo_group *g, uint32_t *r, const struct mapping *in,
	     uint32_t *x)
{
	const struct hashigo_field *f = g->field;
	const struct root_ops *roots = in->map->roots;
	const size_t n = f->words;
	uint32_t *y = r + n, *y_squared = x + CANDIDATES * n;

	candidates(f, in->map, x, in->u, y_squared);

	/* Backwards, so that the first candidate with a point wins. The last needs no test. */
	fe_copy(f, r, x + (CANDIDATES - 1) * n);
	for (size_t i = CANDIDATES - 1; i-- > 0;) {
		hashigo_curve_equation(g, y_squared, x + i * n);
		fe_select(f, r, x + i * n, roots->is_square(f, y, y_squared));
	}
	hashigo_curve_equation(g, y_squared, r);
	roots->root(f, y, y_squared);
	hashigo_fe_negate(f, y, roots->is_odd(f, y) ^ roots->is_odd(f, in->u));
	g->ops->load_entry(g, r, r);
}

void hashigo_curve_map_svdw(const struct hashigo_group *g, const struct svdw *map, uint32_t *r,
			    const uint32_t *u)
{
	with_elements(g->field, CANDIDATES + TEMPORARIES, map_to_curve, g, r,
		      &(struct mapping){map, u});
}
