/* SPDX-License-Identifier: Apache-2.0 */

/* GF(3^97) in C: sums, cubes, and the products of the paper and the default one. */

#include "gf3_backend.h"

#define WIDE       GF3_WIDE_PLANE
#define WIDE_WORDS 7

#define TEMPLATE FALLBACK static inline __attribute__((always_inline)) void

/* Runs a statement for each word i. Templates decide `looped` at compile time. */
/* clang-format off */
#define EACH_WORD(looped, count, statement)                                                        \
	do {                                                                                       \
		if (looped) {                                                                      \
			_Pragma("GCC unroll 1")                                                    \
			for (size_t i = 0; i < (count); i++) { statement; }                        \
		} else {                                                                           \
			_Pragma("GCC unroll 8")                                                    \
			for (size_t i = 0; i < (count); i++) { statement; }                        \
		}                                                                                  \
	} while (0)
/* clang-format on */

static inline void sum_word(uint32_t *r, const uint32_t *a, uint32_t lo, uint32_t hi)
{
	uint32_t word[2] = {a[0], a[GF3_PLANE]};

	trits_add(word, 1, lo, hi);
	r[0] = word[0];
	r[GF3_PLANE] = word[1];
}

TEMPLATE add(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	EACH_WORD(looped, GF3_PLANE, sum_word(r + i, a + i, b[i], b[GF3_PLANE + i]));
}

TEMPLATE sub(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	EACH_WORD(looped, GF3_PLANE, sum_word(r + i, a + i, b[GF3_PLANE + i], b[i]));
}

TEMPLATE accumulate(bool looped, uint32_t *c, const uint32_t *lo, const uint32_t *hi, size_t count)
{
	EACH_WORD(looped, count, trits_add(c + i, WIDE, lo[i], hi[i]));
}

static inline void shift_word(uint32_t *word, uint32_t *carry, unsigned int by)
{
	const uint32_t old = *word;

	*word = old << by | *carry;
	*carry = old >> (32 - by);
}

TEMPLATE shift(bool looped, uint32_t *r, size_t plane, size_t count, unsigned int by)
{
	uint32_t lo = 0, hi = 0;

	EACH_WORD(looped, count, shift_word(r + i, &lo, by); shift_word(r + plane + i, &hi, by));
}

/* Adds 32 trits at any position. */
static inline void add_at(uint32_t *c, size_t plane, size_t position, uint32_t lo, uint32_t hi)
{
	const unsigned int bit = position % 32;

	trits_add(c + position / 32, plane, lo << bit, hi << bit);
	trits_add(c + position / 32 + 1, plane, lo >> 1 >> (31 - bit), hi >> 1 >> (31 - bit));
}

/* From word `top` down, by t^97 = 1 - t^12. Destroys c. */
TEMPLATE fold(uint32_t *r, uint32_t *c, size_t plane, size_t top)
{
	for (size_t i = top; i >= GF3_PLANE; i--) {
		add_at(c, plane, 32 * i - GF3_TRITS, c[i], c[plane + i]);
		add_at(c, plane, 32 * i - GF3_TRITS + 12, c[plane + i], c[i]);
	}
	add_at(c, plane, 0, c[3] >> 1, c[plane + 3] >> 1);
	add_at(c, plane, 12, c[plane + 3] >> 1, c[3] >> 1);
	c[3] &= 1;
	c[plane + 3] &= 1;
	EACH_WORD(false, GF3_PLANE, r[i] = c[i]; r[GF3_PLANE + i] = c[plane + i]);
}

#ifndef HAS_ASM_hashigo_gf3_reduce
void hashigo_gf3_reduce(uint32_t *r, const uint32_t *wide)
{
	uint32_t c[2 * WIDE];

	EACH_WORD(false, WIDE_WORDS, c[i] = wide[i]; c[WIDE + i] = wide[WIDE + i]);
	fold(r, c, WIDE, WIDE_WORDS - 1);
}
#endif

#ifndef HAS_ASM_hashigo_gf3_cube
void hashigo_gf3_cube(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t c[2 * 10];

	(void)f;
	for (size_t plane = 0; plane < 2; plane++, a++) {
		uint32_t *out = c + 10 * plane;

		for (size_t i = 0; i < 3; i++, a++) {
			const uint32_t second = hashigo_gf3_spread[*a >> 8 & 0xFF];
			const uint32_t third = hashigo_gf3_spread[*a >> 16 & 0xFF];

			*out++ = hashigo_gf3_spread[*a & 0xFF] | second << 24;
			*out++ = second >> 8 | third << 16;
			*out++ = third >> 16 | hashigo_gf3_spread[*a >> 24] << 8;
		}
		*out = *a;
	}
	fold(r, c, 10, 9);
}
#endif

/* c += b times the trit of a under the mask, where b has wide planes. */
TEMPLATE add_trit(bool looped, uint32_t *c, const uint32_t *a, uint32_t mask, const uint32_t *b,
		  size_t count)
{
	if ((a[0] | a[GF3_PLANE]) & mask) {
		const size_t swap = a[0] & mask ? 0 : WIDE;

		accumulate(looped, c, b + swap, b + WIDE - swap, count);
	}
}

TEMPLATE shift_add(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	uint32_t c[2 * WIDE] = {0}, moving[2 * WIDE] = {0};

	EACH_WORD(looped, GF3_PLANE, moving[i] = b[i]; moving[WIDE + i] = b[GF3_PLANE + i]);
	for (size_t trit = 0; trit < GF3_TRITS; trit++) {
		add_trit(looped, c, a + trit / 32, 1U << trit % 32, moving, WIDE_WORDS);
		shift(looped, moving, WIDE, WIDE_WORDS, 1);
	}
	hashigo_gf3_reduce(r, c);
}

/* The first column has a trit in all four words of a, the others in `later_words`. */
TEMPLATE columns(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *b, size_t later_words)
{
	uint32_t c[2 * WIDE] = {0}, moving[2 * WIDE];

	EACH_WORD(looped, GF3_PLANE, moving[i] = b[i]; moving[WIDE + i] = b[GF3_PLANE + i]);
	EACH_WORD(looped, GF3_PLANE, add_trit(looped, c + i, a + i, 1, moving, GF3_PLANE));
	for (uint32_t mask = 2; mask != 0; mask <<= 1) {
		shift(looped, moving, WIDE, GF3_PLANE, 1);
		EACH_WORD(looped, later_words,
			  add_trit(looped, c + i, a + i, mask, moving, GF3_PLANE));
	}
	hashigo_gf3_reduce(r, c);
}

TEMPLATE comb(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	columns(looped, r, a, b, 4);
}

TEMPLATE comb97(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	columns(looped, r, a, b, 3);
}

/* The multiples of b by up to three trits, in the order of their value in balanced base 3. */
TEMPLATE tabulate(bool looped, uint32_t *table, const uint32_t *b, size_t count)
{
	uint32_t *zero = table + count / 2 * GF3_WORDS;
	uint32_t power[GF3_WORDS];

	EACH_WORD(looped, GF3_WORDS, zero[i] = 0; power[i] = b[i]);
	for (size_t known = 1; known < count; known *= 3) {
		uint32_t *entry = zero - known / 2 * GF3_WORDS;

		for (size_t n = 0; n < known; n++, entry += GF3_WORDS) {
			add(looped, entry + known * GF3_WORDS, entry, power);
			sub(looped, entry - known * GF3_WORDS, entry, power);
		}
		shift(looped, power, GF3_PLANE, GF3_PLANE, 1);
	}
}

TEMPLATE add_digit(bool looped, uint32_t *c, const uint32_t *a, unsigned int at, unsigned int width,
		   const uint32_t *zero)
{
	static const uint8_t value[8] = {0, 1, 3, 4, 9, 10, 12, 13};
	const uint32_t mask = (1U << width) - 1;
	const uint32_t *entry = zero + value[a[0] >> at & mask] * GF3_WORDS -
				value[a[GF3_PLANE] >> at & mask] * GF3_WORDS;

	if (entry != zero) {
		accumulate(looped, c, entry, entry + GF3_PLANE, GF3_PLANE);
	}
}

TEMPLATE windows(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *zero,
		 unsigned int width)
{
	uint32_t c[2 * WIDE] = {0};

	for (unsigned int at = 30; at > 0; at -= width) {
		EACH_WORD(looped, 3, add_digit(looped, c + i, a + i, at, width, zero));
		shift(looped, c, WIDE, WIDE_WORDS, width);
	}
	EACH_WORD(looped, GF3_PLANE, add_digit(looped, c + i, a + i, 0, width, zero));
	hashigo_gf3_reduce(r, c);
}

TEMPLATE window2(bool looped, uint32_t *r, const uint32_t *a, const uint32_t *b)
{
	uint32_t table[9 * GF3_WORDS];

	tabulate(looped, table, b, 9);
	windows(looped, r, a, table + 4 * GF3_WORDS, 2);
}

#ifdef GF3_TABLE_IN_C
void hashigo_gf3_prepare(uint32_t *table, const uint32_t *b)
{
	tabulate(false, table, b, 27);
}

void hashigo_gf3_mul_prepared(uint32_t *r, const uint32_t *a, const uint32_t *table)
{
	windows(false, r, a, table + 13 * GF3_WORDS, 3);
}
#endif

#define DEFINE_IN_C(name, template, looped)                                                        \
	void name(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,                   \
		  const uint32_t *b)                                                               \
	{                                                                                          \
		(void)f;                                                                           \
		template(looped, r, a, b);                                                         \
	}

#define LEAVE_TO_ASSEMBLY(name, template, looped)

#define INSTANCE(name, template, looped)                                                           \
	IF_ASSEMBLY(name, LEAVE_TO_ASSEMBLY, DEFINE_IN_C)(name, template, looped)

#define BOTH_FORMS(template)                                                                       \
	INSTANCE(hashigo_gf3_##template, template, false)                                          \
	INSTANCE(hashigo_gf3_##template##_looped, template, true)

BOTH_FORMS(add)
BOTH_FORMS(sub)
BOTH_FORMS(shift_add)
BOTH_FORMS(comb)
BOTH_FORMS(comb97)
BOTH_FORMS(window2)
