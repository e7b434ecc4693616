/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Jacobian points that travel in ZCash's forms: x, or x and y, with flags in the three spare bits
 * on top. A point may be a private key: only lengths steer.
 */

#include "base/bytes.h"
#include "curve/curve.h"
#include "field/roots.h"

#define COMPRESSED  0x80U
#define AT_INFINITY 0x40U
#define LARGER_Y    0x20U
#define FLAGS       (COMPRESSED | AT_INFINITY | LARGER_Y)

static uint32_t has(uint32_t first_byte, uint32_t flag)
{
	return ~mask_if_zero(first_byte & flag);
}

/* Returns a mask. Infinity has no other bit set, and only a compressed point has a sign. */
static uint32_t flags_fit(uint32_t first_byte, bool compressed, uint32_t coordinates_are_zero)
{
	return (compressed ? has(first_byte, COMPRESSED)
			   : ~has(first_byte, COMPRESSED | LARGER_Y)) &
	       ((coordinates_are_zero & ~has(first_byte, LARGER_Y)) |
		~has(first_byte, AT_INFINITY));
}

static OWN_FRAME uint32_t decode_x(const struct hashigo_field *f, uint32_t *x, uint32_t first_byte,
				   const uint8_t *in)
{
	uint8_t bare[4 * ROOT_FIELD_WORDS];

	for (size_t i = 0; i < f->bytes; i++) {
		bare[i] = i == 0 ? (uint8_t)(first_byte & ~FLAGS) : in[i];
	}
	return f->decode(f, x, bare);
}

/* Each byte is read once: a flag for infinity that came and went would skip the curve's check. */
static int decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	const struct hashigo_field *f = g->field;
	const bool compressed = len == f->bytes;
	uint32_t *x = r, *y = x + f->words, *z = y + f->words;
	uint32_t side[ROOT_FIELD_WORDS];
	uint32_t on_curve;

	g->ops->identity(g, r);
	if (!compressed && len != 2 * (size_t)f->bytes) {
		return HASHIGO_ERR_LENGTH;
	}

	const uint32_t first_byte = read_once(in);
	uint32_t in_range = decode_x(f, x, first_byte, in);

	if (!compressed) {
		in_range &= f->decode(f, y, in + f->bytes);
	}

	const uint32_t all_zero = in_range & hashigo_words_are_zero(r, g->entry_words);
	int status = require(0, flags_fit(first_byte, compressed, all_zero), HASHIGO_ERR_FORMAT);

	status = require(status, in_range, HASHIGO_ERR_RANGE);
	hashigo_curve_equation(g, side, x);
	if (compressed) {
		on_curve = hashigo_root(f, y, side, NULL);
		hashigo_fe_negate(f, y, hashigo_root_is_larger(f, y) ^ has(first_byte, LARGER_Y));
	} else {
		fe_sqr(f, z, y);
		on_curve = fe_equal(f, z, side);
	}
	fe_copy(f, z, f->one);
	hashigo_group_select_identity(g, r, has(first_byte, AT_INFINITY));
	return require(status, on_curve | has(first_byte, AT_INFINITY), HASHIGO_ERR_CURVE);
}

static size_t encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	const struct hashigo_field *f = g->field;
	uint32_t entry[2 * ROOT_FIELD_WORDS];

	g->ops->to_entry(g, entry, a);
	f->encode(f, out, entry);
	out[0] |= (uint8_t)(COMPRESSED | (AT_INFINITY & g->ops->is_identity(g, a)) |
			    (LARGER_Y & hashigo_root_is_larger(f, entry + f->words)));
	return f->bytes;
}

const struct group_ops hashigo_zcash_ops = {JACOBIAN_LAW, .decode = decode, .encode = encode};
