/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of field.h, and what works alike in every field. */

#include <hashigo/yield.h>

#include "base/bytes.h"
#include "field/prime.h"

#ifdef HASHIGO_HAS_COUNTERS
struct hashigo_counters hashigo_counters;
#endif

size_t hashigo_field_words(const struct hashigo_field *f)
{
	return f->words;
}

size_t hashigo_field_bytes(const struct hashigo_field *f)
{
	return f->bytes;
}

/* Decoding and encoding write before they have read everything, so both go through a copy. */

SCRATCH_STEP(decode_by_copy, const struct hashigo_field *f, uint32_t *r, struct encoded *encoded,
	     uint32_t *element)
{
	encoded->status = require(0, f->decode(f, element, encoded->in), HASHIGO_ERR_RANGE);
	fe_copy(f, r, element);
}

SCRATCH_STEP(encode_by_copy, const struct hashigo_field *f, uint8_t *out, const uint32_t *a,
	     uint32_t *element)
{
	fe_copy(f, element, a);
	f->encode(f, out, element);
}

ENTRY_POINT
int hashigo_field_decode(const struct hashigo_field *f, uint32_t *r, const uint8_t *in, size_t len)
{
	struct encoded encoded = {.in = in, .len = len, .status = HASHIGO_ERR_LENGTH};

	if (len == f->bytes) {
		with_elements(f, 1, decode_by_copy, f, r, &encoded);
	}
	return hashigo_wipe_on_error(encoded.status, r, f->words * sizeof(*r));
}

ENTRY_POINT
int hashigo_field_encode(const struct hashigo_field *f, uint8_t *out, size_t len, const uint32_t *a)
{
	if (len != f->bytes) {
		return hashigo_wipe_on_error(HASHIGO_ERR_LENGTH, out, len);
	}
	with_elements(f, 1, encode_by_copy, f, out, a);
	return 0;
}

ENTRY_POINT
void hashigo_field_add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		       const uint32_t *b)
{
	fe_add(f, r, a, b);
}

ENTRY_POINT
void hashigo_field_sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		       const uint32_t *b)
{
	fe_sub(f, r, a, b);
}

ENTRY_POINT
void hashigo_field_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		       const uint32_t *b)
{
	fe_mul(f, r, a, b);
}

ENTRY_POINT
void hashigo_field_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	fe_sqr(f, r, a);
}

/*
 * A curve's public field has no `inv`, so that only a program that inverts links it. Every other
 * field has its own.
 */
static field_unary_fn *inversion_of(const struct hashigo_field *f)
{
#ifdef HASHIGO_WITHOUT_CURVES
	return f->inv;
#else
	return f->inv != NULL ? f->inv : hashigo_prime_inv;
#endif
}

ENTRY_POINT
int hashigo_field_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	if (overlap(r, f->words * sizeof(*r), a, f->words * sizeof(*a))) {
		hashigo_words_move(r, a, f->words);
		a = r;
	}
	COUNT_IN(f, inv);
	inversion_of(f)(f, r, a);
	return hashigo_declassify((int)(fe_is_zero(f, r) & (uint32_t)HASHIGO_ERR_ZERO));
}

void hashigo_field_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a, bool take)
{
	fe_select(f, r, a, mask_from_bit(take));
}

bool hashigo_field_equal(const struct hashigo_field *f, const uint32_t *a, const uint32_t *b)
{
	return fe_equal(f, a, b) & 1U;
}

/* An extension is negated one prime coefficient at a time, which needs little room. */
void hashigo_fe_negate(const struct hashigo_field *f, uint32_t *r, uint32_t mask)
{
	const uint32_t *end = r + f->words;
	uint32_t taken[PRIME_MAX_WORDS];

	f = bottom_field(f);
	do {
		const size_t n = f->words;
		size_t i = n;

		/* This makes the difference 0 - r where the mask is true, and r - 0 elsewhere. */
		do {
			i--;
			taken[i] = r[i] & mask;
			r[i] ^= taken[i];
		} while (i > 0);
		fe_sub(f, r, r, taken);
		r += n;
	} while (r != end);
}

void hashigo_fe_double(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	fe_add(f, r, a, a);
}

SCRATCH_STEP(mul_and_reduce, const struct hashigo_field *f, uint32_t *r,
	     const struct operand_pair *in, uint32_t *product)
{
	f->mul_wide(f, product, in->a, in->b);
	f->reduce(f, r, product);
	hashigo_yield();
}

void hashigo_lazy_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		      const uint32_t *b)
{
	with_elements(f, WIDE_ELEMENTS, mul_and_reduce, f, r, &(struct operand_pair){a, b});
}

SCRATCH_STEP(sqr_and_reduce, const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
	     uint32_t *square)
{
	f->sqr_wide(f, square, a);
	f->reduce(f, r, square);
	hashigo_yield();
}

void hashigo_lazy_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	with_elements(f, WIDE_ELEMENTS, sqr_and_reduce, f, r, a);
}
