/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What the ladders share. A ladder recodes its scalar, then walks over the digits.
 *
 * The recoded scalar equals k or -k modulo the order n; the element is negated to match. As long
 * as the multiples of it that a walk holds are below n, two of them meet only if they are equal as
 * integers, and each walk rules that out. Later steps take the complete formulas. Which steps those
 * are is public, so every scalar is right and none is treated apart.
 */

#ifndef HASHIGO_LADDER_LADDER_H_
#define HASHIGO_LADDER_LADDER_H_

#include <hashigo/formulas.h>
#include <hashigo/ladder.h>
#include <hashigo/yield.h>

#include "curve/curve.h"

#define BLINDING_WORDS 4

struct job {
	const struct hashigo_ladder *ladder;
	const struct hashigo_group *g;
	uint32_t *k; /* below the order at first, then recoded */
	size_t top;  /* the highest bit of the recoded scalar; if that is padded, it is set */
	const struct randomness *randomness; /* NULL unless hardened */
};

/* Each leaves k r in r. It may mean nothing if r was the identity. */
typedef void job_fn(struct job *job, uint32_t *r);

struct randomness {
	void (*randomise)(const struct job *job, uint32_t *point); /* or NULL */
	const uint32_t *z;
	const uint32_t *blinding; /* or NULL */
};

struct hashigo_ladder {
	job_fn *recode; /* which calls walk */
	job_fn *walk;
	uint8_t digit_bits;
	bool pads;    /* recode ends in hashigo_recode_padded() */
	bool even;    /* the recoded scalar is even, not odd */
	bool odd_top; /* with digits of two bits: `top` is odd, not even */
	bool affine;  /* the accumulators are */
	bool mixed;   /* from right to left: the powers are, but not the buckets */
};

/* Adds a multiple of n that gives a fixed length, the parity, and the blinding if there is one. */
job_fn hashigo_recode_padded;

/* Makes k odd and no longer. */
job_fn hashigo_recode_odd;

/* The entry that a window below 2 count names. The lower half names the negatives, backwards. */
void hashigo_signed_look_up(const struct hashigo_group *g, uint32_t *entry, const uint32_t *table,
			    uint32_t count, uint32_t window);

static inline const struct hashigo_ladder *best_ladder(const struct hashigo_group *g)
{
	return g->ladder != NULL ? g->ladder : &hashigo_ladder_window;
}

static inline struct job job_for(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
				 uint32_t *k)
{
	return (struct job){.ladder = ladder, .g = g, .k = k, .top = g->order->bits - 1U};
}

/* The recoding and the walk, for any r. */
static inline void job_run(struct job *job, uint32_t *r)
{
	const uint32_t was_identity = job->g->ops->is_identity(job->g, r);

	job->ladder->recode(job, r);
	hashigo_group_select_identity(job->g, r, was_identity);
}

/* r = k r, for a secret k below the order. Destroys k. */
static inline void ladder_apply(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
				uint32_t *r, uint32_t *k)
{
	struct job job = job_for(ladder, g, k);

	job_run(&job, r);
}

int hashigo_ladder_apply_hardened(const struct hashigo_ladder *ladder,
				  const struct hashigo_group *g, uint32_t *r, uint32_t *k,
				  const struct hashigo_hardening *hardening);

/* Whether a step on multiples up to 2^reach is sure to stay below the order. */
static inline bool is_ordinary(const struct job *job, size_t reach)
{
	return reach + 1 < job->g->order->bits;
}

static inline const struct hashigo_formulas *formulas_for(const struct job *job, size_t reach)
{
	return is_ordinary(job, reach) ? hashigo_fast_formulas(job->g) : &hashigo_complete_formulas;
}

/* Those bits of the recoded scalar, as a number. */
static inline uint32_t digit_at(const struct job *job, size_t position, size_t bits)
{
	uint32_t digit = 0;

	for (size_t i = 0; i < bits && position + i <= job->top; i++) {
		digit |= words_bit(job->k, position + i) << i;
	}
	return digit;
}

static inline uint32_t bit_mask(const struct job *job, size_t position)
{
	return mask_from_bit(words_bit(job->k, position));
}

/* For each accumulator that a walk starts from an affine point or from its input. */
static inline void randomise_point(const struct job *job, uint32_t *point)
{
	if (job->randomness != NULL && job->randomness->randomise != NULL) {
		job->randomness->randomise(job, point);
	}
}

#endif /* HASHIGO_LADDER_LADDER_H_ */
