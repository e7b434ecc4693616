/* SPDX-License-Identifier: Apache-2.0 */

/* The group law. Costs are in products M, squares S and inversions I. */

#include <hashigo/yield.h>

#include "curve/curve.h"

uint32_t hashigo_jacobian_is_identity(const struct hashigo_group *g, const uint32_t *a)
{
	return fe_is_zero(g->field, a + g->entry_words);
}

void hashigo_jacobian_negate(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	hashigo_fe_negate(g->field, r + g->field->words, mask);
}

void hashigo_jacobian_load_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	hashigo_words_copy(r, entry, g->entry_words);
	fe_zero(g->field, r + g->entry_words);
	fe_select(g->field, r + g->entry_words, g->field->one,
		  ~fe_is_zero(g->field, r + g->field->words));
}

/*
 * 4M + 4S for a = -3, 3M + 4S for a = 0 and 4M + 6S otherwise. The new Z is YZ, not 2YZ: one
 * halving saves four additions.
 */
static IN_CALLERS_FRAME void twice(const struct hashigo_group *g, uint32_t *r, unsigned int times,
				   bool general_a)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *x = r, *y = r + n, *z = r + 2 * n;
	uint32_t scratch[2 * n];
	uint32_t *slope = scratch, *t = scratch + n;

	while (times-- > 0) {
		/* The slope starts as X^2 - c Z^4, which for c = 1 is (X - Z^2)(X + Z^2). */
		if (general_a) {
			fe_sqr(f, t, z);
			fe_sqr(f, t, t);
			fe_mul(f, t, t, g->curve->c);
			fe_sqr(f, slope, x);
			fe_sub(f, slope, slope, t);
		} else if (g->curve->c != NULL) {
			fe_sqr(f, t, z);
			fe_sub(f, slope, x, t);
			fe_add(f, t, x, t);
			fe_mul(f, slope, slope, t);
		} else {
			fe_sqr(f, slope, x);
		}
		fe_half(f, t, slope);
		fe_add(f, slope, slope, t);

		fe_mul(f, z, z, y);
		fe_sqr(f, y, y);
		fe_mul(f, t, x, y);
		fe_sqr(f, x, slope);
		fe_sub(f, x, x, t);
		fe_sub(f, x, x, t);
		fe_sub(f, t, t, x);
		fe_mul(f, t, t, slope);
		fe_sqr(f, y, y);
		fe_sub(f, y, t, y);
		hashigo_yield();
	}
}

OWN_FRAME void hashigo_jacobian_twice(const struct hashigo_group *g, uint32_t *r,
				      unsigned int times)
{
	twice(g, r, times, false);
}

static void twice_general_a(const struct hashigo_group *g, uint32_t *r, unsigned int times)
{
	twice(g, r, times, true);
}

void hashigo_jacobian_rescale(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			      const uint32_t *z, uint32_t *t)
{
	fe_sqr(f, t, z);
	fe_mul(f, r, a, t);
	fe_mul(f, t, t, z);
	fe_mul(f, r + f->words, a + f->words, t);
}

/* Takes r to the Z of the sum, with its X left in t. Turns dx into its cube. */
static OWN_FRAME void stretch(const struct hashigo_field *f, uint32_t *r, uint32_t *dx, uint32_t *t)
{
	uint32_t *x = r, *y = x + f->words, *z = y + f->words;

	fe_mul(f, z, z, dx);
	fe_sqr(f, t, dx);
	fe_mul(f, dx, dx, t);
	fe_mul(f, t, t, x);
	fe_mul(f, y, y, dx);
}

static OWN_FRAME void third_point(const struct hashigo_field *f, uint32_t *r, uint32_t *scratch)
{
	const size_t n = f->words;
	uint32_t *x = r, *y = x + n, *dx = scratch, *dy = dx + n, *t = dy + n;

	fe_sqr(f, x, dy);
	fe_sub(f, x, x, dx);
	fe_sub(f, x, x, t);
	fe_sub(f, x, x, t);
	fe_sub(f, dx, t, x);
	fe_mul(f, t, dx, dy);
	fe_sub(f, y, t, y);
}

void hashigo_jacobian_chord(const struct hashigo_field *f, uint32_t *r, uint32_t *scratch)
{
	stretch(f, r, scratch, scratch + 2 * (size_t)f->words);
	third_point(f, r, scratch);
}

static IN_CALLERS_FRAME void align(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				   bool a_is_entry, uint32_t *scratch)
{
	const size_t n = f->words;
	uint32_t *dx = scratch, *dy = dx + n, *t = dy + n;

	hashigo_jacobian_rescale(f, dx, a, r + 2 * n, t);
	if (!a_is_entry) {
		hashigo_jacobian_rescale(f, r, r, a + 2 * n, t);
		fe_mul(f, r + 2 * n, r + 2 * n, a + 2 * n);
	}
	fe_sub(f, dx, dx, r);
	fe_sub(f, dy, dy, r + n);
}

void hashigo_jacobian_align(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			    bool a_is_entry, uint32_t *scratch)
{
	align(f, r, a, a_is_entry, scratch);
}

/* 8M + 3S */
void hashigo_jacobian_add_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	uint32_t scratch[g->words];

	align(g->field, r, entry, true, scratch);
	hashigo_jacobian_chord(g->field, r, scratch);
}

/*
 * Where the mask is true, (dx, dy) becomes the tangent's (2Y, 3X^2 + aZ^4). Both are zero there to
 * begin with, so dx can hold c Z^4 for a moment.
 */
static OWN_FRAME void select_tangent(const struct hashigo_group *g, uint32_t *scratch,
				     const uint32_t *r, uint32_t mask)
{
	const struct hashigo_field *f = g->field;
	uint32_t *dx = scratch, *t = scratch + g->entry_words;

	if (g->curve->c != NULL) {
		fe_sqr(f, t, r + g->entry_words);
		fe_sqr(f, t, t);
		curve_times_c(g, t);
		fe_select(f, dx, t, mask);
	}
	fe_sqr(f, t, r);
	fe_sub(f, t, t, dx);

	uint32_t *dy = dx + f->words;
	const uint32_t *y = r + f->words;

	fe_select(f, dy, t, mask);
	fe_add(f, t, t, t);
	fe_add(f, t, t, dy);
	fe_select(f, dy, t, mask);
	fe_add(f, t, y, y);
	fe_select(f, dx, t, mask);
}

/* One formula follows the chord or the tangent. Opposite points give Z = 0 by themselves. */
void hashigo_jacobian_add_finite(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *f = g->field;
	const uint32_t was_infinite = hashigo_jacobian_is_identity(g, r);
	uint32_t scratch[g->words];

	align(f, r, a, false, scratch);

	const uint32_t equal = hashigo_words_are_zero(scratch, g->entry_words);

	select_tangent(g, scratch, r, equal);
	stretch(f, r, scratch, scratch + g->entry_words);
	for (size_t i = 0; i < f->words; i++) {
		scratch[i] &= ~equal;
	}
	third_point(f, r, scratch);
	hashigo_group_select(g, r, a, was_infinite);
}

void hashigo_jacobian_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	const uint32_t infinite = hashigo_jacobian_is_identity(g, a);
	uint32_t other[g->words];

	group_copy(g, other, a);
	hashigo_group_select(g, other, r, infinite);
	hashigo_group_select(g, r, a, infinite);
	hashigo_jacobian_add_finite(g, r, other);
}

static void rescale_all(const struct hashigo_field *f, uint32_t *entry, const uint32_t *end,
			const uint32_t *z_squared, const uint32_t *z_cubed)
{
	for (; entry != end; entry += 2 * (size_t)f->words) {
		fe_mul(f, entry, entry, z_squared);
		fe_mul(f, entry + f->words, entry + f->words, z_cubed);
	}
	hashigo_yield();
}

/* Meloni's co-Z addition of `step` to the entry before `next`. The table moves to the new Z. */
static OWN_FRAME void extend_table(const struct hashigo_field *f, uint32_t *table, uint32_t *next,
				   uint32_t *step)
{
	const size_t n = f->words;
	const uint32_t *last = next - 2 * n;
	uint32_t *x = next, *y = next + n;
	uint32_t t[n];

	fe_sub(f, t, step, last);
	fe_sub(f, y, step + n, last + n);
	fe_mul(f, step + 2 * n, step + 2 * n, t);
	fe_sqr(f, x, t);
	fe_mul(f, t, t, x);
	rescale_all(f, step, step + 2 * n, x, t);
	rescale_all(f, table, next, x, t);

	fe_sqr(f, x, y);
	fe_sub(f, x, x, last);
	fe_sub(f, x, x, step);
	fe_sub(f, t, last, x);
	fe_mul(f, y, y, t);
	fe_sub(f, y, y, last + n);
}

/* Takes the table off the Z of `step`, and destroys that point. */
static OWN_FRAME void make_table_affine(const struct hashigo_field *f, uint32_t *table,
					const uint32_t *end, uint32_t *step)
{
	uint32_t *x = step, *y = x + f->words, *z = y + f->words;

	fe_inv(f, z, z);
	fe_sqr(f, x, z);
	fe_mul(f, y, x, z);
	rescale_all(f, table, end, x, y);
}

/* All entries share one Z until the end, so the table needs no other room: 110M + I for 8. */
void hashigo_jacobian_odd_multiples(const struct hashigo_group *g, uint32_t *table, size_t count,
				    uint32_t *a)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *end = table + count * 2 * n;

	/* Doubling multiplies Z by Y. */
	hashigo_jacobian_rescale(f, table, a, a + n, table + 2 * n);
	g->ops->twice(g, a, 1);
	for (uint32_t *next = table + 2 * n; next != end; next += 2 * n) {
		extend_table(f, table, next, a);
	}
	make_table_affine(f, table, end, a);
}

void hashigo_jacobian_to_entry(const struct hashigo_group *g, uint32_t *entry, const uint32_t *a)
{
	const struct hashigo_field *f = g->field;
	uint32_t inverse[f->words], t[f->words];

	fe_inv(f, inverse, a + g->entry_words);
	hashigo_jacobian_rescale(f, entry, a, inverse, t);
}

const struct group_ops hashigo_jacobian_ops = {
	JACOBIAN_LAW,
	.decode = hashigo_sec1_decode,
	.encode = hashigo_sec1_encode,
};

const struct group_ops hashigo_jacobian_general_a_ops = {
	JACOBIAN_LAW_WITH(twice_general_a),
	.decode = hashigo_sec1_decode,
	.encode = hashigo_sec1_encode,
};
