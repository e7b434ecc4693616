/* SPDX-License-Identifier: Apache-2.0 */

/* Sums of signatures, and sums of public keys. All of them are public. */

#include "curve/twin.h"
#include "scheme/bls.h"
#include "scheme/keys.h"

struct summation {
	struct bytes points; /* end to end */
	bool are_keys;
	int status;
};

/* A key may not be at infinity. An aggregate signature may. */
static int load_point(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, bool is_key)
{
	if (is_key) {
		return hashigo_key_load_point(g, r, in, g->bytes);
	}
	return hashigo_group_parse(g, r, in, g->bytes) == 0 ? 0 : HASHIGO_ERR_SIGNATURE;
}

SCRATCH_STEP(add_points, const struct hashigo_group *g, uint8_t *out, struct summation *summation,
	     uint32_t *scratch)
{
	const struct bytes points = summation->points;
	uint32_t *sum = scratch, *point = sum + g->words;

	g->ops->identity(g, sum);
	for (size_t done = 0; done < points.len; done += g->bytes) {
		summation->status =
			points.len - done < g->bytes
				? HASHIGO_ERR_LENGTH
				: load_point(g, point, points.data + done, summation->are_keys);
		if (summation->status != 0) {
			return;
		}
		g->ops->add(g, sum, point);
	}
	if (summation->are_keys && g->ops->is_identity(g, sum)) {
		summation->status = HASHIGO_ERR_IDENTITY;
	}
	g->ops->encode(g, out, sum);
}

static int add_up_var(const struct hashigo_group *g, uint8_t *out, size_t len, struct bytes points,
		      bool are_keys)
{
	struct summation summation = {points, are_keys, HASHIGO_ERR_LENGTH};
	struct hashigo_group room;

	if (len == g->bytes && points.len > 0) {
		with_points(g, 2, add_points, hashigo_group_twin_var(&room, g), out, &summation);
	}
	return hashigo_wipe_on_error(summation.status, out, len);
}

int hashigo_bls_aggregate(const struct hashigo_bls_suite *suite, uint8_t *aggregate,
			  size_t aggregate_len, const uint8_t *signatures, size_t signatures_len)
{
	return add_up_var(suite->hash.g, aggregate, aggregate_len,
			  (struct bytes){signatures, signatures_len}, false);
}

int hashigo_bls_aggregate_keys(const struct hashigo_bls_suite *suite, uint8_t *aggregate,
			       size_t aggregate_len, const uint8_t *public_keys, size_t keys_len)
{
	if (suite->scheme != BLS_POSSESSION) {
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, aggregate, aggregate_len);
	}
	return add_up_var(suite->keys, aggregate, aggregate_len,
			  (struct bytes){public_keys, keys_len}, true);
}
