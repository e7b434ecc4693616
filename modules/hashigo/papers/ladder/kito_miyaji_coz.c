/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Kito and Miyaji's ladder with co-Z additions, which their paper leaves as future work.
 *
 * It has the two buckets and the two powers of kito_miyaji.c. All four points share one Z, so the
 * double-quadruple needs no inversion and each addition is Meloni's. The price is that every step
 * changes Z, and the points that it does not compute must follow. Two bits cost 28M + 15S.
 *
 * The bucket in use is r, which also holds Z. The other three points are only (X, Y), side by side:
 * the double, the quadruple and the other bucket.
 */

#include "ladder/ladder.h"

enum place {
	DOUBLE,
	QUADRUPLE,
	OTHER_BUCKET,
	PLACES,
};

/* The points from `first` up to `end`, which must follow a change of Z. */
struct followers {
	uint32_t *first;
	const uint32_t *end;
};

/* Multiplies their Z by a factor, given its square and its cube: 2M each. */
static void follow(const struct hashigo_field *f, struct followers points, const uint32_t *square,
		   const uint32_t *cube)
{
	for (uint32_t *x = points.first; x != points.end; x += 2 * (size_t)f->words) {
		fe_mul(f, x, x, square);
		fe_mul(f, x + f->words, x + f->words, cube);
	}
}

/* r += the first of the followers, which is neither r nor -r: 3M + 2S, and 2M for each follower. */
SCRATCH_STEP(add_power, const struct hashigo_field *f, uint32_t *r, const struct followers *points,
	     uint32_t *t)
{
	uint32_t *x = r, *y = x + f->words, *z = y + f->words;
	const uint32_t *power_x = points->first, *power_y = power_x + f->words;

	/* The new Z is Z dx, on which the chord's slope is dy. */
	fe_sub(f, x, x, power_x);
	fe_sub(f, y, y, power_y);
	fe_mul(f, z, z, x);
	fe_sqr(f, t, x);
	fe_mul(f, x, x, t);
	follow(f, *points, t, x);

	/* There the X of both operands add up to dx^3 + 2 power_x. */
	fe_sqr(f, t, y);
	fe_sub(f, x, t, x);
	fe_sub(f, x, x, power_x);
	fe_sub(f, x, x, power_x);
	fe_sub(f, t, power_x, x);
	fe_mul(f, y, y, t);
	fe_sub(f, y, y, power_y);
	hashigo_yield();
}

/*
 * r = 2a, in 2M + 4S. The new Z is Z a.Y, and a moves to it at no cost: its new coordinates are the
 * X Y^2 and Y^4 that a doubling needs anyway. `offset` is c Z^4, or NULL where the curve has no c.
 */
static void double_beside(const struct hashigo_field *f, uint32_t *r, uint32_t *a,
			  const uint32_t *offset, uint32_t *slope)
{
	uint32_t *r_y = r + f->words, *a_y = a + f->words;

	fe_sqr(f, slope, a);
	if (offset != NULL) {
		fe_sub(f, slope, slope, offset);
	}
	fe_half(f, r, slope);
	fe_add(f, slope, slope, r);

	fe_sqr(f, a_y, a_y);
	fe_mul(f, a, a, a_y);
	fe_sqr(f, a_y, a_y);

	fe_sqr(f, r, slope);
	fe_sub(f, r, r, a);
	fe_sub(f, r, r, a);
	fe_sub(f, r_y, a, r);
	fe_mul(f, r_y, r_y, slope);
	fe_sub(f, r_y, r_y, a_y);
	hashigo_yield();
}

/*
 * Replaces both powers by the double and the quadruple of the last: 12M + 11S for a = -3. The
 * buckets follow once for the two doublings, which is what this ladder gains over one bit a step.
 */
SCRATCH_STEP(double_quadruple, const struct hashigo_group *g, uint32_t *r, uint32_t *points,
	     uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *two = points + 2 * n * DOUBLE, *four = points + 2 * n * QUADRUPLE;
	uint32_t *other = points + 2 * n * OTHER_BUCKET, *z = r + 2 * n;
	uint32_t *factor = scratch, *t = factor + n;
	uint32_t *offset = g->curve->c != NULL ? t + n : NULL;

	if (offset != NULL) {
		fe_sqr(f, offset, z);
		fe_sqr(f, offset, offset);
		curve_times_c(g, offset);
	}
	fe_copy(f, factor, four + n);
	double_beside(f, two, four, offset, t);
	if (offset != NULL) {
		fe_mul(f, offset, offset, four + n);
	}
	fe_mul(f, factor, factor, two + n);
	double_beside(f, four, two, offset, t);

	fe_mul(f, z, z, factor);
	fe_sqr(f, t, factor);
	fe_mul(f, factor, factor, t);
	follow(f, (struct followers){r, z}, t, factor);
	follow(f, (struct followers){other, other + 2 * n}, t, factor);
}

/* How far a walk has come. */
struct progress {
	size_t position;  /* the next bit to read */
	uint32_t swapped; /* a mask: whether r is the bucket of the ones */
};

/* Reads a bit, and brings the bucket that it names to r. */
static void choose_bucket(const struct job *job, struct progress *at, uint32_t *r, uint32_t *other,
			  size_t words)
{
	const uint32_t bit = bit_mask(job, at->position++);

	hashigo_words_swap(r, other, at->swapped ^ bit, words);
	at->swapped = bit;
}

/*
 * Takes two bits a step for as long as no sum can reach the order. Buckets are odd multiples and
 * powers are even ones, so until then no two are equal or opposite. It leaves two Jacobian points
 * in place of the three: the last power, and the other bucket.
 */
static IN_CALLERS_FRAME void walk_on_shared_z(const struct job *job, struct progress *at,
					      uint32_t *r, uint32_t *points)
{
	const struct hashigo_group *g = job->g;
	const struct hashigo_field *f = g->field;
	const size_t n = f->words;
	uint32_t *four = points + 2 * n * QUADRUPLE, *other = points + 2 * n * OTHER_BUCKET;

	hashigo_words_copy(four, r, 2 * n);
	hashigo_words_copy(other, r, 2 * n);
	while (is_ordinary(job, at->position + 2)) {
		with_elements(f, 3, double_quadruple, g, r, points);

		/* Once the double has been added, it no longer follows. */
		for (uint32_t *power = points; power != other; power += 2 * n) {
			const struct followers followers = {power, points + 2 * n * PLACES};

			choose_bucket(job, at, r, other, 2 * n);
			with_elements(f, 1, add_power, f, r, &followers);
		}
	}

	hashigo_words_copy(points, four, 2 * n);
	fe_copy(f, points + 2 * n, r + 2 * n);
	fe_copy(f, points + 3 * n, other);
	fe_copy(f, points + 4 * n, other + n);
	fe_copy(f, points + 5 * n, r + 2 * n);
}

/* The last bits use the complete addition. So do all the bits in a group that has no Z. */
SCRATCH_STEP(steps, const struct job *job, uint32_t *r, NO_OPERAND, uint32_t *scratch)
{
	const struct hashigo_group *g = job->g;
	uint32_t *power = scratch, *other = power + g->words;
	struct progress at = {.position = 1};

	randomise_point(job, r);
	if (g->curve != NULL) {
		walk_on_shared_z(job, &at, r, scratch);
	} else {
		group_copy(g, power, r);
		group_copy(g, other, r);
	}
	while (at.position < job->top) {
		g->ops->twice(g, power, 1);
		choose_bucket(job, &at, r, other, g->words);
		group_add(g, r, power);
		hashigo_yield();
	}

	/* Twice the bucket of the ones, plus that of the zeros. */
	hashigo_words_swap(r, other, ~at.swapped, g->words);
	g->ops->twice(g, r, 1);
	group_add(g, r, other);
}

static void walk(struct job *job, uint32_t *r)
{
	with_points(job->g, 2, steps, job, r, NULL);
}

const struct hashigo_ladder hashigo_ladder_kito_miyaji_coz = {
	.recode = hashigo_recode_padded,
	.walk = walk,
	.pads = true,
	.randomises = true,
};
