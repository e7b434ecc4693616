/* SPDX-License-Identifier: Apache-2.0 */

/* The group law. Costs are in products M, squares S and inversions I. */

#include <hashigo/yield.h>

#include "curve/curve.h"
#include "field/prime.h"

uint32_t hashigo_jacobian_is_identity(const struct hashigo_group *g, const uint32_t *a)
{
	return fe_is_zero(g->field, a + g->entry_words);
}

void hashigo_jacobian_negate(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	hashigo_fe_negate(g->field, r + g->field->words, mask);
}

COMPACT
void hashigo_jacobian_load_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	const struct hashigo_field *f = g->field;
	size_t i = f->words;
	uint32_t *y = r + i, *z = y + i;

	hashigo_words_copy(r, entry, 2 * i);

	const uint32_t infinite = hashigo_words_are_zero(y, i);

	while (i-- > 0) {
		z[i] = f->one[i] & ~infinite;
	}
}

/*
 * 4M + 4S for a = -3, 3M + 4S for a = 0 and 4M + 6S otherwise. The new Z is YZ, not 2YZ: one
 * halving saves four additions.
 */
static IN_CALLERS_FRAME void twice(const struct hashigo_group *g, uint32_t *r, unsigned int times,
				   bool general_a, uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *x = r, *y = r + n, *z = r + 2 * n;
	uint32_t *slope = scratch, *t = scratch + n;
	const uint32_t *c = g->curve->c;

	while (times-- > 0) {
		/* The slope starts as X^2 - c Z^4, which for c = 1 is (X - Z^2)(X + Z^2). */
		if (general_a) {
			fe_sqr(f, t, z);
			fe_sqr(f, t, t);
			fe_mul(f, t, t, c);
			fe_sqr(f, slope, x);
			fe_sub(f, slope, slope, t);
		} else if (c != NULL) {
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

/* The count of doublings travels in place of a pointer, which spares every call a frame. */
void hashigo_jacobian_twice_step(const void *g, const void *r, const void *times, uint32_t *scratch)
{
	twice(g, (void *)r, (unsigned int)(uintptr_t)times, false, scratch);
}

void hashigo_jacobian_twice(const struct hashigo_group *g, uint32_t *r, unsigned int times)
{
	WITH_COORDINATES(g, 2, hashigo_jacobian_twice_step, r, (const void *)(uintptr_t)times);
}

static void twice_general_a_step(const void *g, const void *r, const void *times, uint32_t *scratch)
{
	twice(g, (void *)r, (unsigned int)(uintptr_t)times, true, scratch);
}

void hashigo_jacobian_twice_general_a(const struct hashigo_group *g, uint32_t *r,
				      unsigned int times)
{
	WITH_COORDINATES(g, 2, twice_general_a_step, r, (const void *)(uintptr_t)times);
}

COMPACT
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

/* Turns the aligned (x, y) in the scratch into their differences from those of r. */
static OWN_FRAME void subtract_aligned(const struct hashigo_field *f, const uint32_t *r,
				       uint32_t *scratch)
{
	fe_sub(f, scratch, scratch, r);
	fe_sub(f, scratch + f->words, scratch + f->words, r + f->words);
}

static IN_CALLERS_FRAME void align_entry(const struct hashigo_group *g, const uint32_t *r,
					 const uint32_t *entry, uint32_t *scratch)
{
	hashigo_jacobian_rescale(g->field, scratch, entry, r + g->entry_words,
				 scratch + g->entry_words);
	subtract_aligned(g->field, r, scratch);
}

void hashigo_jacobian_align(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			    uint32_t *scratch)
{
	/* Finding each Z anew keeps the frame small, and this is the co-Z ladder's deepest call. */
	hashigo_jacobian_rescale(g->field, scratch, a, r + g->entry_words,
				 scratch + g->entry_words);
	hashigo_jacobian_rescale(g->field, r, r, a + g->entry_words, scratch + g->entry_words);
	fe_mul(g->field, r + g->entry_words, r + g->entry_words, a + g->entry_words);
	subtract_aligned(g->field, r, scratch);
}

void hashigo_jacobian_align_entry(const struct hashigo_group *g, const uint32_t *r,
				  const uint32_t *entry, uint32_t *scratch)
{
	align_entry(g, r, entry, scratch);
}

SCRATCH_STEP(add_entry, const struct hashigo_group *g, uint32_t *r, const uint32_t *entry,
	     uint32_t *scratch)
{
	align_entry(g, r, entry, scratch);
	hashigo_jacobian_chord(g->field, r, scratch);
}

/* 8M + 3S */
void hashigo_jacobian_add_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	WITH_COORDINATES(g, 3, add_entry, r, entry);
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

/*
 * Adds two aligned points by one formula, which follows the chord or the tangent. Opposite points
 * give Z = 0 by themselves.
 */
static OWN_FRAME void chord_or_tangent(const struct hashigo_group *g, uint32_t *r,
				       uint32_t *scratch)
{
	const uint32_t equal = hashigo_words_are_zero(scratch, g->entry_words);

	select_tangent(g, scratch, r, equal);
	stretch(g->field, r, scratch, scratch + g->entry_words);
	for (size_t i = 0; i < g->field->words; i++) {
		scratch[i] &= ~equal;
	}
	third_point(g->field, r, scratch);
}

SCRATCH_STEP(add_entry_to_any, const struct hashigo_group *g, uint32_t *r, const uint32_t *entry,
	     uint32_t *scratch)
{
	const uint32_t was_infinite = hashigo_jacobian_is_identity(g, r);

	align_entry(g, r, entry, scratch);
	chord_or_tangent(g, r, scratch);
	hashigo_jacobian_load_entry(g, scratch, entry);
	hashigo_group_copy_where(g, r, scratch, was_infinite);
}

/* 8M + 6S */
void hashigo_jacobian_add_entry_to_any(const struct hashigo_group *g, uint32_t *r, uint32_t *entry)
{
	WITH_COORDINATES(g, 3, add_entry_to_any, r, entry);
}

/* Where the mask is true, r becomes the entry, which is not at infinity. */
static OWN_FRAME void select_entry(const struct hashigo_field *f, uint32_t *r,
				   const uint32_t *entry, uint32_t mask)
{
	const size_t n = f->words;

	hashigo_words_select(r, entry, mask, 2 * n);
	hashigo_words_select(r + 2 * n, f->one, mask, n);
}

/*
 * If r and the entry are the same point (x, y), this moves them apart along its tangent, by
 * (y, 3 (x^2 - c) / 2) in either direction. They leave the curve, but the formula of a chord reads
 * only the line through its operands and the sum of their x, and those are as the doubling needs.
 */
COMPACT
SCRATCH_STEP(part_if_equal, const struct hashigo_group *g, uint32_t *r, uint32_t *entry,
	     uint32_t *shift)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *rise = shift + n;

	hashigo_jacobian_rescale(f, shift, entry, r + 2 * n, rise);

	const uint32_t equal =
		hashigo_words_equal(shift, r, 2 * n) & ~hashigo_jacobian_is_identity(g, r);

	select_entry(f, r, entry, equal);
	fe_sqr(f, shift, entry);
	if (g->curve->c != NULL) {
		fe_sub(f, shift, shift, g->curve->c);
	}
	fe_half(f, rise, shift);
	fe_add(f, rise, rise, shift);
	for (size_t i = 0; i < n; i++) {
		shift[i] = entry[n + i] & equal;
		rise[i] &= equal;
	}
	for (size_t i = 0; i <= n; i += n) {
		fe_sub(f, r + i, r + i, shift + i);
		fe_add(f, entry + i, entry + i, shift + i);
	}
	hashigo_yield();
}

/* 11M + 5S. Opposite points give Z = 0 by themselves. */
COMPACT
void hashigo_jacobian_add_entry_by_chord(const struct hashigo_group *g, uint32_t *r,
					 uint32_t *entry)
{
	const uint32_t was_infinite = hashigo_jacobian_is_identity(g, r);

	WITH_COORDINATES(g, 2, part_if_equal, r, entry);
	g->ops->add_entry(g, r, entry);
	select_entry(g->field, r, entry, was_infinite);
}

SCRATCH_STEP(add_finite, const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
	     uint32_t *scratch)
{
	const uint32_t was_infinite = hashigo_jacobian_is_identity(g, r);

	hashigo_jacobian_align(g, r, a, scratch);
	chord_or_tangent(g, r, scratch);
	hashigo_group_copy_where(g, r, a, was_infinite);
}

void hashigo_jacobian_add_finite(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	WITH_COORDINATES(g, 3, add_finite, r, a);
}

/* If a is at infinity, the operands change places, so that add_finite() can take them. */
SCRATCH_STEP(add, const struct hashigo_group *g, uint32_t *r, const uint32_t *a, uint32_t *scratch)
{
	const uint32_t infinite = hashigo_jacobian_is_identity(g, a);
	uint32_t *other = scratch;

	group_copy(g, other, a);
	hashigo_group_copy_where(g, other, r, infinite);
	hashigo_group_copy_where(g, r, a, infinite);
	add_finite(g, r, other, other + g->words);
}

void hashigo_jacobian_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	WITH_COORDINATES(g, 6, add, r, a);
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
static void extend_table(const struct hashigo_field *f, uint32_t *table, uint32_t *next,
			 uint32_t *step, uint32_t *t)
{
	const size_t n = f->words;
	const uint32_t *last = next - 2 * n;
	uint32_t *x = next, *y = next + n;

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

struct table {
	uint32_t *start, *end;
};

/* Goes on from the first entry, in steps of the point `step`, which is on the same Z. */
SCRATCH_STEP(fill_table, const struct hashigo_group *g, const struct table *table, uint32_t *step,
	     uint32_t *t)
{
	for (uint32_t *next = table->start + g->entry_words; next != table->end;
	     next += g->entry_words) {
		extend_table(g->field, table->start, next, step, t);
	}
}

/* Fills the table with odd multiples of a that share one Z, and leaves that Z in a. */
static OWN_FRAME void make_table(const struct hashigo_group *g, uint32_t *table, uint32_t *end,
				 uint32_t *a)
{
	const struct table span = {table, end};

	/* Doubling multiplies Z by Y. */
	hashigo_jacobian_rescale(g->field, table, a, a + g->field->words, table + g->entry_words);
	g->ops->twice(g, a, 1);
	WITH_COORDINATES(g, 1, fill_table, &span, a);
}

/* Takes the table off its Z, given the inverse of that Z in the place of `point`'s. */
static OWN_FRAME void make_table_affine(const struct hashigo_field *f, uint32_t *table,
					const uint32_t *end, uint32_t *point)
{
	uint32_t *z = point + 2 * (size_t)f->words;

	fe_sqr(f, point, z);
	fe_mul(f, z, z, point);
	rescale_all(f, table, end, point, z);
}

/*
 * On ARMv6-M, the field of a curve of prime order may invert by a power, which saves flash in a
 * program that builds no table. A table would lose nearly all its gain to that.
 */
static IN_CALLERS_FRAME void invert_for_table(const struct hashigo_group *g, uint32_t *z)
{
#if defined(BACKEND_ARMV6M) && !defined(HASHIGO_WITHOUT_CURVES)
	if (g->ops->line_step != NULL) {
		COUNT_IN(g->field, inv);
		hashigo_prime_inv(g->field, z, z);
		return;
	}
#endif
	fe_inv(g->field, z, z);
}

/* All entries share one Z until the end, so the table needs no other room: 110M + I for 8. */
void hashigo_jacobian_odd_multiples(const struct hashigo_group *g, uint32_t *table, size_t count,
				    uint32_t *a)
{
	uint32_t *end = table + count * g->entry_words;

	make_table(g, table, end, a);
	invert_for_table(g, a + g->entry_words);
	make_table_affine(g->field, table, end, a);
}

/* Multiplies the Z that the entries share by z, with one element of scratch. */
COMPACT
static OWN_FRAME void rescale_each(const struct hashigo_group *g, uint32_t *entry,
				   const uint32_t *end, const uint32_t *z, uint32_t *t)
{
	for (; entry != end; entry += g->entry_words) {
		hashigo_jacobian_rescale(g->field, entry, entry, z, t);
	}
	hashigo_yield();
}

/*
 * The formula of a chord does not read the curve's constants, so add_entry may take two points that
 * share a Z as if that Z were 1. The Z of their sum is then the factor that the others must follow.
 */
COMPACT
void hashigo_jacobian_odd_multiples_by_chord(const struct hashigo_group *g, uint32_t *table,
					     size_t count, uint32_t *a)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *z = a + 2 * n, *next = table + 2 * n;

	/* Doubling multiplies Z by Y. */
	hashigo_jacobian_rescale(f, table, a, a + n, next);
	g->ops->twice(g, a, 1);

	for (; count > 1; count--, next += 2 * n) {
		uint32_t *factor = next + 2 * n, *t = factor + n;

		g->ops->load_entry(g, next, next - 2 * n);
		g->ops->add_entry(g, next, a);
		rescale_each(g, table, next, factor, t);
		rescale_each(g, a, z, factor, t);
		fe_mul(f, z, z, factor);
	}
	fe_inv(f, z, z);
	rescale_each(g, table, next, z, next);
}

COMPACT
SCRATCH_STEP(to_entry, const struct hashigo_group *g, uint32_t *entry, const uint32_t *a,
	     uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	uint32_t *inverse = scratch, *t = inverse + f->words;

	fe_inv(f, inverse, a + g->entry_words);
	hashigo_jacobian_rescale(f, entry, a, inverse, t);
}

COMPACT
void hashigo_jacobian_to_entry(const struct hashigo_group *g, uint32_t *entry, const uint32_t *a)
{
	with_entries(g, 1, to_entry, g, entry, a);
}

const struct group_ops hashigo_jacobian_ops = {
	JACOBIAN_LAW,
	.decode = hashigo_sec1_decode,
	.encode = hashigo_sec1_encode,
};
