/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The field interface. Towers, curves and pairings are written over it and never see a size.
 *
 * Elements are fully reduced, so equal elements have equal words, and zero is all zero words.
 * A result may be the same array as an operand, except where one is wide and the other is not.
 */

#ifndef HASHIGO_FIELD_FIELD_H_
#define HASHIGO_FIELD_FIELD_H_

#include <hashigo/field.h>

#include "base/scratch.h"
#include "base/words.h"
#include "field/count.h"

/*
 * Bounds for small temporaries that never lie on a call's deepest path. Any other temporary is
 * borrowed in the size that its field needs: see base/scratch.h.
 */
#define PRIME_MAX_WORDS 22 /* an element of a field that has no base: KSS18's 676 bits */
#define ORDER_MAX_WORDS 17 /* a scalar, or an element of a plain curve's field: 521 bits */

typedef void field_unary_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *a);
typedef void field_binary_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     const uint32_t *b);
typedef void field_select_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     uint32_t mask);
/* Returns a mask: whether the bytes were in range. If they were not, r is still an element. */
typedef uint32_t field_decode_fn(const struct hashigo_field *f, uint32_t *r, const uint8_t *in);
typedef void field_encode_fn(const struct hashigo_field *f, uint8_t *out, const uint32_t *a);

struct hashigo_field {
	const struct prime *prime;        /* of a prime field; first, for the assembly */
	const struct hashigo_field *base; /* of an extension, which has `degree` coefficients */
	uint16_t degree;
	uint16_t words;
	uint16_t bytes;
	const uint32_t *one;
	const struct scratch_frame *frames; /* for temporaries of this field and its groups */

	field_binary_fn *add;
	field_binary_fn *sub;
	field_unary_fn *half;
	field_select_fn *select;
	field_binary_fn *mul;
	field_unary_fn *sqr;
	field_unary_fn *inv; /* of zero, zero */
	field_decode_fn *decode;
	field_encode_fn *encode;

	/* The rest only where a tower is built on this field. */

	field_unary_fn *frobenius;        /* a^p */
	const void *constants;            /* whatever else this field's routines need, or NULL */
	field_unary_fn *times_nonresidue; /* by the element whose root the next level adjoins */

	/*
	 * Products that are not reduced yet, so that a sum of them is reduced once. They have add,
	 * sub and times_nonresidue. Their form is the back end's, and holds what its tower sums.
	 */
	const struct hashigo_field *wide;
	field_binary_fn *mul_wide;
	field_unary_fn *sqr_wide;
	field_unary_fn *reduce;

	/* A sum that may be left unreduced, as an operand of mul_wide or of one more such sum. */
	field_binary_fn *add_loose;

	/*
	 * Two steps of pairing/cyclotomic.c, each NULL unless the field has a quicker way. One
	 * gives the two elements (a^2 + N b^2, -2ab), apart from a and b, and the other 3a - 2b.
	 */
	field_binary_fn *square_pair;
	field_binary_fn *triple_minus;
};

/* Runs a step with scratch for `count` elements of the field. */
static IN_CALLERS_FRAME void with_elements(const struct hashigo_field *f, size_t count,
					   scratch_step_fn *step, const void *first,
					   const void *second, const void *third)
{
	with_scratch(f->frames, count * f->words, step, first, second, third);
}

/* A wide product takes the room of this many elements. */
#define WIDE_ELEMENTS ((size_t)2)

/* Two operands, such as those of a product, as one operand of such a step. */
struct operand_pair {
	const uint32_t *a, *b;
};

/* The field at the bottom of a tower, or f itself if it extends none. */
static inline const struct hashigo_field *bottom_field(const struct hashigo_field *f)
{
	while (f->base != NULL) {
		f = f->base;
	}
	return f;
}

static inline void fe_add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	COUNT_IN(f, add);
	f->add(f, r, a, b);
}

static inline void fe_add_loose(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				const uint32_t *b)
{
	COUNT_IN(f, add);
	f->add_loose(f, r, a, b);
}

static inline void fe_sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	COUNT_IN(f, add);
	f->sub(f, r, a, b);
}

static inline void fe_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			  const uint32_t *b)
{
	COUNT_IN(f, mul);
	f->mul(f, r, a, b);
}

static inline void fe_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	COUNT_IN(f, sqr);
	f->sqr(f, r, a);
}

static inline void fe_half(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	COUNT_IN(f, add);
	f->half(f, r, a);
}

static inline void fe_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	COUNT_IN(f, inv);
	f->inv(f, r, a);
}

static inline void fe_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     uint32_t mask)
{
	f->select(f, r, a, mask);
}

static inline void fe_times_nonresidue(const struct hashigo_field *f, uint32_t *r,
				       const uint32_t *a)
{
	f->times_nonresidue(f, r, a);
}

static inline void fe_mul_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			       const uint32_t *b)
{
	COUNT_IN(f, mul);
	f->mul_wide(f, r, a, b);
}

static inline void fe_sqr_wide(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	COUNT_IN(f, sqr);
	f->sqr_wide(f, r, a);
}

static inline void fe_reduce(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	f->reduce(f, r, a);
}

static inline void fe_copy(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	hashigo_words_copy(r, a, f->words);
}

static inline void fe_zero(const struct hashigo_field *f, uint32_t *r)
{
	hashigo_wipe(r, f->words * sizeof(*r));
}

static inline uint32_t fe_is_zero(const struct hashigo_field *f, const uint32_t *a)
{
	return hashigo_words_are_zero(a, f->words);
}

static inline uint32_t fe_equal(const struct hashigo_field *f, const uint32_t *a, const uint32_t *b)
{
	return hashigo_words_equal(a, b, f->words);
}

/* r = -r where the mask is true. */
void hashigo_fe_negate(const struct hashigo_field *f, uint32_t *r, uint32_t mask);

/* times_nonresidue, where that is 2. */
field_unary_fn hashigo_fe_double;

/* mul and sqr, as a wide product and its reduction. */
field_binary_fn hashigo_lazy_mul;
field_unary_fn hashigo_lazy_sqr;

#endif /* HASHIGO_FIELD_FIELD_H_ */
