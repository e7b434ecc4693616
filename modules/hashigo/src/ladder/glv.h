/* SPDX-License-Identifier: Apache-2.0 */

/* Multiplication with an endomorphism, after Gallant, Lambert and Vanstone. */

#ifndef HASHIGO_LADDER_GLV_H_
#define HASHIGO_LADDER_GLV_H_

#include "ladder/ladder.h"

/* Applies that power of the endomorphism to an entry. */
typedef void glv_map_fn(const struct hashigo_group *g, uint32_t *entry, unsigned int power);

/* The most that a lattice's `dimension` times its `words` comes to: six parts on KSS18. */
#define GLV_PARTS_MAX_WORDS 18

/* The vectors c with sum(c_j L^j) = 0 modulo n, where L is the endomorphism's eigenvalue. */
struct lattice {
	const uint32_t *basis;    /* minus its short rows, in two's complement of `words` */
	const uint32_t *rounding; /* for each row, its share of (2^(32 order words + 32), 0, ...) */
	const uint32_t *start;    /* minus half the sum of the rows, which centres the parts */
	const uint32_t *shift;    /* sum((2 start_j + 1) L^j) modulo n */
	uint8_t dimension;
	uint8_t words;
	uint16_t bits;      /* the odd parts of a split scalar are below 2^bits in size */
	uint16_t safe_from; /* less that many low bits, parts are too short for the lattice */
};

/* A group's `ladder` points at the first member. */
struct glv {
	struct hashigo_ladder ladder;
	const struct lattice *lattice;
	glv_map_fn *map;
};

/* NULL unless the group splits its scalars. */
static inline const struct lattice *lattice_of(const struct hashigo_group *g)
{
	const bool splits = g->ladder != NULL && g->ladder->splits;

	return splits ? ((const struct glv *)g->ladder)->lattice : NULL;
}

/*
 * Writes `dimension` signed numbers c_j of the lattice's `words` each, such that k is the sum of
 * (2 c_j + 1) L^j. Destroys k.
 */
void hashigo_glv_split(const struct lattice *lattice, const struct order *n, uint32_t *parts,
		       uint32_t *k);

/* A window of part + 2^(length - 1), which is the part with that bit flipped. */
static inline uint32_t glv_window(const uint32_t *part, size_t position, size_t width,
				  size_t length)
{
	uint32_t window = 0;

	for (size_t i = 0; i < width; i++) {
		window |= (words_bit(part, position + i) ^ (position + i + 1 == length)) << i;
	}
	return window;
}

job_fn hashigo_glv_mul;

#define GLV_LADDER                                                                                 \
	{                                                                                          \
		.recode = hashigo_glv_mul, .splits = true                                          \
	}

#endif /* HASHIGO_LADDER_GLV_H_ */
