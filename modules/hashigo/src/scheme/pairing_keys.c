/* SPDX-License-Identifier: Apache-2.0 */

#include "scheme/pairing_keys.h"

struct signing {
	struct bytes secret, message;
	int status;
};

SCRATCH_STEP(sign, const struct point_hash *hash, uint8_t *out, struct signing *signing,
	     uint32_t *point)
{
	const struct hashigo_group *g = hash->g;
	uint32_t s[ORDER_MAX_WORDS];

	signing->status =
		hashigo_key_load_scalar(g->order, s, signing->secret.data, signing->secret.len);
	if (signing->status == 0) {
		hash_to_point(hash, point, signing->message);
		ladder_apply(best_ladder(g), g, point, s);
		g->ops->encode(g, out, point);
	}
}

int hashigo_key_sign(const struct point_hash *hash, size_t wipe_depth, uint8_t *out, size_t len,
		     struct bytes secret, struct bytes message)
{
	struct signing signing = {secret, message, HASHIGO_ERR_LENGTH};

	if (len == hash->g->bytes) {
		with_points(hash->g, 1, sign, hash, out, &signing);
		hashigo_wipe_stack(wipe_depth);
	}
	return hashigo_wipe_on_error(signing.status, out, len);
}
