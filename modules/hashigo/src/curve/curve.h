/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Curves y^2 = x^3 + a x + b of odd order over any field.
 *
 * An element is Jacobian, (X, Y, Z) for (X/Z^2, Y/Z^3), and infinity has Z = 0. An entry is (x, y),
 * with (0, 0) for infinity.
 */

#ifndef HASHIGO_CURVE_CURVE_H_
#define HASHIGO_CURVE_CURVE_H_

#include <hashigo/curve.h>

#include "curve/group.h"

struct curve {
	const uint32_t *b;
	field_unary_fn *sqrt; /* in its prime field; NULL if no compressed point is decoded */

	/*
	 * c = -a/3, which makes the numerator of a tangent's slope 3 (x^2 - c). The two usual cases
	 * have cheaper formulas: for a = 0 this is NULL, and for a = -3 it is the field's own
	 * `one`.
	 */
	const uint32_t *c;

	const uint32_t *padding; /* for ladder/hamburg.c: 4 or 6 times the order, in a word more */
};

/* r = c r, for a curve whose a is not 0. It costs a product unless a = -3. */
static inline void curve_times_c(const struct hashigo_group *g, uint32_t *r)
{
	if (g->curve->c != g->field->one) {
		fe_mul(g->field, r, r, g->curve->c);
	}
}

/* The group law, for a struct group_ops with any encoding. */
uint32_t hashigo_jacobian_is_identity(const struct hashigo_group *g, const uint32_t *a);
void hashigo_jacobian_negate(const struct hashigo_group *g, uint32_t *r, uint32_t mask);
void hashigo_jacobian_twice(const struct hashigo_group *g, uint32_t *r, unsigned int times);
void hashigo_jacobian_twice_general_a(const struct hashigo_group *g, uint32_t *r,
				      unsigned int times);
void hashigo_jacobian_load_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry);
void hashigo_jacobian_to_entry(const struct hashigo_group *g, uint32_t *entry, const uint32_t *a);
void hashigo_jacobian_add_entry(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry);
void hashigo_jacobian_add_entry_to_any(const struct hashigo_group *g, uint32_t *r, uint32_t *entry);

/*
 * The same from the group's own add_entry, for some two products more. It links no second formula,
 * so it suits a curve whose add_entry is assembly.
 */
void hashigo_jacobian_add_entry_by_chord(const struct hashigo_group *g, uint32_t *r,
					 uint32_t *entry);

/* odd_multiples for a curve of prime order, in half the code and twice the products. */
void hashigo_jacobian_odd_multiples_by_chord(const struct hashigo_group *g, uint32_t *table,
					     size_t count, uint32_t *a);

/* hashigo_jacobian_twice(), for a caller that has two elements of scratch. */
scratch_step_fn hashigo_jacobian_twice_step;

/* For a = 0 or -3, which is all that hashigo_jacobian_twice() handles. */
#define JACOBIAN_LAW_WITHOUT_TABLES                                                                \
	.identity = hashigo_group_zero, .is_identity = hashigo_jacobian_is_identity,               \
	.negate = hashigo_jacobian_negate, .twice = hashigo_jacobian_twice,                        \
	.add = hashigo_jacobian_add, .load_entry = hashigo_jacobian_load_entry,                    \
	.to_entry = hashigo_jacobian_to_entry, .add_entry = hashigo_jacobian_add_entry,            \
	.add_entry_to_any = hashigo_jacobian_add_entry_to_any

#define JACOBIAN_LAW JACOBIAN_LAW_WITHOUT_TABLES, .odd_multiples = hashigo_jacobian_odd_multiples

/* JACOBIAN_LAW, with points encoded as in SEC 1, or as in ZCash where p = 3 mod 4. */
extern const struct group_ops hashigo_jacobian_ops, hashigo_zcash_ops;

/* r = x^3 + a x + b. r is not x. */
void hashigo_curve_equation(const struct hashigo_group *g, uint32_t *r, const uint32_t *x);

/*
 * Spoils r unless every entry is on the curve; in any other group it does nothing. Without it, a
 * fault in an entry that no digit names would vanish, and so tell that no digit names it.
 * Destroys the table.
 */
void hashigo_curve_depend_on_table(const struct hashigo_group *g, uint32_t *r, uint32_t *table,
				   size_t count);

/* r = (a.x z^2, a.y z^3), in 3M + S with one element of scratch, which may be r.y. */
void hashigo_jacobian_rescale(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			      const uint32_t *z, uint32_t *t);

/*
 * An addition in two halves, with three elements of scratch. The first brings r and a to one Z and
 * leaves their differences (dx, dy) there, in 3M + S for an entry and 7M + 2S otherwise. The second
 * makes r the sum in 5M + 2S, and leaves dx for adding the old r again, and the sum of both y.
 */
void hashigo_jacobian_align(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			    uint32_t *scratch);
void hashigo_jacobian_align_entry(const struct hashigo_group *g, const uint32_t *r,
				  const uint32_t *entry, uint32_t *scratch);
void hashigo_jacobian_chord(const struct hashigo_field *f, uint32_t *r, uint32_t *scratch);

/* r += a in 12M + 7S and the room of one point. If a is at infinity, r must be too. */
void hashigo_jacobian_add_finite(const struct hashigo_group *g, uint32_t *r, const uint32_t *a);

int hashigo_sec1_decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len);

#endif /* HASHIGO_CURVE_CURVE_H_ */
