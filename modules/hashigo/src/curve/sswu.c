/* SPDX-License-Identifier: Apache-2.0 */

#include "curve/sswu.h"
#include "field/hash_to_field.h"

#define SECURITY_BITS 128

/* An inversion costs a twentieth of a root, so the map keeps no fractions. */
OWN_FRAME void hashigo_sswu_map(const struct hashigo_field *f, const struct sswu *map,
				uint32_t *point, const uint32_t *u, root_fn *root)
{
	const size_t n = f->words;
	uint32_t *x = point, *y = point + n;
	uint32_t zuu[ROOT_FIELD_WORDS], t[ROOT_FIELD_WORDS];

	/* x = b (t + 1) / (-a t) for t = (z u^2)^2 + z u^2, or b / (a z) if t is zero. */
	fe_sqr(f, zuu, u);
	fe_mul(f, zuu, zuu, map->z.value);
	fe_sqr(f, t, zuu);
	fe_add(f, t, t, zuu);
	fe_add(f, x, t, f->one);
	fe_mul(f, x, x, map->b);
	hashigo_fe_negate(f, t, TRUE_MASK);
	fe_select(f, t, map->z.value, fe_is_zero(f, t));
	fe_mul(f, t, t, map->a);
	fe_inv(f, t, t);
	fe_mul(f, x, x, t);

	fe_sqr(f, t, x);
	fe_add(f, t, t, map->a);
	fe_mul(f, t, t, x);
	fe_add(f, t, t, map->b);

	/* If x has no point, z u^2 x has: the equation's side grows by (z u^2)^3. */
	const uint32_t other = ~root(f, y, t, &map->z);

	fe_mul(f, t, x, zuu);
	fe_select(f, x, t, other);
	fe_mul(f, t, y, zuu);
	fe_mul(f, t, t, u);
	fe_select(f, y, t, other);
	hashigo_fe_negate(f, y, hashigo_root_is_odd(f, y) ^ hashigo_root_is_odd(f, u));
}

static OWN_FRAME void map_to_curve(const struct hashigo_field *f, const struct sswu *map,
				   uint32_t *r, const uint32_t *u)
{
	const size_t n = f->words;
	const uint32_t *coefficient = map->isogeny;
	uint32_t point[2 * ROOT_FIELD_WORDS];

	hashigo_sswu_map(f, map, point, u, hashigo_root);
	for (size_t i = 0; i < 3; i++) {
		uint32_t *value = r + i * n;

		fe_copy(f, value, coefficient);
		coefficient += n;
		for (size_t k = 1; k < map->terms[i]; k++, coefficient += n) {
			fe_mul(f, value, value, point);
			fe_add(f, value, value, coefficient);
		}
	}
	fe_mul(f, r + n, r + n, point + n);
}

static OWN_FRAME void hash_to_two_elements(const struct hashigo_field *f, uint32_t *u,
					   const struct hash_input *in)
{
	uint8_t uniform[4 * UNIFORM_BYTES(32 * ROOT_PRIME_WORDS, SECURITY_BITS)];

	hash_to_field(f, u, &hashigo_sha256, in, uniform,
		      UNIFORM_BYTES(bottom_field(f)->prime->bits, SECURITY_BITS));
}

void hashigo_sswu_hash(const struct hashigo_group *g, const struct sswu *map, uint32_t *r,
		       const struct hash_input *in)
{
	const struct hashigo_field *f = g->field;
	uint32_t u[2 * ROOT_FIELD_WORDS], second[3 * ROOT_FIELD_WORDS];

	hash_to_two_elements(f, u, in);
	map_to_curve(f, map, r, u);
	map_to_curve(f, map, second, u + f->words);
	g->ops->add(g, r, second);
}
