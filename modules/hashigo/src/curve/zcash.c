/* SPDX-License-Identifier: Apache-2.0 */

/* The points of BLS12-381 in ZCash's forms, where the sign of y is whether it is the larger. */

#include <hashigo/bls12_381.h>

#include "curve/curve.h"
#include "curve/flagged.h"
#include "field/roots.h"

static uint32_t root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	return hashigo_root(f, r, a, NULL);
}

static const struct flagged_form form = {hashigo_curve_equation, root, hashigo_root_is_larger};

static int decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	uint32_t scratch[ROOT_FIELD_WORDS];

	return flagged_decode(&form, g, r, (struct bytes){in, len}, true, scratch);
}

static size_t encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	uint32_t entry[2 * ROOT_FIELD_WORDS];

	return flagged_encode(&form, g, out, a, entry);
}

const struct group_ops hashigo_zcash_ops = {JACOBIAN_LAW_WITHOUT_TABLES, .decode = decode,
					    .encode = encode};

ENTRY_POINT
int hashigo_bls12_381_encode_uncompressed(const struct hashigo_group *g, uint8_t *out, size_t *len,
					  const uint32_t *a)
{
	const struct hashigo_field *f = g->field;
	const size_t used = 2 * (size_t)f->bytes;
	uint32_t entry[2 * ROOT_FIELD_WORDS];

	if (g->ops->encode != encode) {
		return hashigo_wipe_on_error_sized(HASHIGO_ERR_UNSUPPORTED, out, len, 0);
	}
	if (*len < used) {
		return hashigo_wipe_on_error_sized(HASHIGO_ERR_LENGTH, out, len, 0);
	}

	/* The point is read whole before a byte is written, so the two may overlap. */
	const uint32_t at_infinity = g->ops->is_identity(g, a);

	g->ops->to_entry(g, entry, a);
	f->encode(f, out, entry);
	f->encode(f, out + f->bytes, entry + f->words);
	out[0] |= (uint8_t)(AT_INFINITY & at_infinity);
	*len = used;
	return 0;
}
