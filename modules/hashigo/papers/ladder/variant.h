/* SPDX-License-Identifier: Apache-2.0 */

/* The ladders of Kito and Miyaji's Table 9 are variants of three walks. */

#ifndef HASHIGO_LADDER_VARIANT_H_
#define HASHIGO_LADDER_VARIANT_H_

#include <hashigo/formulas.h>

#include "ladder/ladder.h"

/* As the paper's names end: A, AJ or J. */
enum coordinates {
	AFFINE,
	MIXED, /* Jacobian accumulators, to which affine points are added */
	JACOBIAN,
};

struct variant {
	scratch_step_fn *walk;   /* on the job, the point and this variant */
	uint8_t points, entries; /* how many of each the walk's scratch holds */
	enum coordinates coordinates;
	uint8_t digit_bits;
	bool even;    /* The padded scalar is even, not odd. */
	bool odd_top; /* With digits of two bits, its highest bit has an odd position. */
};

static inline const struct hashigo_formulas *formulas_for(const struct job *job, size_t reach)
{
	return is_ordinary(job, reach) ? hashigo_fast_formulas(job->g) : &hashigo_complete_formulas;
}

static inline void run_variant(struct job *job, uint32_t *r, const struct variant *variant)
{
	const struct hashigo_group *g = job->g;

	if (variant->digit_bits == 2 && job->top % 2 != variant->odd_top) {
		job->top++;
	}
	hashigo_pad_scalar(job, r, !variant->even);
	with_scratch(g->field->frames,
		     (size_t)variant->points * g->words + (size_t)variant->entries * g->entry_words,
		     variant->walk, job, r, variant);
}

/* Defines the public ladder `name`. The last arguments set the other members of its variant. */
#define DEFINE_VARIANT(name, kind, ...)                                                            \
	static void run_##name(struct job *job, uint32_t *r)                                       \
	{                                                                                          \
		static const struct variant variant = {.coordinates = (kind), __VA_ARGS__};        \
                                                                                                   \
		run_variant(job, r, &variant);                                                     \
	}                                                                                          \
	const struct hashigo_ladder name = {                                                       \
		.recode = run_##name, .pads = true, .randomises = (kind) != AFFINE}

#endif /* HASHIGO_LADDER_VARIANT_H_ */
