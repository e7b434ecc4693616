/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Miller's algorithm on a sextic twist, for several pairs at once, which share its squarings.
 *
 * The result is right up to a factor that the final exponentiation removes.
 */

#ifndef HASHIGO_PAIRING_MILLER_H_
#define HASHIGO_PAIRING_MILLER_H_

#include "pairing/pairing.h"

struct miller_term {
	const struct miller_steps *steps;
	uint32_t *p; /* two elements of the prime field, in the form that the steps choose */
	uint32_t *q; /* an entry */
	uint32_t *t; /* the running point: three elements of the twist's field */
	const uint32_t *stored; /* the next line to read */
	uint32_t *record;       /* or to write */
	bool leads; /* f is 1 until this term's first line, so a step may copy that and clear this
		     */
};

struct miller {
	const struct hashigo_pairing *e;
	uint32_t *f; /* the product of the lines so far; NULL while recording */
	struct miller_term *terms;
	size_t count;
};

/* One way to find lines and to evaluate them. */
struct miller_steps {
	/* Sets p and q. */
	void (*start)(const struct miller *m, struct miller_term *term,
		      const struct hashigo_pairing_term *pair);

	/* t = t + q for an entry q, or 2t if it is NULL, and f takes the line. */
	void (*step)(const struct miller *m, struct miller_term *term, uint32_t *t,
		     const uint32_t *q);

	/* Turns a running point into an entry. NULL if it is one. */
	void (*make_affine)(const struct hashigo_field *f, uint32_t *t);
};

extern const struct miller_steps hashigo_projective_steps;
extern const struct miller_steps hashigo_sparse11_steps, hashigo_pseudo12_steps;
extern const struct miller_steps hashigo_recording_steps;

/* Each pair that brings its lines takes those, and any other the projective steps. */
extern const struct miller_steps hashigo_stored_or_projective_steps;

/* What an optimal ate pairing fixes. */
struct ate {
	const struct integer *loop; /* above 1 */

	/* What follows the loop, which has made t = loop q. Or NULL. */
	void (*last_lines)(const struct miller *m, struct miller_term *term);

	field_unary_fn *times_b; /* the twist's, if that is quicker than a product */
	bool multiplied;         /* the kind of twist: see sextic.h */
};

/* The Miller function of one pair or two. */
void hashigo_miller(const struct hashigo_pairing *e, uint32_t *f,
		    const struct hashigo_pairing_term *pairs, size_t count,
		    const struct miller_steps *steps);

pairing_product_fn hashigo_miller_product;

/* No descriptor points at these two, so a program that only pairs does not link them. */
pairing_product_fn hashigo_miller_product_with_lines;
void hashigo_miller_prepare(const struct hashigo_pairing *e, uint32_t *lines, const uint32_t *q);

#endif /* HASHIGO_PAIRING_MILLER_H_ */
