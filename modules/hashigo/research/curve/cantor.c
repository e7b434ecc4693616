/* SPDX-License-Identifier: Apache-2.0 */

/* Cantor's algorithm on polynomials: slow, and right for all operands. Their values steer it. */

#include <hashigo/yield.h>

#include "curve/genus3.h"

/* The square of an unreduced v has the highest degree, 10. */
#define MAX_TERMS 11

/* Zero has no terms. */
struct poly {
	size_t terms;
	fp2 c[MAX_TERMS];
};

static void trim_var(struct poly *a)
{
	while (a->terms > 0 && a->c[a->terms - 1] == 0) {
		a->terms--;
	}
}

/* r += a times x^shift. */
static void add_multiple_var(struct poly *r, const struct poly *a, fp2 times, size_t shift)
{
	for (size_t i = 0; i < a->terms; i++) {
		while (r->terms <= shift + i) {
			r->c[r->terms++] = 0;
		}
		r->c[shift + i] = fp2_add(r->c[shift + i], fp2_mul(a->c[i], times));
	}
	trim_var(r);
}

/* r += a b, or r -= a b. r is neither of them. */
static void add_product_var(struct poly *r, const struct poly *a, const struct poly *b, int sign)
{
	for (size_t i = 0; i < b->terms; i++) {
		add_multiple_var(r, a, sign < 0 ? fp2_sub(0, b->c[i]) : b->c[i], i);
	}
	hashigo_yield();
}

static void scale_var(struct poly *r, fp2 times)
{
	for (size_t i = 0; i < r->terms; i++) {
		r->c[i] = fp2_mul(r->c[i], times);
	}
}

/* Leaves the remainder in a. b is not zero. */
static void divide_var(struct poly *quotient, struct poly *a, const struct poly *b)
{
	const fp2 lead = b->c[b->terms - 1], over_lead = lead == 1 ? 1 : fp2_inv(lead);

	*quotient = (struct poly){.terms = a->terms < b->terms ? 0 : a->terms - b->terms + 1};
	while (a->terms >= b->terms) {
		const size_t shift = a->terms - b->terms;

		quotient->c[shift] = fp2_mul(a->c[a->terms - 1], over_lead);
		add_multiple_var(a, b, fp2_sub(0, quotient->c[shift]), shift);
	}
	hashigo_yield();
}

static OWN_FRAME void divide_exactly_var(struct poly *a, const struct poly *b)
{
	struct poly rest = *a;

	divide_var(a, &rest, b);
}

static OWN_FRAME void remainder_var(struct poly *a, const struct poly *b)
{
	struct poly quotient;

	divide_var(&quotient, a, b);
}

static void swap(struct poly *a, struct poly *b)
{
	const struct poly t = *a;

	*a = *b;
	*b = t;
}

/*
 * Euclid's algorithm: a becomes the monic gcd, and b is destroyed. Each carries a tag, which
 * follows the same combinations modulo u, so that no cofactor is ever formed.
 */
static OWN_FRAME void gcd_var(struct poly *a, struct poly *a_tag, struct poly *b,
			      struct poly *b_tag, const struct poly *u)
{
	struct poly quotient;

	while (b->terms > 0) {
		divide_var(&quotient, a, b);
		add_product_var(a_tag, &quotient, b_tag, -1);
		remainder_var(a_tag, u);
		swap(a, b);
		swap(a_tag, b_tag);
	}

	const fp2 over_lead = fp2_inv(a->c[a->terms - 1]);

	scale_var(a, over_lead);
	scale_var(a_tag, over_lead);
}

static void load_var(struct poly *r, const uint32_t *divisor, size_t at)
{
	r->terms = divisor[AT_WEIGHT];
	for (size_t i = 0; i < r->terms; i++) {
		r->c[i] = fp2_load(divisor + at + 2 * i);
	}
	if (at == AT_U) {
		r->c[r->terms++] = 1;
	}
	trim_var(r);
}

/* r = (f - v^2) / u */
static void cofactor_var(const struct genus3 *curve, struct poly *r, const struct poly *u,
			 const struct poly *v)
{
	*r = (struct poly){.terms = 8, .c[7] = 1};
	for (size_t i = 0; i < 6; i++) {
		r->c[i] = curve->f[i];
	}
	add_product_var(r, v, v, -1);
	divide_exactly_var(r, u);
}

/*
 * With d = s1 u1 + s2 u2 + s3 (v1 + v2) the gcd of those three: u = u1 u2 / d^2, and
 * v = v1 + (u1 / d)(s1 (v2 - v1) + s3 (f - v1^2) / u1), whose last factor matters modulo u2 / d.
 */
static OWN_FRAME void compose_var(const struct genus3 *curve, struct poly *u, struct poly *v,
				  const uint32_t *a)
{
	struct poly d = *u, tag, other, other_tag = {0}, u2;

	load_var(&u2, a, AT_U);
	load_var(&tag, a, AT_V);
	add_multiple_var(&tag, v, P31 - 1, 0);
	other = u2;
	gcd_var(&d, &tag, &other, &other_tag, &u2);

	load_var(&other, a, AT_V);
	add_multiple_var(&other, v, 1, 0);
	cofactor_var(curve, &other_tag, u, v);
	remainder_var(&other_tag, &u2);
	gcd_var(&d, &tag, &other, &other_tag, &u2);

	other = *u;
	divide_exactly_var(&other, &d);
	divide_exactly_var(&u2, &d);
	u->terms = 0;
	add_product_var(u, &other, &u2, 1);
	add_product_var(v, &other, &tag, 1);
	remainder_var(v, u);
}

static OWN_FRAME void reduce_var(const struct genus3 *curve, struct poly *u, struct poly *v)
{
	struct poly next;

	while (u->terms > 4) {
		cofactor_var(curve, &next, u, v);
		*u = next;
		scale_var(u, fp2_inv(u->c[u->terms - 1]));
		scale_var(v, P31 - 1);
		remainder_var(v, u);
	}
}

void hashigo_cantor_add_var(const struct genus3 *curve, uint32_t *r, const uint32_t *a)
{
	struct poly u = {0}, v = {0};

	load_var(&u, r, AT_U);
	load_var(&v, r, AT_V);
	compose_var(curve, &u, &v, a);
	reduce_var(curve, &u, &v);

	r[AT_WEIGHT] = (uint32_t)u.terms - 1;
	for (size_t i = 0; i < 3; i++) {
		fp2_store(r + AT_U + 2 * i, i + 1 < u.terms ? u.c[i] : 0);
		fp2_store(r + AT_V + 2 * i, i < v.terms ? v.c[i] : 0);
	}
}
