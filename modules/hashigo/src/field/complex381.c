/* SPDX-License-Identifier: Apache-2.0 */

/* The sums of complex381.h. */

#include "field/complex381_steps.h"

void hashigo_real381_negate(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	static const uint32_t zero[N];

	SUB(f, r, zero, a);
}

void hashigo_complex381_add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			    const uint32_t *b)
{
	const struct hashigo_field *fp = f->base;

	ADD(fp, r, a, b);
	ADD(fp, r + N, a + N, b + N);
}

void hashigo_complex381_add_loose(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				  const uint32_t *b)
{
	const struct hashigo_field *fp = f->base;

	ADD_LOOSE(fp, r, a, b);
	ADD_LOOSE(fp, r + N, a + N, b + N);
}

void hashigo_complex381_sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			    const uint32_t *b)
{
	const struct hashigo_field *fp = f->base;

	SUB(fp, r, a, b);
	SUB(fp, r + N, a + N, b + N);
}

void hashigo_complex381_conjugate(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	hashigo_words_copy(r, a, N);
	hashigo_real381_negate(f->base, r + N, a + N);
}

/* (a0 - a1, a0 + a1) */
void hashigo_complex381_times_nonresidue(const struct hashigo_field *f, uint32_t *r,
					 const uint32_t *a)
{
	const struct hashigo_field *fp = f->base;
	uint32_t difference[N];

	SUB(fp, r == a ? difference : r, a, a + N);
	ADD(fp, r + N, a, a + N);
	if (r == a) {
		hashigo_words_copy(r, difference, N);
	}
}

void hashigo_complex381_wide_add(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				 const uint32_t *b)
{
	BACKEND(fp381, wide_add)(f->base, r, a, b);
	BACKEND(fp381, wide_add)(f->base, r + W, a + W, b + W);
}

void hashigo_complex381_wide_sub(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				 const uint32_t *b)
{
	BACKEND(fp381, wide_sub)(f->base, r, a, b);
	BACKEND(fp381, wide_sub)(f->base, r + W, a + W, b + W);
}

void hashigo_complex381_wide_times_nonresidue(const struct hashigo_field *f, uint32_t *r,
					      const uint32_t *a)
{
	hashigo_fp381_wide_turn(f->base, r, a);
}

#ifdef HAS_ASM_hashigo_fp381_triple_minus
void hashigo_complex381_triple_minus(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				     const uint32_t *b)
{
	const struct hashigo_field *fp = f->base;

	hashigo_fp381_triple_minus(fp, r, a, b);
	hashigo_fp381_triple_minus(fp, r + N, a + N, b + N);
}
#endif
