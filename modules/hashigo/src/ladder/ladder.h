/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What the ladders share. A ladder first recodes its scalar, and then walks over the digits.
 *
 * The recoded scalar equals k or -k modulo the order n, and the element is negated to match.
 *
 * The fast addition formulas fail if their operands are equal or opposite. While the multiples
 * that a walk holds are below n, that can happen only if they are equal as integers, which each
 * walk rules out. The last steps, where they may exceed n, use the complete formulas. Which steps
 * those are is public, so every scalar gives the right result by the same sequence of steps.
 */

#ifndef HASHIGO_LADDER_LADDER_H_
#define HASHIGO_LADDER_LADDER_H_

#include <hashigo/ladder.h>
#include <hashigo/yield.h>

#include "curve/curve.h"

#define BLINDING_WORDS 4

/* One multiplication in progress. */
struct job {
	const struct hashigo_ladder *ladder;
	const struct hashigo_group *g;
	uint32_t *k; /* below the order at first, then recoded */
	size_t top;  /* the highest bit of the recoded scalar; if that is padded, it is set */
	const struct randomness *randomness; /* NULL unless hardened */
};

/* Multiplies r by the job's scalar. If r was the identity, the result may be meaningless. */
typedef void job_fn(struct job *job, uint32_t *r);

/* The random values of a hardened multiplication. */
struct randomness {
	void (*randomise)(const struct job *job, uint32_t *point); /* scales by z; or NULL */
	const uint32_t *z;
	const uint32_t *blinding; /* the multiple of the order to add to the scalar; or NULL */

	/* The group's own, or one that stands in for it. A blinded scalar cannot do without. */
	void (*add_entry_to_any)(const struct hashigo_group *g, uint32_t *r, uint32_t *entry);
};

struct hashigo_ladder {
	job_fn *recode;  /* recodes the scalar, and then walks */
	job_fn *walk;    /* what hashigo_recode_padded() and hashigo_recode_odd() go on to */
	bool pads;       /* `recode` lengthens the scalar, and adds any blinding itself */
	bool randomises; /* the walk passes its accumulators to randomise_point() */
	bool splits;     /* it is the first member of a struct glv */
};

/*
 * Adds a multiple of n to job->k, which must have room for it. The sum has the lowest
 * bit `parity` and a fixed length: it raises job->top by two, and by the bits of any blinding. The
 * caller may have raised job->top by one.
 */
void hashigo_pad_scalar(struct job *job, uint32_t *r, uint32_t parity);

static inline const uint32_t *blinding_of(const struct job *job)
{
	return job->randomness != NULL ? job->randomness->blinding : NULL;
}

/* The words that a scalar for this ladder needs room for, when it is not blinded. */
static inline size_t scalar_room(const struct hashigo_ladder *ladder, const struct hashigo_group *g)
{
	return (size_t)g->order->words + ladder->pads;
}

#define PADDED_MAX_WORDS (ORDER_MAX_WORDS + BLINDING_WORDS)

/* Pads the scalar to an odd one, and walks. */
job_fn hashigo_recode_padded;

/* Makes the scalar odd without lengthening it, and walks. */
job_fn hashigo_recode_odd;

/* Constant-time look-up, for 0 <= index < count. The entry lies apart from the table. */
void hashigo_look_up(const struct hashigo_group *g, uint32_t *entry, const uint32_t *table,
		     uint32_t count, uint32_t index);

/*
 * Constant-time signed look-up, for 0 <= window < 2 * count. The upper half of that range gives the
 * table's entries in order, and the lower half their negatives in reverse order.
 */
void hashigo_signed_look_up(const struct hashigo_group *g, uint32_t *entry, const uint32_t *table,
			    uint32_t count, uint32_t window);

/* The window, for any group but a curve of prime order. It links nothing of a curve's. */
extern const struct hashigo_ladder hashigo_plain_window;

/* Whichever ladder the group's descriptor names. It takes no hardening. */
extern const struct hashigo_ladder hashigo_own_ladder;

/* hashigo_glv_mul(), with the lattice and the map that the group's own ladder has. */
extern const struct hashigo_ladder hashigo_glv_ladder;

/*
 * A descriptor links all that it points at, and a program that only pairs or decrypts needs no
 * ladder. So the ladders of BLS12-381's groups have no `recode`, and this names the code.
 */
static inline const struct hashigo_ladder *best_ladder(const struct hashigo_group *g)
{
#ifdef HASHIGO_HAS_BLS12_381
	if (g->ladder != NULL && g->ladder->recode == NULL) {
#ifdef HASHIGO_PROFILE_SMALL
		return &hashigo_ladder_window;
#else
		return &hashigo_glv_ladder;
#endif
	}
#endif
	return g->ladder != NULL ? g->ladder : &hashigo_plain_window;
}

static inline struct job job_for(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
				 uint32_t *k)
{
	return (struct job){.ladder = ladder, .g = g, .k = k, .top = g->order->bits - 1U};
}

/* Multiplies any r, the identity too, by the job's scalar. */
static inline void job_run(struct job *job, uint32_t *r)
{
	const uint32_t was_identity = job->g->ops->is_identity(job->g, r);

	job->ladder->recode(job, r);
	hashigo_group_select_identity(job->g, r, was_identity);
}

/* r = k r, for a secret k below the order, in an array of scalar_room() words. Destroys k. */
static inline void ladder_apply(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
				uint32_t *r, uint32_t *k)
{
	struct job job = job_for(ladder, g, k);

	job_run(&job, r);
}

/* The same for an r that is not the identity, which links less. */
static inline void ladder_apply_finite(const struct hashigo_ladder *ladder,
				       const struct hashigo_group *g, uint32_t *r, uint32_t *k)
{
	struct job job = job_for(ladder, g, k);

	ladder->recode(&job, r);
}

int hashigo_ladder_apply_hardened(const struct hashigo_ladder *ladder,
				  const struct hashigo_group *g, uint32_t *r, uint32_t *k,
				  const struct hashigo_hardening *hardening);

/* Whether a step on multiples up to 2^reach is sure to stay below the order. */
static inline bool is_ordinary(const struct job *job, size_t reach)
{
	return reach + 1 < job->g->order->bits;
}

/* Returns `bits` bits of the recoded scalar, from `position` upwards. */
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

/* A walk calls this on each accumulator that it starts from an affine point or from its input. */
static inline void randomise_point(const struct job *job, uint32_t *point)
{
	if (job->randomness != NULL && job->randomness->randomise != NULL) {
		job->randomness->randomise(job, point);
	}
}

#endif /* HASHIGO_LADDER_LADDER_H_ */
