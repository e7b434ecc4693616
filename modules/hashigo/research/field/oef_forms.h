/* SPDX-License-Identifier: Apache-2.0 */

/* Products of polynomials by each form of oef_paper.h, on the words of oef_words.h. */

#ifndef HASHIGO_FIELD_OEF_FORMS_H_
#define HASHIGO_FIELD_OEF_FORMS_H_

#include <hashigo/oef_paper.h>

#include "field/oef_words.h"

#define PART_TERMS ((OEF_M + 1) / 2) /* at most */

/* Two polynomials of one length, which are to be multiplied. */
struct factors {
	const single_word *a, *b;
	size_t terms;
};

struct columns {
	double_word *c;
	size_t terms;
};

/* Room for the product of two parts. */
#define COLUMNS() (&(struct columns){(double_word[2 * PART_TERMS - 1]){}, 0})

static struct columns *multiply(struct hashigo_oef_product *how, struct columns *r,
				struct factors x);

/* Adds at an offset that leaves no gap. Terms from `limit` on must be zero, and are dropped. */
static void place(struct hashigo_oef_product *how, struct columns *r, size_t limit, size_t offset,
		  const struct columns *x)
{
	for (size_t i = 0, at = offset; i < x->terms && at < limit; i++, at++) {
		if (at < r->terms) {
			r->c[at] = double_sum(r->c[at], x->c[i]);
			how->double_additions++;
		} else {
			r->c[r->terms++] = x->c[i];
		}
	}
}

static struct columns *less(struct hashigo_oef_product *how, struct columns *r,
			    const struct columns *x)
{
	for (size_t i = 0; i < x->terms; i++) {
		r->c[i] = double_difference(r->c[i], x->c[i]);
		how->double_additions++;
	}
	return r;
}

/* x + y, in `room`. y is no longer than x. */
static struct factors plus(struct hashigo_oef_product *how, single_word room[2][PART_TERMS],
			   struct factors x, struct factors y)
{
	for (size_t i = 0; i < x.terms; i++) {
		room[0][i] = x.a[i] + (i < y.terms ? y.a[i] : 0);
		room[1][i] = x.b[i] + (i < y.terms ? y.b[i] : 0);
	}
	how->single_additions += 2 * y.terms;
	return (struct factors){room[0], room[1], x.terms};
}

static struct factors part(struct factors x, size_t from, size_t most)
{
	return (struct factors){x.a + from, x.b + from,
				x.terms - from < most ? x.terms - from : most};
}

static void schoolbook(struct hashigo_oef_product *how, struct columns *r, struct factors x)
{
	for (size_t i = 0; i < x.terms; i++) {
		for (size_t j = 0; j < x.terms; j++) {
			double_word product = double_product(x.a[i], x.b[j]);

			how->products++;
			place(how, r, SIZE_MAX, i + j, &(struct columns){&product, 1});
		}
	}
}

static OWN_FRAME void in_two(struct hashigo_oef_product *how, struct columns *r, struct factors x)
{
	const size_t h = (x.terms + 1) / 2;
	const struct factors x0 = part(x, 0, h), x1 = part(x, h, h);
	single_word room[2][PART_TERMS];
	struct columns *p0 = multiply(how, COLUMNS(), x0), *p1 = multiply(how, COLUMNS(), x1);
	struct columns *middle = multiply(how, COLUMNS(), plus(how, room, x0, x1));
	const struct columns *const c[] = {p0, less(how, less(how, middle, p0), p1), p1};

	for (size_t i = 0; i < 3; i++) {
		place(how, r, 2 * x.terms - 1, i * h, c[i]);
	}
}

static OWN_FRAME void in_three(struct hashigo_oef_product *how, struct columns *r, struct factors x)
{
	size_t h = 1;

	while (3 * h < x.terms) {
		h++;
	}

	const struct factors x0 = part(x, 0, h), x1 = part(x, h, h), x2 = part(x, 2 * h, h);
	single_word room[2][PART_TERMS];
	struct columns *p0 = multiply(how, COLUMNS(), x0), *p1 = multiply(how, COLUMNS(), x1);
	struct columns *p2 = multiply(how, COLUMNS(), x2), *middle = COLUMNS();
	struct columns *v = less(how, multiply(how, COLUMNS(), plus(how, room, x1, x2)), p1);
	const struct factors x01 = plus(how, room, x0, x1);
	struct columns *u = less(how, multiply(how, COLUMNS(), x01), p1);

	if (how->form == HASHIGO_OEF_AOKI) {
		less(how, less(how, multiply(how, middle, plus(how, room, x01, x2)), u), v);
	} else {
		less(how, less(how, multiply(how, middle, plus(how, room, x0, x2)), p0), p2);
		place(how, middle, SIZE_MAX, 0, p1);
	}

	const struct columns *const c[] = {p0, less(how, u, p0), middle, less(how, v, p2), p2};

	for (size_t i = 0; i < 5; i++) {
		place(how, r, 2 * x.terms - 1, i * h, c[i]);
	}
}

/* r starts empty. Each level at least halves the terms, so the recursion is four deep at most. */
static struct columns *multiply(struct hashigo_oef_product *how, struct columns *r,
				struct factors x)
{
	if (how->form == HASHIGO_OEF_SCHOOLBOOK || x.terms <= how->schoolbook_terms) {
		schoolbook(how, r, x);
	} else if (how->form == HASHIGO_OEF_KARATSUBA || x.terms == 2 || x.terms == 4) {
		in_two(how, r, x);
	} else {
		in_three(how, r, x);
	}
	return r;
}

static inline int product_by_form(struct hashigo_oef_product *how, uint32_t *r, const uint32_t *a,
				  const uint32_t *b)
{
	single_word x[OEF_M], y[OEF_M];
	double_word c[2 * OEF_M] = {0};

	if ((unsigned int)how->form > HASHIGO_OEF_AOKI || how->terms < 1 || how->terms > OEF_M ||
	    how->schoolbook_terms < 1) {
		return hashigo_wipe_on_error(HASHIGO_ERR_RANGE, r, OEF_WORDS * sizeof(*r));
	}
	for (size_t i = 0; i < OEF_M; i++) {
		x[i] = coefficient(a, i);
		y[i] = coefficient(b, i);
	}
	multiply(how, &(struct columns){c, 0}, (struct factors){x, y, how->terms});

	/* Apart, since on oef14 the sum of the two columns would overflow. */
	for (size_t i = 0; i < OEF_M; i++) {
		x[i] = reduce_once(reduce(c[i]) + times_omega(reduce(c[i + OEF_M])));
	}
	pack(r, x, OEF_M);
	return 0;
}

#endif /* HASHIGO_FIELD_OEF_FORMS_H_ */
