/* SPDX-License-Identifier: Apache-2.0 */

/* Points as bytes, in the forms of SEC 1. A point may be a private key: only lengths steer. */

#include "base/bytes.h"
#include "curve/curve.h"
#include "curve/sec1.h"
#include "field/prime.h"

/* The status of the other checks, unless the prefix is wrong in the bits of `mismatch`. */
static inline int check_prefix(uint32_t mismatch, int status)
{
	return require_first(mask_if_zero(mismatch), HASHIGO_ERR_FORMAT, status);
}

/* r -= y^2 */
SCRATCH_STEP(subtract_square, const struct hashigo_field *f, uint32_t *r, const uint32_t *y,
	     uint32_t *square)
{
	fe_sqr(f, square, y);
	fe_sub(f, r, r, square);
}

COMPACT
int hashigo_sec1_decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	const struct hashigo_field *f = g->field;
	const bool full = len == g->bytes;
	uint32_t *y = r + f->words, *z = y + f->words;

	if (!full && (len != 1U + f->bytes || g->curve->sqrt == NULL)) {
		g->ops->identity(g, r);
		return len != 1 ? HASHIGO_ERR_LENGTH : check_prefix(in[0] ^ SEC1_INFINITY, 0);
	}

	uint32_t mismatch = read_once(in) ^ SEC1_FULL;
	uint32_t in_range = f->decode(f, r, in + 1);

	/* The room of Z holds what y^2 should be, and then by how much it differs. */
	hashigo_curve_equation(g, z, r);
	if (full) {
		in_range &= f->decode(f, y, in + 1 + f->bytes);
	} else {
		g->curve->sqrt(f, y, z);
		g->ops->negate(g, r, hashigo_prime_is_odd(f, y) ^ mask_from_bit(mismatch));
		mismatch = (mismatch ^ SEC1_FULL ^ SEC1_COMPRESSED) >> 1;
	}
	with_elements(f, 1, subtract_square, f, z, y);

	int status = require(0, fe_is_zero(f, z), HASHIGO_ERR_CURVE);

	status = require_first(in_range, HASHIGO_ERR_RANGE, status);

	/* Not load_entry, which would take a point of order 2 for infinity and let it pass. */
	fe_copy(f, z, f->one);
	return check_prefix(mismatch, status);
}

SCRATCH_STEP(encode_coordinates, const struct hashigo_group *g, uint8_t *out, const uint32_t *a,
	     uint32_t *entry)
{
	const struct hashigo_field *f = g->field;

	g->ops->to_entry(g, entry, a);
	f->encode(f, out, entry);
	f->encode(f, out + f->bytes, entry + f->words);
}

size_t hashigo_sec1_encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	const uint32_t finite = ~g->ops->is_identity(g, a);

	WITH_COORDINATES(g, 2, encode_coordinates, out + 1, a);
	out[0] = (uint8_t)(SEC1_FULL & finite);
	return 1 + (2U * g->field->bytes & finite);
}

int hashigo_curve_compress(const struct hashigo_group *g, uint8_t *out, size_t *len,
			   const uint32_t *a)
{
	const struct hashigo_field *f = g->field;

	/* Only the curves of prime order have this form, and only they lack `encode`. */
	if (g->ops->encode != NULL) {
		return hashigo_wipe_on_error_sized(HASHIGO_ERR_UNSUPPORTED, out, len, 0);
	}
	if (*len < 1U + f->bytes) {
		return hashigo_wipe_on_error_sized(HASHIGO_ERR_LENGTH, out, len, 0);
	}

	uint32_t finite = ~g->ops->is_identity(g, a);
	uint32_t entry[2 * ORDER_MAX_WORDS]; /* only plain curves have this form */

	g->ops->to_entry(g, entry, a);
	out[0] = (uint8_t)((SEC1_COMPRESSED & finite) |
			   (hashigo_prime_is_odd(f, entry + f->words) & 1U));
	f->encode(f, out + 1, entry);
	*len = 1 + (f->bytes & finite);
	return 0;
}
