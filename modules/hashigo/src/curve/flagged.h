/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Points that travel as x, or as x and y, with ZCash's flags in three spare bits of the first byte.
 * Each family of curves inlines these with its own root, its own sign and temporaries of its own
 * size. A point may be a private key: only lengths steer.
 */

#ifndef HASHIGO_CURVE_FLAGGED_H_
#define HASHIGO_CURVE_FLAGGED_H_

#include "base/bytes.h"
#include "curve/group.h"

#define COMPRESSED  0x80U
#define AT_INFINITY 0x40U
#define SIGN_OF_Y   0x20U
#define FLAGS       (COMPRESSED | AT_INFINITY | SIGN_OF_Y)

/* What a family of curves supplies. The last two return masks. */
struct flagged_form {
	/* r = what y^2 is at this x. r is not x. */
	void (*equation)(const struct hashigo_group *g, uint32_t *r, const uint32_t *x);

	/* Whether a is a square, and r is then one of its roots. r is not a. */
	uint32_t (*root)(const struct hashigo_field *f, uint32_t *r, const uint32_t *a);

	/* Tells a from -a, and is false for zero. */
	uint32_t (*sign)(const struct hashigo_field *f, const uint32_t *a);
};

static inline uint32_t has_flag(uint32_t first_byte, uint32_t flag)
{
	return ~mask_if_zero(first_byte & flag);
}

/* Returns a mask. Infinity has no other bit set, and only a compressed point has a sign. */
static inline uint32_t flags_fit(uint32_t first_byte, bool compressed,
				 uint32_t coordinates_are_zero)
{
	return (compressed ? has_flag(first_byte, COMPRESSED)
			   : ~has_flag(first_byte, COMPRESSED | SIGN_OF_Y)) &
	       ((coordinates_are_zero & ~has_flag(first_byte, SIGN_OF_Y)) |
		~has_flag(first_byte, AT_INFINITY));
}

/*
 * A group's `decode`, with one element of scratch. The longer form is read only if the caller
 * allows it. Each byte is read once: a flag for infinity that came and went would skip the curve's
 * check.
 */
static IN_CALLERS_FRAME int flagged_decode(const struct flagged_form *form,
					   const struct hashigo_group *g, uint32_t *r,
					   struct bytes in, bool may_have_y, uint32_t *scratch)
{
	const struct hashigo_field *f = g->field;
	const bool compressed = !may_have_y || in.len == f->bytes;
	uint32_t *x = r, *y = x + f->words, *z = y + f->words;
	uint32_t on_curve;

	g->ops->identity(g, r);
	if (in.len != (compressed ? 1U : 2U) * (size_t)f->bytes) {
		return HASHIGO_ERR_LENGTH;
	}

	/* An element takes no more room as bytes than as words. */
	uint8_t *bare = (uint8_t *)scratch;

	copy_bytes(bare, in.data, f->bytes);

	/* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.*): an element has at least a byte. */
	const uint32_t first_byte = bare[0];

	bare[0] = (uint8_t)(first_byte & ~FLAGS);

	uint32_t in_range = f->decode(f, x, bare);

	if (!compressed) {
		in_range &= f->decode(f, y, in.data + f->bytes);
	}

	const uint32_t all_zero = in_range & hashigo_words_are_zero(r, g->entry_words);
	int status = require(0, flags_fit(first_byte, compressed, all_zero), HASHIGO_ERR_FORMAT);

	status = require(status, in_range, HASHIGO_ERR_RANGE);
	form->equation(g, scratch, x);
	if (compressed) {
		on_curve = form->root(f, y, scratch);
		g->ops->negate(g, r, form->sign(f, y) ^ has_flag(first_byte, SIGN_OF_Y));
	} else {
		fe_sqr(f, z, y);
		on_curve = fe_equal(f, z, scratch);
	}
	fe_copy(f, z, f->one);
	hashigo_group_select_identity(g, r, has_flag(first_byte, AT_INFINITY));
	return require(status, on_curve | has_flag(first_byte, AT_INFINITY), HASHIGO_ERR_CURVE);
}

/* A group's `encode`, which compresses, with room for an entry. */
static IN_CALLERS_FRAME size_t flagged_encode(const struct flagged_form *form,
					      const struct hashigo_group *g, uint8_t *out,
					      const uint32_t *a, uint32_t *entry)
{
	const struct hashigo_field *f = g->field;

	g->ops->to_entry(g, entry, a);
	f->encode(f, out, entry);
	out[0] |= (uint8_t)(COMPRESSED | (AT_INFINITY & g->ops->is_identity(g, a)) |
			    (SIGN_OF_Y & form->sign(f, entry + f->words)));
	return f->bytes;
}

#endif /* HASHIGO_CURVE_FLAGGED_H_ */
