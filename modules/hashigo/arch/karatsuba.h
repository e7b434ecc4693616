/* SPDX-License-Identifier: Apache-2.0 */

/* One level of Karatsuba's method over a field's assembly, which has the contracts. */

#ifndef HASHIGO_ARCH_KARATSUBA_H_
#define HASHIGO_ARCH_KARATSUBA_H_

#define DECLARE_KARATSUBA_STEPS(kind)                                                              \
	uint32_t hashigo_##kind##_distance(uint32_t *r, const uint32_t *a);                        \
	void hashigo_##kind##_combine(uint32_t *r, const uint32_t *m, uint32_t negate);            \
	void hashigo_##kind##_block_sqr(uint32_t *r, const uint32_t *a);                           \
	void hashigo_##kind##_block_mul(uint32_t *r, const uint32_t *a, const uint32_t *b)

/*
 * Defines the field's mul_wide from its block_mul, on blocks of that many words. The middle term
 * is a0 b0 + a1 b1 - (a0 - a1)(b0 - b1).
 */
#define DEFINE_KARATSUBA(kind, block)                                                              \
	void hashigo_##kind##_mul_wide(const struct hashigo_field *f, uint32_t *r,                 \
				       const uint32_t *a, const uint32_t *b)                       \
	{                                                                                          \
		uint32_t m[2 * (block)];                                                           \
		uint32_t opposite = hashigo_##kind##_distance(r, a) ^                              \
				    hashigo_##kind##_distance(r + (block), b);                     \
                                                                                                   \
		(void)f;                                                                           \
		hashigo_##kind##_block_mul(m, r, r + (block));                                     \
		hashigo_##kind##_block_mul(r, a, b);                                               \
		hashigo_##kind##_block_mul(r + 2 * (block), a + (block), b + (block));             \
		hashigo_##kind##_combine(r, m, ~opposite);                                         \
	}

/* The same for sqr_wide, from block_sqr. */
#define DEFINE_KARATSUBA_SQUARE(kind, block)                                                       \
	void hashigo_##kind##_sqr_wide(const struct hashigo_field *f, uint32_t *r,                 \
				       const uint32_t *a)                                          \
	{                                                                                          \
		uint32_t m[2 * (block)];                                                           \
                                                                                                   \
		(void)f;                                                                           \
		hashigo_##kind##_distance(r, a);                                                   \
		hashigo_##kind##_block_sqr(m, r);                                                  \
		hashigo_##kind##_block_sqr(r, a);                                                  \
		hashigo_##kind##_block_sqr(r + 2 * (block), a + (block));                          \
		hashigo_##kind##_combine(r, m, TRUE_MASK);                                         \
	}

#endif /* HASHIGO_ARCH_KARATSUBA_H_ */
