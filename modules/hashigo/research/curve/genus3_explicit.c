/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Cantor's algorithm unrolled for weight 3: I + 69M to add, I + 70M to double, counting squares.
 *
 *	s = (v2 - v1) / u1 mod u2, or ((f - v1^2) / u1) / 2 v1 mod u1     slope()
 *	U = ((s u1 + v1)^2 - f) / (u1 u2), made monic                     each in its own way
 *	V = -(s u1 + v1) mod U,  u = (f - V^2) / U,  v = -V mod u         reduce()
 *
 * Polynomials are arrays, lowest coefficient first, without a leading 1.
 */

#include "curve/genus3.h"

#define ADD fp2_add
#define SUB fp2_sub
#define MUL fp2_mul

/* s = lead (x^2 + s1 x + s0) */
struct slope {
	fp2 s0, s1, lead, over_lead;
};

/* A loop here would become a call of memcpy(). */
static inline void load3(fp2 *r, const uint32_t *a)
{
	r[0] = fp2_load(a);
	r[1] = fp2_load(a + 2);
	r[2] = fp2_load(a + 4);
}

/* a0 b1 + a1 b0, from the products a0 b0 and a1 b1. */
static inline fp2 cross(fp2 a0, fp2 a1, fp2 b0, fp2 b1, fp2 low, fp2 high)
{
	return SUB(SUB(MUL(ADD(a0, a1), ADD(b0, b1)), low), high);
}

/* r = x a mod u: 3M. */
static inline void times_x(fp2 *r, const fp2 *a, const fp2 *u)
{
	r[0] = SUB(0, MUL(a[2], u[0]));
	r[1] = SUB(a[0], MUL(a[2], u[1]));
	r[2] = SUB(a[1], MUL(a[2], u[2]));
}

/* s = w / t mod u, in I + 33M. Returns false unless it exists and has degree 2. */
static bool slope(struct slope *s, const fp2 *w, const fp2 *t, const fp2 *u)
{
	fp2 xt[3], xxt[3];

	/* The first column of the adjugate of (t, x t, x^2 t) is the resultant over t: 15M. */
	times_x(xt, t, u);
	times_x(xxt, xt, u);

	const fp2 i0 = SUB(MUL(xt[1], xxt[2]), MUL(xt[2], xxt[1]));
	const fp2 i1 = SUB(MUL(xxt[1], t[2]), MUL(xxt[2], t[1]));
	const fp2 i2 = SUB(MUL(t[1], xt[2]), MUL(t[2], xt[1]));
	const fp2 resultant = ADD(ADD(MUL(t[0], i0), MUL(xt[0], i1)), MUL(xxt[0], i2));

	/* That times w, less (q1 x + q0) u: 11M. */
	const fp2 d0 = MUL(w[0], i0), d1 = MUL(w[1], i1), q1 = MUL(w[2], i2);
	const fp2 q0 = SUB(cross(w[1], w[2], i1, i2, d1, q1), MUL(q1, u[2]));
	const fp2 low = MUL(q0, u[0]), high = MUL(q1, u[1]);
	const fp2 c0 = SUB(d0, low);
	const fp2 c1 = SUB(cross(w[0], w[1], i0, i1, d0, d1), cross(q0, q1, u[0], u[1], low, high));
	const fp2 c2 = SUB(SUB(ADD(cross(w[0], w[2], i0, i2, d0, q1), d1), high), MUL(q0, u[2]));

	/* One inversion for the resultant and for c2: 7M. */
	const fp2 both = MUL(resultant, c2);

	if (both == 0) {
		return false;
	}

	const fp2 inverse = fp2_inv(both), over_c2 = MUL(inverse, resultant);

	s->s0 = MUL(c0, over_c2);
	s->s1 = MUL(c1, over_c2);
	s->lead = MUL(fp2_sqr(c2), inverse);
	s->over_lead = MUL(resultant, over_c2);
	return true;
}

/* z = (x^2 + s1 x + s0) u: 5M. */
static IN_CALLERS_FRAME void times_slope(fp2 *z, const struct slope *s, const fp2 *u)
{
	const fp2 high = MUL(s->s1, u[1]);

	z[0] = MUL(s->s0, u[0]);
	z[1] = cross(s->s0, s->s1, u[0], u[1], z[0], high);
	z[2] = ADD(ADD(MUL(s->s0, u[2]), high), u[0]);
	z[3] = ADD(ADD(MUL(s->s1, u[2]), s->s0), u[1]);
	z[4] = ADD(s->s1, u[2]);
}

/* From U, z and the old v in r to the result: 18M. Here V is kept without its sign. */
static void reduce(const struct genus3 *curve, uint32_t *r, const fp2 *big_u, const fp2 *z,
		   fp2 lead)
{
	const fp2 q = SUB(z[4], big_u[3]);
	fp2 v[3], big_v[4], u[3];

	load3(v, r + AT_V);
	big_v[0] = ADD(MUL(lead, SUB(z[0], MUL(q, big_u[0]))), v[0]);
	big_v[1] = ADD(MUL(lead, SUB(SUB(z[1], big_u[0]), MUL(q, big_u[1]))), v[1]);
	big_v[2] = ADD(MUL(lead, SUB(SUB(z[2], big_u[1]), MUL(q, big_u[2]))), v[2]);
	big_v[3] = MUL(lead, SUB(SUB(z[3], big_u[2]), MUL(q, big_u[3])));

	const fp2 top_twice = fp2_twice(big_v[3]);

	u[2] = SUB(SUB(0, fp2_sqr(big_v[3])), big_u[3]);
	u[1] = SUB(SUB(SUB(curve->f[5], MUL(top_twice, big_v[2])), big_u[2]), MUL(big_u[3], u[2]));
	u[0] = SUB(SUB(SUB(curve->f[4], MUL(top_twice, big_v[1])), fp2_sqr(big_v[2])), big_u[1]);
	u[0] = SUB(SUB(u[0], MUL(big_u[3], u[1])), MUL(big_u[2], u[2]));

	for (size_t i = 0; i < 3; i++) {
		fp2_store(r + AT_U + 2 * i, u[i]);
		fp2_store(r + AT_V + 2 * i, SUB(big_v[i], MUL(big_v[3], u[i])));
	}
}

bool hashigo_genus3_add(const struct genus3 *curve, uint32_t *r, const uint32_t *a)
{
	fp2 u1[3], v1[3], u2[3], t[3], w[3], z[5], big_u[4];
	struct slope s;

	load3(u1, r + AT_U);
	load3(v1, r + AT_V);
	load3(u2, a + AT_U);
	for (size_t i = 0; i < 3; i++) {
		t[i] = SUB(u1[i], u2[i]);
		w[i] = SUB(fp2_load(a + AT_V + 2 * i), v1[i]);
	}
	if (!slope(&s, w, t, u2)) {
		return false;
	}
	times_slope(z, &s, u1);

	/* The top of s (z + 2 v1 / lead) - (f - v1^2) / (u1 lead^2), for the monic s: 8M. */
	const fp2 i = s.over_lead, high = MUL(s.s1, z[4]), low = MUL(s.s0, z[3]);
	const fp2 n5 = ADD(ADD(z[3], high), s.s0);
	const fp2 n4 = ADD(ADD(z[2], cross(s.s0, s.s1, z[3], z[4], low, high)),
			   MUL(i, SUB(fp2_twice(v1[2]), i)));
	const fp2 from_v = ADD(fp2_twice(ADD(v1[1], MUL(s.s1, v1[2]))), MUL(i, u1[2]));
	const fp2 n3 = ADD(ADD(ADD(z[1], MUL(s.s1, z[2])), low), MUL(i, from_v));

	/* Divided by u2: 5M. */
	big_u[3] = SUB(ADD(z[4], s.s1), u2[2]);

	const fp2 first = MUL(u2[2], big_u[3]);

	big_u[2] = SUB(SUB(n5, u2[1]), first);

	const fp2 second = MUL(u2[1], big_u[2]);

	big_u[1] = SUB(SUB(n4, u2[0]), cross(u2[1], u2[2], big_u[2], big_u[3], second, first));
	big_u[0] = SUB(SUB(SUB(n3, MUL(u2[0], big_u[3])), second), MUL(u2[2], big_u[1]));

	reduce(curve, r, big_u, z, s.lead);
	return true;
}

bool hashigo_genus3_double(const struct genus3 *curve, uint32_t *r)
{
	fp2 u[3], v[3], t[3], w[3], z[5], big_u[4];
	struct slope s;

	load3(u, r + AT_U);
	load3(v, r + AT_V);
	for (size_t i = 0; i < 3; i++) {
		t[i] = fp2_twice(v[i]);
	}

	/* w = k mod u, for k = (f - v^2) / u = x^4 - u2 x^3 + k2 x^2 + k1 x + k0: 7M. */
	const fp2 u22 = fp2_sqr(u[2]), u12 = MUL(u[1], u[2]);
	const fp2 k2 = ADD(SUB(curve->f[5], u[1]), u22);
	const fp2 k1 = ADD(SUB(SUB(SUB(curve->f[4], fp2_sqr(v[2])), u[0]), MUL(u[2], k2)), u12);
	const fp2 k1_less_u0 = SUB(k1, u[0]);

	w[2] = ADD(SUB(k2, u[1]), fp2_twice(u22));
	w[1] = ADD(k1_less_u0, fp2_twice(u12));
	w[0] = SUB(SUB(curve->f[3], MUL(t[2], v[1])), MUL(u[1], k2));
	w[0] = ADD(w[0], MUL(u[2], SUB(fp2_twice(u[0]), k1_less_u0)));
	if (!slope(&s, w, t, u)) {
		return false;
	}
	times_slope(z, &s, u);

	/* U = s^2 + (2 s v / lead - k / lead^2) / u, for the monic s: 7M. */
	const fp2 i = s.over_lead;
	const fp2 from_v = ADD(ADD(v[1], MUL(SUB(s.s1, u[2]), v[2])), MUL(i, u[2]));

	big_u[3] = fp2_twice(s.s1);
	big_u[2] = ADD(fp2_sqr(s.s1), fp2_twice(s.s0));
	big_u[1] = ADD(MUL(big_u[3], s.s0), MUL(i, SUB(t[2], i)));
	big_u[0] = ADD(fp2_sqr(s.s0), MUL(fp2_twice(i), from_v));

	reduce(curve, r, big_u, z, s.lead);
	return true;
}
