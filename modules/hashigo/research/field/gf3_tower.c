/* SPDX-License-Identifier: Apache-2.0 */

/* The extensions of GF(3^97). Costs are in products M of that field. */

#include <hashigo/yield.h>

#include "field/extension.h"
#include "field/gf3.h"

#define N GF3_WORDS

void hashigo_fq3_add(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a,
		     const uint32_t *b)
{
	for (size_t i = 0; i < FQ3_WORDS; i += N) {
		fe_add(fq, r + i, a + i, b + i);
	}
}

void hashigo_fq3_sub(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a,
		     const uint32_t *b)
{
	for (size_t i = 0; i < FQ3_WORDS; i += N) {
		fe_sub(fq, r + i, a + i, b + i);
	}
}

/* r = (a_i + a_j)(b_i + b_j) */
static void mul_sums(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a,
		     const uint32_t *b, size_t i, size_t j)
{
	uint32_t sum[N];

	fe_add(fq, sum, a + i * N, a + j * N);
	fe_add(fq, r, b + i * N, b + j * N);
	fe_mul(fq, r, r, sum);
}

/* Karatsuba's 6M. With v_i = a_i b_i, terms that the reduction would cancel are never formed. */
void hashigo_fq3_mul(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a,
		     const uint32_t *b)
{
	uint32_t s01[N], s02[N], s12[N];
	uint32_t *v0 = r, *v1 = r + N, *v2 = r + 2 * N;

	mul_sums(fq, s01, a, b, 0, 1);
	mul_sums(fq, s02, a, b, 0, 2);
	mul_sums(fq, s12, a, b, 1, 2);
	for (size_t i = 0; i < FQ3_WORDS; i += N) {
		fe_mul(fq, r + i, a + i, b + i);
	}

	/* With w = v0 - v1: (s12 + w - v2, s01 + s12 - w, s02 - w) */
	fe_sub(fq, v1, v0, v1);
	fe_add(fq, v0, s12, v1);
	fe_sub(fq, v0, v0, v2);
	fe_sub(fq, v2, s02, v1);
	fe_sub(fq, v1, s12, v1);
	fe_add(fq, v1, v1, s01);
	hashigo_yield();
}

void hashigo_fq3_frobenius(const struct hashigo_field *fq, uint32_t *r)
{
	fe_add(fq, r, r, r + N);
	fe_add(fq, r, r, r + 2 * N);
	fe_sub(fq, r + N, r + N, r + 2 * N);
}

/* 12M: the product c of a's two conjugates, over the norm a c. */
void hashigo_fq3_inv(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a)
{
	uint32_t c[FQ3_WORDS], t[FQ3_WORDS];
	uint32_t *norm = t;

	hashigo_words_copy(c, a, FQ3_WORDS);
	hashigo_fq3_frobenius(fq, c);
	hashigo_fq3_mul(fq, c, c, a);
	hashigo_fq3_frobenius(fq, c);

	fe_mul(fq, t, a, c);
	fe_mul(fq, t + N, a + N, c + 2 * N);
	fe_mul(fq, t + 2 * N, a + 2 * N, c + N);
	fe_add(fq, norm, t, t + N);
	fe_add(fq, norm, norm, t + 2 * N);
	fe_inv(fq, norm, norm);
	for (size_t i = 0; i < FQ3_WORDS; i += N) {
		fe_mul(fq, r + i, c + i, norm);
	}
}

/* 18M */
void hashigo_fq6_mul(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a,
		     const uint32_t *b)
{
	uint32_t cross[FQ3_WORDS], high[FQ3_WORDS];

	hashigo_fq3_add(fq, cross, a, a + FQ3_WORDS);
	hashigo_fq3_add(fq, high, b, b + FQ3_WORDS);
	hashigo_fq3_mul(fq, cross, cross, high);
	hashigo_fq3_mul(fq, high, a + FQ3_WORDS, b + FQ3_WORDS);
	hashigo_fq3_mul(fq, r, a, b);
	hashigo_fq3_sub(fq, cross, cross, r);
	hashigo_fq3_sub(fq, r + FQ3_WORDS, cross, high);
	hashigo_fq3_sub(fq, r, r, high);
}

/* 36M: (A - B sigma) / (A^2 + B^2) */
void hashigo_fq6_inv(const struct hashigo_field *fq, uint32_t *r, const uint32_t *a)
{
	uint32_t norm[FQ3_WORDS], t[FQ3_WORDS];

	hashigo_fq3_mul(fq, norm, a, a);
	hashigo_fq3_mul(fq, t, a + FQ3_WORDS, a + FQ3_WORDS);
	hashigo_fq3_add(fq, norm, norm, t);
	hashigo_fq3_inv(fq, norm, norm);
	for (size_t i = 0; i < FQ6_WORDS; i += FQ3_WORDS) {
		hashigo_fq3_mul(fq, r + i, a + i, norm);
	}
	hashigo_fq6_conjugate(r);
}

void hashigo_fq6_conjugate(uint32_t *r)
{
	for (size_t i = FQ3_WORDS; i < FQ6_WORDS; i += N) {
		gf3_negate(r + i, r + i);
	}
}

void hashigo_fq6_frobenius(const struct hashigo_field *fq, uint32_t *r)
{
	hashigo_fq3_frobenius(fq, r);
	hashigo_fq3_frobenius(fq, r + FQ3_WORDS);
	hashigo_fq6_conjugate(r);
}

/* As 97 = 1 mod 6, the q-th power moves rho and sigma just as a cubing does. */
void hashigo_fq6_cube(const struct hashigo_field *fq, uint32_t *r, unsigned int times)
{
	hashigo_gf3_cube_each(r, FQ6_WORDS, times);
	while (times >= 6) {
		times = opaque(times - 6); /* or the compiler divides, by a long multiply */
	}
	while (times-- > 0) {
		hashigo_fq6_frobenius(fq, r);
	}
}

void hashigo_etat97_cube(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	for (size_t i = 0; i < f->words; i += N) {
		gf3_cube(r + i, a + i);
	}
	if (f->words == FQ3_WORDS) {
		hashigo_fq3_frobenius(&hashigo_etat97_fq, r);
	} else if (f->words == FQ6_WORDS) {
		hashigo_fq6_frobenius(&hashigo_etat97_fq, r);
	}
}

/* Both extensions are vectors over Fq, which is what the tower's own functions take. */
#define EXTENSION(name, total)                                                                     \
	static void name##_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,      \
			       const uint32_t *b)                                                  \
	{                                                                                          \
		hashigo_##name##_mul(f->base, r, a, b);                                            \
	}                                                                                          \
                                                                                                   \
	static void name##_inv(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)      \
	{                                                                                          \
		hashigo_##name##_inv(f->base, r, a);                                               \
	}                                                                                          \
                                                                                                   \
	const struct hashigo_field hashigo_etat97_##name = {                                       \
		GF3_ANY_FIELD(total),                                                              \
		.base = &hashigo_etat97_fq,                                                        \
		.degree = (total),                                                                 \
		.add = hashigo_extension_add,                                                      \
		.sub = hashigo_extension_sub,                                                      \
		.mul = name##_mul,                                                                 \
		.inv = name##_inv,                                                                 \
		.decode = hashigo_extension_decode,                                                \
		.encode = hashigo_extension_encode,                                                \
	}

EXTENSION(fq3, 3);
EXTENSION(fq6, 6);
