/* SPDX-License-Identifier: Apache-2.0 */

/* This is apart from keys.c, which the small profile's schemes use without any group law. */

#include "scheme/keys.h"

int hashigo_key_load_point(const struct hashigo_group *g, uint32_t *r, const uint8_t *in,
			   size_t len)
{
	int status = hashigo_group_parse(g, r, in, len);

	return hashigo_declassify(
		require(status, ~g->ops->is_identity(g, r), HASHIGO_ERR_IDENTITY));
}
