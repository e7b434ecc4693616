/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/yield.h>

#include "curve/curve.h"
#include "curve/flagged.h"
#include "curve/ternary.h"

#define FQ (&hashigo_etat97_fq)

#define X(point) (point)
#define Y(point) ((point) + GF3_WORDS)
#define Z(point) ((point) + 2 * GF3_WORDS)

static uint32_t is_identity(const struct hashigo_group *g, const uint32_t *a)
{
	return fe_is_zero(g->field, Z(a));
}

static void negate(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	if (mask != 0) {
		hashigo_gf3_negate(g->field, Y(r), Y(r));
	}
}

/* The order is odd, so no finite point has y = 0. */
static void load_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	hashigo_words_copy(r, entry, g->entry_words);
	fe_zero(FQ, Z(r));
	Z(r)[0] = !fe_is_zero(FQ, Y(r));
}

void hashigo_ternary_curve_affine(uint32_t *x, uint32_t *y, const uint32_t *a)
{
	uint32_t inverse[GF3_WORDS];

	if (fe_equal(FQ, Z(a), hashigo_gf3_one)) {
		fe_copy(FQ, x, X(a));
		fe_copy(FQ, y, Y(a));
		return;
	}
	fe_inv(FQ, inverse, Z(a));
	fe_mul(FQ, x, X(a), inverse);
	fe_mul(FQ, y, Y(a), inverse);
}

static void to_entry(const struct hashigo_group *g, uint32_t *entry, const uint32_t *a)
{
	(void)g;
	hashigo_ternary_curve_affine(X(entry), Y(entry), a);
}

/*
 * r += (x, y), where both are finite and share r's Z. With the slope u/v, which on a tangent is
 * 1/y, the sum is ((u/v)^2 - x1 - x2, y1 + y2 - (u/v)^3): 7M. Destroys x and y.
 */
static void add_level(uint32_t *r, uint32_t *x, uint32_t *y, uint32_t *table)
{
	uint32_t u[GF3_WORDS], v[GF3_WORDS];

	gf3_sub(u, y, Y(r));
	gf3_sub(v, x, X(r));
	if (fe_is_zero(FQ, v) && fe_is_zero(FQ, u)) {
		fe_copy(FQ, u, Z(r));
		fe_copy(FQ, v, y);
	}
	gf3_add(x, x, X(r));
	gf3_add(y, y, Y(r));

	hashigo_gf3_prepare(table, u);
	gf3_mul_prepared(X(r), v, table);
	gf3_mul_prepared(X(r), X(r), table);
	gf3_cube(u, u);
	hashigo_gf3_prepare(table, Z(r));
	gf3_mul_prepared(X(r), X(r), table);
	gf3_mul_prepared(Y(r), u, table);

	gf3_cube(v, v);
	hashigo_gf3_prepare(table, v);
	gf3_mul_prepared(x, x, table);
	gf3_mul_prepared(y, y, table);
	gf3_mul_prepared(Z(r), Z(r), table);
	gf3_sub(X(r), X(r), x);
	gf3_sub(Y(r), y, Y(r));
	hashigo_yield();
}

/* For a finite r and a, where z is a's Z or NULL for 1. */
static void add_finite(uint32_t *r, const uint32_t *a, const uint32_t *z)
{
	uint32_t table[GF3_TABLE_WORDS], x[GF3_WORDS], y[GF3_WORDS];

	if (a == r) {
		fe_copy(FQ, x, X(r));
		fe_copy(FQ, y, Y(r));
	} else {
		hashigo_gf3_prepare(table, Z(r));
		gf3_mul_prepared(x, X(a), table);
		gf3_mul_prepared(y, Y(a), table);
		if (z != NULL) {
			hashigo_gf3_prepare(table, z);
			gf3_mul_prepared(X(r), X(r), table);
			gf3_mul_prepared(Y(r), Y(r), table);
			gf3_mul_prepared(Z(r), Z(r), table);
		}
	}
	add_level(r, x, y, table);
}

static void add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	if (is_identity(g, r)) {
		group_copy(g, r, a);
	} else if (!is_identity(g, a)) {
		add_finite(r, a, Z(a));
	}
}

static void add_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	if (is_identity(g, r)) {
		load_entry(g, r, entry);
	} else if (!fe_is_zero(FQ, Y(entry))) {
		add_finite(r, entry, NULL);
	}
}

/* 3 (x, y) = (x^9 - 1, -y^9) */
void hashigo_ternary_curve_triple(uint32_t *r)
{
	hashigo_gf3_cube_each(r, HASHIGO_ETAT97_G1_WORDS, 2);
	gf3_sub(X(r), X(r), Z(r));
	gf3_negate(Y(r), Y(r));
}

static void equation(uint32_t *y_squared, const uint32_t *x)
{
	gf3_cube(y_squared, x);
	gf3_sub(y_squared, y_squared, x);
	gf3_add(y_squared, y_squared, hashigo_gf3_one);
}

bool hashigo_ternary_curve_lift(uint32_t *r)
{
	uint32_t y_squared[GF3_WORDS];

	equation(y_squared, X(r));
	fe_copy(FQ, Z(r), hashigo_gf3_one);
	return hashigo_gf3_sqrt(Y(r), y_squared);
}

/* SEC 1's two forms without compression. */
static int decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	uint32_t left[GF3_WORDS], right[GF3_WORDS];

	hashigo_group_zero(g, r);
	if (len != 1 && len != g->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	if (in[0] != (len == 1 ? 0 : 4)) {
		return HASHIGO_ERR_FORMAT;
	}
	if (len == 1) {
		return 0;
	}
	if (!hashigo_gf3_decode(FQ, X(r), in + 1) ||
	    !hashigo_gf3_decode(FQ, Y(r), in + 1 + HASHIGO_ETAT97_FQ_BYTES)) {
		return HASHIGO_ERR_RANGE;
	}
	fe_sqr(FQ, left, Y(r));
	equation(right, X(r));
	if (!fe_equal(FQ, left, right)) {
		return HASHIGO_ERR_CURVE;
	}
	load_entry(g, r, r);
	return 0;
}

static void odd_multiples(const struct hashigo_group *g, uint32_t *table, size_t count, uint32_t *a)
{
	uint32_t twice[g->words];

	group_copy(g, twice, a);
	g->ops->add(g, twice, twice);
	g->ops->to_entry(g, table, a);
	for (size_t i = 1; i < count; i++) {
		g->ops->add(g, a, twice);
		g->ops->to_entry(g, table + i * g->entry_words, a);
	}
}

/*
 * Cubing every coordinate is an automorphism of order 97 that fixes just the seven elements of
 * order 1 or 7. So the sum of an element's 97 images is 97 times its part among those.
 */
uint32_t hashigo_ternary_has_order_r(const struct hashigo_group *g, const uint32_t *a)
{
	uint32_t sum[g->words], image[g->words];
	unsigned int terms = 1;

	group_copy(g, sum, a);
	for (unsigned int bit = 32; bit != 0; bit /= 2) {
		group_copy(g, image, sum);
		hashigo_gf3_cube_each(image, g->words, terms);
		g->ops->add(g, sum, image);
		terms *= 2;
		if (GF3_TRITS & bit) {
			hashigo_gf3_cube_each(sum, g->words, 1);
			g->ops->add(g, sum, a);
			terms++;
		}
	}
	return g->ops->is_identity(g, sum);
}

void hashigo_ternary_twice(const struct hashigo_group *g, uint32_t *r, unsigned int times)
{
	while (times-- > 0) {
		g->ops->add(g, r, r);
	}
}

#define LAW                                                                                        \
	.identity = hashigo_group_zero, .is_identity = is_identity, .negate = negate,              \
	.twice = hashigo_ternary_twice, .add = add, .odd_multiples = odd_multiples,                \
	.load_entry = load_entry, .to_entry = to_entry, .add_entry = add_entry,                    \
	.add_entry_to_any = hashigo_group_add_entry_to_any

const struct group_ops hashigo_ternary_curve_ops = {LAW, .decode = decode,
						    .encode = hashigo_sec1_encode};

/* Compressed points. The first byte of x holds two trits, which leaves four bits for the flags. */

static void curve_equation(const struct hashigo_group *g, uint32_t *r, const uint32_t *x)
{
	(void)g;
	equation(r, x);
}

static uint32_t root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	(void)f;
	return mask_from_bit(hashigo_gf3_sqrt(r, a));
}

/* Whether the highest trit that is not zero is 2. The first plane marks ones, the second twos. */
static uint32_t is_larger(const struct hashigo_field *f, const uint32_t *a)
{
	(void)f;
	return hashigo_words_less(a, a + GF3_PLANE, GF3_PLANE);
}

static const struct flagged_form form = {curve_equation, root, is_larger};

static int decompress(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	uint32_t scratch[GF3_WORDS];

	return flagged_decode(&form, g, r, (struct bytes){in, len}, false, scratch);
}

static size_t compress(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	uint32_t entry[2 * GF3_WORDS];

	return flagged_encode(&form, g, out, a, entry);
}

const struct group_ops hashigo_ternary_compressed_ops = {LAW, .decode = decompress,
							 .encode = compress};
