/* SPDX-License-Identifier: Apache-2.0 */

/* That field behind the field interface. */

#include <hashigo/hec3.h>

#include "base/scratch_frames.h"
#include "field/fp2_31.h"

static void add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	for (size_t i = 0; i < f->words; i++) {
		r[i] = sub31(a[i], b[i] ^ P31);
	}
}

static void sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	for (size_t i = 0; i < f->words; i++) {
		r[i] = sub31(a[i], b[i]);
	}
}

static void half(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	for (size_t i = 0; i < f->words; i++) {
		r[i] = a[i] >> 1 | (a[i] & 1U) << 30;
	}
}

static void choose(const struct hashigo_field *f, uint32_t *r, const uint32_t *a, uint32_t mask)
{
	(void)f;
	r[0] ^= (r[0] ^ a[0]) & mask;
	r[1] ^= (r[1] ^ a[1]) & mask;
}

static void mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	(void)f;
	fp2_store(r, hashigo_fp2_31_mul(fp2_load(a), fp2_load(b)));
}

static void sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	(void)f;
	fp2_store(r, hashigo_fp2_31_sqr(fp2_load(a)));
}

static void inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	(void)f;
	fp2_store(r, hashigo_fp2_31_inv(fp2_load(a)));
}

static uint32_t decode(const struct hashigo_field *f, uint32_t *r, const uint8_t *in)
{
	uint32_t in_range = TRUE_MASK;

	for (size_t i = 0; i < f->words; i++) {
		hashigo_words_load(r + i, 1, in + 4 * i, 4);
		in_range &= ~mask_from_bit((r[i] | (r[i] + 1)) >> 31);
		r[i] &= in_range;
	}
	return in_range;
}

static void encode(const struct hashigo_field *f, uint8_t *out, const uint32_t *a)
{
	for (size_t i = 0; i < f->words; i++) {
		hashigo_words_store(out + 4 * i, 4, a + i);
	}
}

/* A divisor takes 7 elements, and the window's table with one more entry 63. */
/* clang-format off */
#define FRAME_SIZES(X, unit) X(4, unit) X(7, unit) X(11, unit) X(14, unit) X(35, unit) X(63, unit)
/* clang-format on */

DEFINE_FRAMES(static, frames, FRAME_SIZES, HASHIGO_HEC3_FIELD_WORDS);

const struct hashigo_field hashigo_hec3_field = {
	.frames = frames,
	.words = HASHIGO_HEC3_FIELD_WORDS,
	.bytes = HASHIGO_HEC3_FIELD_BYTES,
	.one = (const uint32_t[]){1, 0},
	.add = add,
	.sub = sub,
	.half = half,
	.select = choose,
	.mul = mul,
	.sqr = sqr,
	.inv = inv,
	.decode = decode,
	.encode = encode,
};
