/* SPDX-License-Identifier: Apache-2.0 */

/* The group law of oef14, arranged so that its products come in independent pairs. */

#include <hashigo/ladder.h>
#include <hashigo/oef_paper.h>

#include "curve/oef_law.h"

#define N    ((size_t)HASHIGO_OEF14_FIELD_WORDS)
#define PAIR hashigo_oef14_mul_pair

static const struct hashigo_field *const f = &hashigo_oef14_field;

/* As in jacobian.c, the new Z is YZ. */
void hashigo_oef14_twice_two_lanes(uint32_t *r)
{
	uint32_t *x = r, *y = x + N, *z = y + N;
	uint32_t yy[N], slope[N], t[N];

	PAIR(yy, t, y, y, z, z);
	fe_sub(f, slope, x, t);
	fe_add(f, t, x, t);
	PAIR(t, slope, x, yy, slope, t);
	fe_half(f, x, slope);
	fe_add(f, slope, slope, x);
	PAIR(yy, x, yy, yy, slope, slope);
	fe_sub(f, x, x, t);
	fe_sub(f, x, x, t);
	fe_sub(f, t, t, x);
	PAIR(t, z, slope, t, y, z);
	fe_sub(f, y, t, yy);
}

/* Steps 5 to 8 of Figure 1. r holds (U1, S1, Z1); h and s hold U2 and S2, and are destroyed. */
static void chord(uint32_t *r, uint32_t *h, uint32_t *s, const uint32_t *z2)
{
	uint32_t *x = r, *y = x + N, *z = y + N;
	uint32_t hhh[N], u[N], ss[N];

	fe_sub(f, h, h, x);
	fe_sub(f, s, s, y);
	PAIR(u, ss, h, h, s, s);
	PAIR(hhh, u, u, h, x, u);
	fe_sub(f, x, ss, hhh);
	fe_sub(f, x, x, u);
	fe_sub(f, x, x, u);
	fe_sub(f, u, u, x);
	if (z2 != NULL) {
		PAIR(y, z, y, hhh, z, z2);
	} else {
		fe_mul(f, y, y, hhh);
	}
	PAIR(u, z, s, u, z, h);
	fe_sub(f, y, u, y);
}

bool hashigo_oef14_add_two_lanes(uint32_t *r, const uint32_t *a)
{
	const uint32_t *z1 = r + 2 * N, *z2 = a + 2 * N;
	const uint32_t at_infinity = fe_is_zero(f, z1) | fe_is_zero(f, z2);
	uint32_t differences[2 * N], power2[N];
	uint32_t *h = differences, *power1 = differences + N;

	PAIR(power1, power2, z1, z1, z2, z2);
	PAIR(r, h, r, power2, a, power1);
	PAIR(power1, power2, power1, z1, power2, z2);
	PAIR(r + N, power1, r + N, power2, a + N, power1);
	chord(r, h, power1, z2);
	return ~(at_infinity | hashigo_words_are_zero(differences, 2 * N)) & 1U;
}

static void twice(const struct hashigo_group *g, uint32_t *r, unsigned int times)
{
	(void)g;
	while (times-- > 0) {
		hashigo_oef14_twice_two_lanes(r);
	}
}

static void add_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry)
{
	const uint32_t *z = r + g->entry_words;
	uint32_t h[N], s[N], zz[N];

	PAIR(zz, s, z, z, entry + N, z);
	PAIR(h, s, entry, zz, s, zz);
	chord(r, h, s, NULL);
}

int hashigo_oef14_mul_two_lanes_var(uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len)
{
	struct group_ops ops = hashigo_oef_curve_ops;
	struct hashigo_group g = hashigo_oef14;

	ops.twice = twice;
	ops.add_entry = add_entry;
	g.ops = &ops;
	return hashigo_ladder_mul_var(&g, r, a, k, k_len);
}
