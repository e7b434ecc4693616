/* SPDX-License-Identifier: Apache-2.0 */

/* Compressed points on KSS18. p leaves four bits of 85 bytes for the flags. The sign is sgn0. */

#include "curve/flagged.h"
#include "pairing/kss18.h"

static const struct root_ops *roots_of(const struct hashigo_field *f)
{
	return f->base == NULL ? &hashigo_prime_roots : &hashigo_cubic_roots;
}

static uint32_t root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	return roots_of(f)->root(f, r, a);
}

static uint32_t sign(const struct hashigo_field *f, const uint32_t *a)
{
	return roots_of(f)->is_odd(f, a);
}

static const struct flagged_form form = {hashigo_curve_equation, root, sign};

static int decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len)
{
	uint32_t scratch[3 * HASHIGO_KSS18_FP_WORDS];

	return flagged_decode(&form, g, r, (struct bytes){in, len}, false, scratch);
}

static size_t encode(const struct hashigo_group *g, uint8_t *out, const uint32_t *a)
{
	uint32_t entry[6 * HASHIGO_KSS18_FP_WORDS];

	return flagged_encode(&form, g, out, a, entry);
}

const struct group_ops hashigo_kss18_compressed_ops = {JACOBIAN_LAW, .decode = decode,
						       .encode = encode};
