/* SPDX-License-Identifier: Apache-2.0 */

#include "scheme/pairing_keys.h"

static OWN_FRAME int sign(const struct point_hash *hash, uint8_t *out, struct bytes secret,
			  struct bytes message)
{
	const struct hashigo_group *g = hash->g;
	uint32_t s[g->order->words], point[g->words];
	int status = hashigo_key_load_scalar(g->order, s, secret.data, secret.len);

	if (status == 0) {
		hash_to_point(hash, point, message);
		ladder_apply(best_ladder(g), g, point, s);
		g->ops->encode(g, out, point);
	}
	return status;
}

int hashigo_key_sign(const struct point_hash *hash, size_t wipe_depth, uint8_t *out, size_t len,
		     struct bytes secret, struct bytes message)
{
	int status = HASHIGO_ERR_LENGTH;

	if (len == hash->g->bytes) {
		status = sign(hash, out, secret, message);
		hashigo_wipe_stack(wipe_depth);
	}
	return hashigo_wipe_on_error(status, out, len);
}
