/* SPDX-License-Identifier: Apache-2.0 */

/* The portable back end of the optimal extension field whose constants have been included. */

#ifndef HASHIGO_ARCH_PORTABLE_OEF_H_
#define HASHIGO_ARCH_PORTABLE_OEF_H_

#include "assembly.h"
#include "field/oef_words.h"

/* Sets each of the first `count` coefficients of r to an expression in its degree i. */
#define SET_EACH(count, expression)                                                                \
	do {                                                                                       \
		single_word result[count];                                                         \
                                                                                                   \
		(void)f;                                                                           \
		for (size_t i = 0; i < (count); i++) {                                             \
			result[i] = (expression);                                                  \
		}                                                                                  \
		pack(r, result, count);                                                            \
	} while (0)

#define DEFINE_BINARY(op, count, expression)                                                       \
	FALLBACK static void portable_##op(const struct hashigo_field *f, uint32_t *r,             \
					   const uint32_t *a, const uint32_t *b)                   \
	{                                                                                          \
		SET_EACH(count, expression);                                                       \
	}

DEFINE_BINARY(add, OEF_M, reduce_once(coefficient(a, i) + coefficient(b, i)))
DEFINE_BINARY(sub, OEF_M, reduce_once(coefficient(a, i) + OEF_P - coefficient(b, i)))
DEFINE_BINARY(termwise, OEF_M, reduce(double_product(coefficient(a, i), coefficient(b, i))))
DEFINE_BINARY(subfield_mul, 1, reduce(double_product(coefficient(a, i), coefficient(b, i))))

FALLBACK static void portable_half(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	SET_EACH(OEF_M, (coefficient(a, i) + p_if((uint32_t)coefficient(a, i))) / 2);
}

FALLBACK static void portable_select(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				     uint32_t mask)
{
	hashigo_words_select(r, a, mask, f->words);
}

/* One coefficient of a product: x against y read backwards. */
static single_word convolve(const single_word *x, const single_word *y)
{
	double_word sum = double_product(x[0], y[0]);

	for (size_t i = 1; i < OEF_M; i++) {
		sum = double_sum(sum, double_product(x[i], *(y - i)));
	}
	return reduce(sum);
}

FALLBACK static void portable_mul(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				  const uint32_t *b)
{
	single_word x[OEF_M], y[2 * OEF_M];

	for (size_t i = 0; i < OEF_M; i++) {
		x[i] = coefficient(a, i);
		y[OEF_M + i] = coefficient(b, i);
		y[i] = times_omega(y[OEF_M + i]);
	}
	SET_EACH(OEF_M, convolve(x, y + OEF_M + i));
}

FALLBACK static void portable_sqr(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	portable_mul(f, r, a, a);
}

#endif /* HASHIGO_ARCH_PORTABLE_OEF_H_ */
