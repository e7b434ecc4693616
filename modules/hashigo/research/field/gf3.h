/* SPDX-License-Identifier: Apache-2.0 */

/* GF(3^97), and its tower Fq3 = Fq[rho] / (rho^3 - rho - 1), Fq6 = Fq3[sigma] / (sigma^2 + 1). */

#ifndef HASHIGO_FIELD_GF3_H_
#define HASHIGO_FIELD_GF3_H_

#include <hashigo/etat97.h>

#include "gf3_backend.h"

#define FQ3_WORDS (3 * GF3_WORDS)
#define FQ6_WORDS (6 * GF3_WORDS)

extern const uint32_t hashigo_gf3_one[FQ6_WORDS]; /* in all three fields */

field_binary_fn hashigo_gf3_mul;
field_unary_fn hashigo_gf3_inv;
field_decode_fn hashigo_gf3_decode;
field_encode_fn hashigo_gf3_encode;

/* In any of the three. Negation is also halving. */
field_unary_fn hashigo_gf3_sqr, hashigo_gf3_negate;
field_select_fn hashigo_gf3_select;

extern const struct scratch_frame hashigo_gf3_frames[];

#define GF3_ANY_FIELD(total)                                                                       \
	.frames = hashigo_gf3_frames, .words = (total)*GF3_WORDS,                                  \
	.bytes = (total)*HASHIGO_ETAT97_FQ_BYTES, .one = hashigo_gf3_one,                          \
	.half = hashigo_gf3_negate, .select = hashigo_gf3_select, .sqr = hashigo_gf3_sqr

/* The descriptor of Fq with this multiplier, and sums whose names have this suffix. */
#define GF3_FIELD(multiplier, suffix)                                                              \
	{                                                                                          \
		GF3_ANY_FIELD(1), .add = hashigo_gf3_add##suffix, .sub = hashigo_gf3_sub##suffix,  \
				  .mul = hashigo_gf3_##multiplier##suffix, .inv = hashigo_gf3_inv, \
				  .decode = hashigo_gf3_decode, .encode = hashigo_gf3_encode,      \
	}

/* Returns whether a is a square, and r is then a root. r is not a. */
bool hashigo_gf3_sqrt(uint32_t *r, const uint32_t *a);

/* Divides a big-endian number by 3, and returns the remainder. */
unsigned int hashigo_gf3_take_digit(uint8_t *number, size_t len);

/* The element whose coefficients are the number's lowest 97 digits in base 3. Removes them. */
void hashigo_gf3_take_element(uint32_t *r, uint8_t *number, size_t len);

/* Cubes each element of Fq in these words, that many times. */
void hashigo_gf3_cube_each(uint32_t *r, size_t words, unsigned int times);

/* The default arithmetic, without an indirect call. */

static inline void gf3_add(uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	COUNT(add);
	hashigo_gf3_add(NULL, r, a, b);
}

static inline void gf3_sub(uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	COUNT(add);
	hashigo_gf3_sub(NULL, r, a, b);
}

static inline void gf3_cube(uint32_t *r, const uint32_t *a)
{
	COUNT(cube);
	hashigo_gf3_cube(NULL, r, a);
}

static inline void gf3_mul_prepared(uint32_t *r, const uint32_t *a, const uint32_t *table)
{
	COUNT(mul);
	hashigo_gf3_mul_prepared(r, a, table);
}

static inline void gf3_negate(uint32_t *r, const uint32_t *a)
{
	hashigo_gf3_negate(&hashigo_etat97_fq, r, a);
}

/* The tower. Each takes as its field Fq, with any multiplier, and not the extension. */

field_binary_fn hashigo_fq3_add, hashigo_fq3_sub, hashigo_fq3_mul, hashigo_fq6_mul;
field_unary_fn hashigo_fq3_inv, hashigo_fq6_inv;

/* In place: the q-th power. */
void hashigo_fq3_frobenius(const struct hashigo_field *fq, uint32_t *r);
void hashigo_fq6_frobenius(const struct hashigo_field *fq, uint32_t *r);

/* In place: the q^3-th power, and the 3^times-th. */
void hashigo_fq6_conjugate(uint32_t *r);
void hashigo_fq6_cube(const struct hashigo_field *fq, uint32_t *r, unsigned int times);

#endif /* HASHIGO_FIELD_GF3_H_ */
