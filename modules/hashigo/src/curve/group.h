/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The group interface. Ladders and schemes are written over it.
 *
 * Beside elements there are entries, the compact form that a table holds: affine points on a
 * curve. An entry is the first `entry_words` of an element's layout.
 */

#ifndef HASHIGO_CURVE_GROUP_H_
#define HASHIGO_CURVE_GROUP_H_

#include <hashigo/group.h>

#include "base/bytes.h"
#include "base/wipe_stack.h"
#include "field/field.h"

/* This makes the linker give each curve its whole descriptor: see sets/generic_code.c. */
#if defined(HASHIGO_PROFILE_SMALL) && !defined(USES_NO_GROUP_LAW)
extern const struct generic_code hashigo_generic_code;
static const struct generic_code *const generic_code __attribute__((used)) = &hashigo_generic_code;
#endif

struct order {
	const uint32_t *word;
	uint16_t words;
	uint16_t bits;
	uint16_t bytes;
};

/* Returns a mask. */
typedef uint32_t group_test_fn(const struct hashigo_group *g, const uint32_t *a);

/* r = k a, for a public k below the order. r may be a. */
typedef void group_mul_fn(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			  const uint32_t *k);

/* Each works in place on r, and no secret steers it. */
struct group_ops {
	void (*identity)(const struct hashigo_group *g, uint32_t *r);
	group_test_fn *is_identity;

	/* Where the mask is true. r may be an entry. */
	void (*negate)(const struct hashigo_group *g, uint32_t *r, uint32_t mask);

	/* r = 2^times r. A long run may be cheaper than its steps. */
	void (*twice)(const struct hashigo_group *g, uint32_t *r, unsigned int times);

	/*
	 * For any two elements. a may be r. A curve of prime order has NULL here, since its schemes
	 * add only entries: code for any group calls group_add().
	 */
	void (*add)(const struct hashigo_group *g, uint32_t *r, const uint32_t *a);

	/*
	 * The entries a, 3a, 5a and on, which mean nothing if a was the identity. Destroys a. A
	 * curve of prime order may also use the room of one more entry after them. Its own ladder
	 * needs no table, so it has NULL here: code for any group calls group_odd_multiples().
	 */
	void (*odd_multiples)(const struct hashigo_group *g, uint32_t *table, size_t count,
			      uint32_t *a);

	/* For any element. The two may be one array. */
	void (*load_entry)(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry);
	void (*to_entry)(const struct hashigo_group *g, uint32_t *entry, const uint32_t *a);

	/* Only for an r that is neither the identity nor plus or minus the entry. */
	void (*add_entry)(const struct hashigo_group *g, uint32_t *r, const uint32_t *entry);

	/*
	 * The same for any r, which may cost more. The entry is still not the identity, and it is
	 * destroyed. A curve of prime order has NULL here too, for which
	 * hashigo_jacobian_add_entry_by_chord() stands in.
	 */
	void (*add_entry_to_any)(const struct hashigo_group *g, uint32_t *r, uint32_t *entry);

	/*
	 * Returns a status that is still secret. Makes every check but `contains`. A good element
	 * comes out as load_entry gives it, so its first words are its entry.
	 */
	int (*decode)(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len);

	/*
	 * Writes `bytes` bytes, and returns how many of them are the encoding. A curve of prime
	 * order has NULL here too: code for any group calls group_encode().
	 */
	size_t (*encode)(const struct hashigo_group *g, uint8_t *out, const uint32_t *a);

	/*
	 * Only a curve of prime order has this: a step of ladder/hamburg.c on four elements of the
	 * field. It may use the room of two more after them.
	 */
	void (*line_step)(const struct hashigo_field *f, uint32_t *line);
};

struct hashigo_group {
	const struct group_ops *ops;
	const struct hashigo_field *field; /* elements and entries are vectors over it */
	const struct order *order;
	const uint32_t *generator; /* an entry; NULL in a pairing's target */
	const struct hashigo_ladder
		*ladder;           /* for secrets; NULL stands for the window, but not in ECDH */
	const struct curve *curve; /* NULL unless it is one */
	group_test_fn *contains;   /* the subgroup check; NULL if the cofactor is 1 */
	const void *family;        /* the constants of its maps and its checks */
	uint16_t words;
	uint16_t entry_words;
	uint16_t bytes;
	uint16_t window; /* bits of a secret scalar for each addition, at least 2 */
	struct ecdh_wipe_depths ecdh_wipe; /* zeros if the group is not for ECDH */
};

/* Runs a step with scratch for `count` elements of the group. */
static IN_CALLERS_FRAME void with_points(const struct hashigo_group *g, size_t count,
					 scratch_step_fn *step, const void *first,
					 const void *second, const void *third)
{
	with_scratch(g->field->frames, count * g->words, step, first, second, third);
}

/* The same for `count` entries. */
static IN_CALLERS_FRAME void with_entries(const struct hashigo_group *g, size_t count,
					  scratch_step_fn *step, const void *first,
					  const void *second, const void *third)
{
	with_scratch(g->field->frames, count * g->entry_words, step, first, second, third);
}

/* A step with the number of field elements that its scratch holds. */
struct sized_step {
	scratch_step_fn *run;
	size_t elements_less_one;
};

void hashigo_group_run_step(const struct hashigo_group *g, const void *second, const void *third,
			    const struct sized_step *step);

/*
 * with_elements() on a curve, for a constant count up to 6 and a step that takes the curve first.
 * The search for a frame is shared, which saves each use some 30 bytes of flash.
 */
#define WITH_COORDINATES(g, count, step, second, third)                                            \
	do {                                                                                       \
		static const struct sized_step sized = {(step), (count)-1};                        \
                                                                                                   \
		hashigo_group_run_step((g), (second), (third), &sized);                            \
	} while (0)

/* How many odd multiples the group's window needs. */
static inline size_t table_entries(const struct hashigo_group *g)
{
	return ((size_t)1 << g->window) / 2;
}

static inline void group_copy(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	hashigo_words_copy(r, a, g->words);
}

void hashigo_jacobian_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a);

/* r += a, for any two elements of any group. */
static inline void group_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	(g->ops->add != NULL ? g->ops->add : hashigo_jacobian_add)(g, r, a);
}

void hashigo_jacobian_odd_multiples(const struct hashigo_group *g, uint32_t *table, size_t count,
				    uint32_t *a);

static inline void group_odd_multiples(const struct hashigo_group *g, uint32_t *table, size_t count,
				       uint32_t *a)
{
	(g->ops->odd_multiples != NULL ? g->ops->odd_multiples
				       : hashigo_jacobian_odd_multiples)(g, table, count, a);
}

size_t hashigo_sec1_encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a);

static inline size_t group_encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	return (g->ops->encode != NULL ? g->ops->encode : hashigo_sec1_encode)(g, out, a);
}

/* For a group that has a generator. */
static inline void group_generator(const struct hashigo_group *g, uint32_t *r)
{
	g->ops->load_entry(g, r, g->generator);
}

/*
 * The start of every public r = k a: reads the scalar's bytes, and only then moves a to r. The call
 * goes on in place, so r may lie over k and over a in any way.
 */
void hashigo_group_take_operands(const struct hashigo_group *g, uint32_t *r, uint32_t *scalar,
				 const uint32_t *a, const uint8_t *k);

/* hashigo_wipe_on_error(), for an output that is an element. */
static inline int group_wipe_on_error(const struct hashigo_group *g, int status, uint32_t *r)
{
	return hashigo_wipe_on_error(status, r, g->words * sizeof(*r));
}

/* `identity`, for a group whose identity is all zero words. */
void hashigo_group_zero(const struct hashigo_group *g, uint32_t *r);

/* `odd_multiples`, for a group whose entries are whole elements. */
void hashigo_group_odd_multiples(const struct hashigo_group *g, uint32_t *table, size_t count,
				 uint32_t *a);

/* `add_entry_to_any`, for a group whose `add_entry` has no exceptions. */
void hashigo_group_add_entry_to_any(const struct hashigo_group *g, uint32_t *r, uint32_t *entry);

/* Reads any scalar of the right length, modulo the order. */
void hashigo_order_load(const struct order *n, uint32_t *k, const uint8_t *in);

/* Copies an element where the mask is true. */
void hashigo_group_copy_where(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			      uint32_t mask);

/* r = the identity where the mask is true. */
void hashigo_group_select_identity(const struct hashigo_group *g, uint32_t *r, uint32_t mask);

/* Decodes with every check, in the same time whichever fails. The status is still secret. */
int hashigo_group_parse(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len);

#endif /* HASHIGO_CURVE_GROUP_H_ */
