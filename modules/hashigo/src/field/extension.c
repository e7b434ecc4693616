/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/yield.h>

#include "field/extension.h"

static inline void each(const struct hashigo_field *f, field_binary_fn *op, uint32_t *r,
			const uint32_t *a, const uint32_t *b)
{
	const struct hashigo_field *base = f->base;
	const size_t step = base->words;

	for (const uint32_t *end = r + f->words; r != end; r += step, a += step, b += step) {
		COUNT_IN(base, add);
		op(base, r, a, b);
	}
}

void hashigo_extension_add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			   const uint32_t *b)
{
	each(f, f->base->add, r, a, b);
}

void hashigo_extension_add_loose(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				 const uint32_t *b)
{
	each(f, f->base->add_loose, r, a, b);
}

void hashigo_extension_sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			   const uint32_t *b)
{
	each(f, f->base->sub, r, a, b);
}

void hashigo_extension_half(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	for (size_t i = 0; i < f->words; i += f->base->words) {
		fe_half(f->base, r + i, a + i);
	}
}

void hashigo_extension_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			      uint32_t mask)
{
	for (size_t i = 0; i < f->words; i += f->base->words) {
		fe_select(f->base, r + i, a + i, mask);
	}
}

void hashigo_extension_scale(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			     const uint32_t *b)
{
	for (size_t i = 0; i < f->words; i += f->base->words) {
		fe_mul(f->base, r + i, a + i, b);
	}
}

void hashigo_extension_reduce(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *base = f->base;

	for (size_t i = 0; i < f->degree; i++) {
		fe_reduce(base, r + i * base->words, a + i * base->wide->words);
		hashigo_yield();
	}
}

uint32_t hashigo_extension_decode(const struct hashigo_field *f, uint32_t *r, const uint8_t *in)
{
	const struct hashigo_field *base = f->base;
	uint32_t in_range = TRUE_MASK;

	for (size_t i = 0; i < f->degree; i++) {
		in_range &= base->decode(base, r + i * base->words, in + i * base->bytes);
	}
	return in_range;
}

void hashigo_extension_encode(const struct hashigo_field *f, uint8_t *out, const uint32_t *a)
{
	const struct hashigo_field *base = f->base;

	for (size_t i = 0; i < f->degree; i++) {
		base->encode(base, out + i * base->bytes, a + i * base->words);
	}
}

uint32_t hashigo_extension_decode_downwards(const struct hashigo_field *f, uint32_t *r,
					    const uint8_t *in)
{
	const struct hashigo_field *base = f->base;
	uint32_t in_range = TRUE_MASK;

	for (size_t i = f->degree; i-- > 0; in += base->bytes) {
		in_range &= base->decode(base, r + i * base->words, in);
	}
	return in_range;
}

void hashigo_extension_encode_downwards(const struct hashigo_field *f, uint8_t *out,
					const uint32_t *a)
{
	const struct hashigo_field *base = f->base;

	for (size_t i = f->degree; i-- > 0; out += base->bytes) {
		base->encode(base, out, a + i * base->words);
	}
}

void hashigo_extension_times_root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const struct hashigo_field *base = f->base;
	const size_t n = base->words, piece = bottom_field(base)->words;
	uint32_t wrapped[WIDE_ELEMENTS * PRIME_MAX_WORDS];

	/* The coefficients move up by one place, a prime element of each at a time. */
	for (size_t column = 0; column < n; column += piece) {
		size_t i = f->words - n + column;

		hashigo_words_copy(wrapped, a + i, piece);
		for (; i >= n; i -= n) {
			hashigo_words_copy(r + i, a + i - n, piece);
		}
		hashigo_words_copy(r + column, wrapped, piece);
	}
	fe_times_nonresidue(base, r, r);
}
