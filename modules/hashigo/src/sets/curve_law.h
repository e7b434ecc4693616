/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The doubling, the mixed addition and the ladder's step of a curve of prime order, for
 * curve_set.h. They are the curve's own assembly if the back end has it. A build with counters
 * takes the C formulas, whose field operations it can count.
 */

#ifndef HASHIGO_SETS_CURVE_LAW_H_
#define HASHIGO_SETS_CURVE_LAW_H_

#include "curve/curve.h"
#include "ladder/hamburg.h"
#include "sets/curve_field.h"

/* One doubling. It reads c, which is -a/3, only if a is neither 0 nor -3. */
typedef void twice_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *c);
typedef void add_entry_fn(const struct hashigo_field *f, uint32_t *r, const uint32_t *entry);

twice_fn SET(_twice), SET(_twice_var);
add_entry_fn SET(_add_entry), SET(_add_entry_var);

#if HAS_OWN(_twice) && HAS_OWN(_add_entry) && !defined(HASHIGO_HAS_COUNTERS)

/* Gives two routines the form that struct group_ops asks for. */
#define DEFINE_LAW(twice, add_entry, own_twice, own_add_entry)                                     \
	static FALLBACK void twice(const struct hashigo_group *g, uint32_t *r, unsigned int times) \
	{                                                                                          \
		for (; times > 0; times--) {                                                       \
			own_twice(g->field, r, g->curve->c);                                       \
			hashigo_yield();                                                           \
		}                                                                                  \
	}                                                                                          \
                                                                                                   \
	static FALLBACK void add_entry(const struct hashigo_group *g, uint32_t *r,                 \
				       const uint32_t *entry)                                      \
	{                                                                                          \
		own_add_entry(g->field, r, entry);                                                 \
	}

#define HAS_OWN_LAW 1

#define TWICE         SET(_group_twice)
#define ADD_ENTRY     SET(_group_add_entry)
#define TWICE_VAR     IF_ASSEMBLY(SET(_twice_var), SET(_group_twice_var), TWICE)
#define ADD_ENTRY_VAR IF_ASSEMBLY(SET(_twice_var), SET(_group_add_entry_var), ADD_ENTRY)

DEFINE_LAW(TWICE, ADD_ENTRY, SET(_twice), SET(_add_entry))
#if HAS_OWN(_twice_var)
DEFINE_LAW(TWICE_VAR, ADD_ENTRY_VAR, SET(_twice_var), OWN_OR(_add_entry_var, SET(_add_entry)))
#endif

#else

#define TWICE         CURVE_TWICE
#define ADD_ENTRY     hashigo_jacobian_add_entry
#define TWICE_VAR     TWICE
#define ADD_ENTRY_VAR ADD_ENTRY

#endif

#if HAS_OWN(_line_step) && !defined(HASHIGO_HAS_COUNTERS)

void SET(_line_step)(const struct hashigo_field *f, uint32_t *line);

#define LINE_STEP SET(_line_step)

#else
#define LINE_STEP hashigo_hamburg_step
#endif

#ifdef BACKEND_SAVES_FLASH
#define ODD_MULTIPLES hashigo_jacobian_odd_multiples_by_chord
#else
#define ODD_MULTIPLES hashigo_jacobian_odd_multiples
#endif

/* A table of operations links all that it points at, so each adds to these only what it needs. */
#define LAW_MEMBERS(doubling, mixed_addition)                                                      \
	.is_identity = hashigo_jacobian_is_identity, .negate = hashigo_jacobian_negate,            \
	.load_entry = hashigo_jacobian_load_entry, .twice = (doubling),                            \
	.add_entry = (mixed_addition)

#endif /* HASHIGO_SETS_CURVE_LAW_H_ */
