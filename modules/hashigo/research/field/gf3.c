/* SPDX-License-Identifier: Apache-2.0 */

/* GF(3^97) above its back end: inverses and roots. Nothing here hides its operands. */

#include <hashigo/yield.h>

#include "base/scratch_frames.h"
#include "field/gf3.h"

/* clang-format off */
#define SPREAD_2(n) (n), (n) + 1, (n) + 010, (n) + 011
#define SPREAD_4(n) SPREAD_2(n), SPREAD_2((n) + 0100), SPREAD_2((n) + 01000), SPREAD_2((n) + 01100)
#define SPREAD_6(n) SPREAD_4(n), SPREAD_4((n) + 010000), SPREAD_4((n) + 0100000),                  \
		    SPREAD_4((n) + 0110000)
/* clang-format on */

const uint32_t hashigo_gf3_spread[256] = {SPREAD_6(0), SPREAD_6(01000000), SPREAD_6(010000000),
					  SPREAD_6(011000000)};

const uint32_t hashigo_gf3_one[FQ6_WORDS] = {1};

void hashigo_gf3_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		     const uint32_t *b)
{
	uint32_t table[GF3_TABLE_WORDS];

	(void)f;
	hashigo_gf3_prepare(table, b);
	hashigo_gf3_mul_prepared(r, a, table);
}

void hashigo_gf3_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	f->mul(f, r, a, a);
}

void hashigo_gf3_negate(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	for (const uint32_t *end = a + f->words; a != end; a += GF3_WORDS, r += GF3_WORDS) {
		for (size_t i = 0; i < GF3_PLANE; i++) {
			const uint32_t lo = a[i];

			r[i] = a[GF3_PLANE + i];
			r[GF3_PLANE + i] = lo;
		}
	}
}

void hashigo_gf3_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			uint32_t mask)
{
	if (mask != 0) {
		fe_copy(f, r, a);
	}
}

void hashigo_gf3_cube_each(uint32_t *r, size_t words, unsigned int times)
{
	for (const uint32_t *end = r + words; r != end; r += GF3_WORDS) {
		for (unsigned int i = 0; i < times; i++) {
			gf3_cube(r, r);
		}
		hashigo_yield();
	}
}

/* A remainder of Euclid's algorithm, which is the cofactor times the input. */
struct remainder {
	uint32_t value[GF3_WORDS], cofactor[GF3_WORDS];
	unsigned int degree;
};

/* Of a polynomial that is not zero, and whose degree is at most `bound`. */
static inline unsigned int degree_of(const uint32_t *a, unsigned int bound)
{
	unsigned int i = bound / 32;

	while (i > 0 && (a[i] | a[GF3_PLANE + i]) == 0) {
		i--;
	}
	return 32 * i + 31 - (unsigned int)__builtin_clz(a[i] | a[GF3_PLANE + i]);
}

/* r += a t^by, or with swap = GF3_PLANE minus that, in the lowest `words`. */
static inline void add_shifted(uint32_t *r, const uint32_t *a, size_t swap, unsigned int by,
			       size_t words)
{
	const uint32_t *lo = a + swap, *hi = a + GF3_PLANE - swap;
	const unsigned int bits = by % 32;
	uint32_t lo_carry = 0, hi_carry = 0;

	for (size_t i = by / 32; i < words; i++) {
		const uint32_t l = *lo++, h = *hi++;

		trits_add(r + i, GF3_PLANE, l << bits | lo_carry, h << bits | hi_carry);
		lo_carry = l >> 1 >> (31 - bits);
		hi_carry = h >> 1 >> (31 - bits);
	}
}

void hashigo_gf3_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	struct remainder first = {.cofactor = {1}};
	struct remainder second = {.value = {1U << 12, 0, 0, 2, 1}, .degree = GF3_TRITS};
	struct remainder *u = &first, *v = &second;

	if (fe_is_zero(f, a)) {
		fe_zero(f, r);
		return;
	}
	fe_copy(f, u->value, a);
	u->degree = degree_of(a, GF3_TRITS);
	while (u->degree > 0) {
		if (u->degree < v->degree) {
			struct remainder *higher = v;

			v = u;
			u = higher;
		}

		const unsigned int by = u->degree - v->degree;
		const bool alike = words_bit(u->value, u->degree) == words_bit(v->value, v->degree);
		const size_t swap = alike ? GF3_PLANE : 0;

		add_shifted(u->value, v->value, swap, by, u->degree / 32 + 1);
		add_shifted(u->cofactor, v->cofactor, swap, by, (GF3_TRITS - v->degree) / 32 + 1);
		u->degree = degree_of(u->value, u->degree);
	}
	(u->value[0] != 0 ? fe_copy : hashigo_gf3_negate)(f, r, u->cofactor);
	hashigo_yield();
}

/* The power (q + 1) / 4, which is 1 + 6 (1 + 9 + ... + 9^47). */
bool hashigo_gf3_sqrt(uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *f = &hashigo_etat97_fq;
	uint32_t t[GF3_WORDS];

	fe_sqr(f, t, a);
	fe_copy(f, r, t);
	for (int i = 0; i < 2; i++) {
		hashigo_gf3_cube_each(t, GF3_WORDS, 2);
		fe_mul(f, r, r, t);
	}
	for (unsigned int terms = 3; terms < 48; terms *= 2) {
		fe_copy(f, t, r);
		hashigo_gf3_cube_each(t, GF3_WORDS, 2 * terms);
		fe_mul(f, r, r, t);
	}
	gf3_cube(r, r);
	fe_mul(f, r, r, a);
	fe_sqr(f, t, r);
	return fe_equal(f, t, a) != 0;
}

/* A point takes 3 elements and one of GT 6. The largest holds the window's table in GT. */
/* clang-format off */
#define FRAME_SIZES(X, unit)                                                                       \
	X(1, unit) X(3, unit) X(4, unit) X(6, unit) X(12, unit) X(18, unit) X(30, unit)
/* clang-format on */

DEFINE_FRAMES(/* global */, hashigo_gf3_frames, FRAME_SIZES, GF3_WORDS);

const struct hashigo_field hashigo_etat97_fq = GF3_FIELD(mul, );
