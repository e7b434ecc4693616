/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of group.h, and what works alike in every group. */

#include <hashigo/curve.h>
#include <hashigo/yield.h>

#include "curve/group.h"

_Static_assert(HASHIGO_SCALAR_MAX_BYTES == 4 * ORDER_MAX_WORDS &&
		       HASHIGO_CURVE_MAX_WORDS == 3 * ORDER_MAX_WORDS &&
		       HASHIGO_CURVE_MAX_BYTES == 1 + 8 * ORDER_MAX_WORDS &&
		       HASHIGO_GROUP_MAX_WORDS == 18 * PRIME_MAX_WORDS,
	       "the public sizes follow the largest field and order");

size_t hashigo_group_words(const struct hashigo_group *g)
{
	return g->words;
}

size_t hashigo_group_bytes(const struct hashigo_group *g)
{
	return g->bytes;
}

size_t hashigo_group_scalar_bytes(const struct hashigo_group *g)
{
	return g->order->bytes;
}

void hashigo_group_run_step(const struct hashigo_group *g, const void *second, const void *third,
			    const struct sized_step *step)
{
	const struct hashigo_field *f = g->field;
	/* A curve's list of frames begins with 1 to 6 elements, so the search can skip ahead. */
	const size_t skipped = step->elements_less_one;

	with_scratch(f->frames + skipped, skipped * f->words + f->words, step->run, g, second,
		     third);
}

void hashigo_order_load(const struct order *n, uint32_t *k, const uint8_t *in)
{
	hashigo_words_load_mod(k, in, n->bytes, n->word, n->bits);
}

void hashigo_group_take_operands(const struct hashigo_group *g, uint32_t *r, uint32_t *scalar,
				 const uint32_t *a, const uint8_t *k)
{
	hashigo_order_load(g->order, scalar, k);
	hashigo_words_move(r, a, g->words);
}

void hashigo_group_zero(const struct hashigo_group *g, uint32_t *r)
{
	hashigo_wipe(r, g->words * sizeof(*r));
}

void hashigo_group_odd_multiples(const struct hashigo_group *g, uint32_t *table, size_t count,
				 uint32_t *a)
{
	group_copy(g, table, a);
	g->ops->twice(g, a, 1);
	for (; count > 1; count--, table += g->words) {
		group_copy(g, table + g->words, table);
		g->ops->add(g, table + g->words, a);
		hashigo_yield();
	}
}

void hashigo_group_add_entry_to_any(const struct hashigo_group *g, uint32_t *r, uint32_t *entry)
{
	g->ops->add_entry(g, r, entry);
}

void hashigo_group_copy_where(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			      uint32_t mask)
{
	for (size_t i = 0; i < g->words; i += g->field->words) {
		fe_select(g->field, r + i, a + i, mask);
	}
}

SCRATCH_STEP(select_identity, const struct hashigo_group *g, uint32_t *r, const uint32_t *mask,
	     uint32_t *identity)
{
	g->ops->identity(g, identity);
	hashigo_group_copy_where(g, r, identity, *mask);
}

void hashigo_group_select_identity(const struct hashigo_group *g, uint32_t *r, uint32_t mask)
{
	with_points(g, 1, select_identity, g, r, &mask);
}

static IN_CALLERS_FRAME int require_member(const struct hashigo_group *g, const uint32_t *a,
					   int status)
{
	return g->contains != NULL ? require(status, g->contains(g, a), HASHIGO_ERR_SUBGROUP)
				   : status;
}

int hashigo_group_parse(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	return require_member(g, r, g->ops->decode(g, r, in, len));
}

/*
 * decode_by_copy() and encode_by_copy() serve bytes that lie over the element. Only such calls pay
 * the stack for a copy.
 */

SCRATCH_STEP(decode_and_copy, const struct hashigo_group *g, uint32_t *r, struct encoded *encoded,
	     uint32_t *element)
{
	encoded->status = g->ops->decode(g, element, encoded->in, encoded->len);
	group_copy(g, r, element);
}

static OWN_FRAME int decode_by_copy(const struct hashigo_group *g, uint32_t *r, const uint8_t *in,
				    size_t len)
{
	struct encoded encoded = {.in = in, .len = len};

	with_points(g, 1, decode_and_copy, g, r, &encoded);
	return encoded.status;
}

SCRATCH_STEP(copy_and_encode, const struct hashigo_group *g, struct encoded *encoded,
	     const uint32_t *a, uint32_t *element)
{
	group_copy(g, element, a);
	encoded->len = group_encode(g, encoded->out, element);
}

static OWN_FRAME size_t encode_by_copy(const struct hashigo_group *g, uint8_t *out,
				       const uint32_t *a)
{
	struct encoded encoded = {.out = out};

	with_points(g, 1, copy_and_encode, g, &encoded, a);
	return encoded.len;
}

ENTRY_POINT
int hashigo_group_decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	const bool in_place = overlap(r, g->words * sizeof(*r), in, len);
	int status = (in_place ? decode_by_copy : g->ops->decode)(g, r, in, len);

	return group_wipe_on_error(g, require_member(g, r, status), r);
}

ENTRY_POINT
int hashigo_group_encode(const struct hashigo_group *g, uint8_t *out, size_t *len,
			 const uint32_t *a)
{
	const bool in_place = overlap(out, g->bytes, a, g->words * sizeof(*a));

	if (*len < g->bytes) {
		return hashigo_wipe_on_error_sized(HASHIGO_ERR_LENGTH, out, len, 0);
	}
	*len = in_place ? encode_by_copy(g, out, a) : group_encode(g, out, a);
	return 0;
}

int hashigo_curve_generator(const struct hashigo_group *g, uint32_t *r)
{
	if (g->generator == NULL) {
		return group_wipe_on_error(g, HASHIGO_ERR_UNSUPPORTED, r);
	}
	group_generator(g, r);
	return 0;
}

void hashigo_group_identity(const struct hashigo_group *g, uint32_t *r)
{
	g->ops->identity(g, r);
}

bool hashigo_group_is_identity(const struct hashigo_group *g, const uint32_t *a)
{
	return g->ops->is_identity(g, a) & 1U;
}

ENTRY_POINT
void hashigo_group_negate(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	group_copy(g, r, a);
	g->ops->negate(g, r, TRUE_MASK);
}

ENTRY_POINT
void hashigo_group_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		       const uint32_t *b)
{
	if (r == b) {
		group_add(g, r, a);
	} else {
		group_copy(g, r, a);
		group_add(g, r, b);
	}
}

ENTRY_POINT
void hashigo_group_sub(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		       const uint32_t *b)
{
	if (a == b) {
		g->ops->identity(g, r);
	} else if (r == a) {
		/* -(-a + b) needs no room for -b. */
		g->ops->negate(g, r, TRUE_MASK);
		group_add(g, r, b);
		g->ops->negate(g, r, TRUE_MASK);
	} else {
		hashigo_group_negate(g, r, b);
		group_add(g, r, a);
	}
}

SCRATCH_STEP(compare, const struct hashigo_group *g, uint32_t *equal, const struct operand_pair *in,
	     uint32_t *difference)
{
	hashigo_group_negate(g, difference, in->b);
	group_add(g, difference, in->a);
	*equal = g->ops->is_identity(g, difference);
}

ENTRY_POINT
bool hashigo_group_equal(const struct hashigo_group *g, const uint32_t *a, const uint32_t *b)
{
	uint32_t equal = 0;

	/* An entry has one form for each element. Only projective coordinates have more. */
	if (g->words == g->entry_words) {
		return hashigo_words_equal(a, b, g->words) & 1U;
	}
	with_points(g, 1, compare, g, &equal, &(struct operand_pair){a, b});
	return equal & 1U;
}

ENTRY_POINT
void hashigo_group_select(const struct hashigo_group *g, uint32_t *r, const uint32_t *a, bool take)
{
	hashigo_words_select(r, a, mask_from_bit(take), g->words);
}
