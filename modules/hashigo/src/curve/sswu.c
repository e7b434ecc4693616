/* SPDX-License-Identifier: Apache-2.0 */

#include "base/expand_message.h"
#include "curve/sswu.h"

#define SECURITY_BITS 128

/* An inversion costs a twentieth of a root, so the map keeps no fractions. */
static OWN_FRAME void to_isogenous(const struct hashigo_field *f, const struct sswu *map,
				   uint32_t *point, const uint32_t *u)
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
	const uint32_t other = ~hashigo_root(f, y, t, &map->z);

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

	to_isogenous(f, map, point, u);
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

/* Two elements. */
static OWN_FRAME void hash_to_field(const struct hashigo_field *f, uint32_t *u,
				    struct bytes message, struct bytes tag)
{
	const struct hashigo_field *fp = f->base != NULL ? f->base : f;
	const size_t count = f->base != NULL ? 4 : 2;
	const size_t each = (fp->prime->bits + SECURITY_BITS + 7U) / 8;
	uint8_t uniform[4 * (4 * ROOT_PRIME_WORDS + SECURITY_BITS / 8)];

	hashigo_expand_message(uniform, count * each, message, tag);
	for (size_t i = 0; i < count; i++) {
		hashigo_prime_load_mod(fp, u + i * fp->words, uniform + i * each, each);
	}
}

void hashigo_sswu_hash(const struct hashigo_group *g, const struct sswu *map, uint32_t *r,
		       struct bytes message, struct bytes tag)
{
	const struct hashigo_field *f = g->field;
	uint32_t u[2 * ROOT_FIELD_WORDS], second[3 * ROOT_FIELD_WORDS];

	hash_to_field(f, u, message, tag);
	map_to_curve(f, map, r, u);
	map_to_curve(f, map, second, u + f->words);
	g->ops->add(g, r, second);
}
