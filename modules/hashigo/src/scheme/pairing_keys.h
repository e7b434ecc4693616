/* SPDX-License-Identifier: Apache-2.0 */

/* What IBE and BLS share: an identity's key is the master key's signature on its name. */

#ifndef HASHIGO_SCHEME_PAIRING_KEYS_H_
#define HASHIGO_SCHEME_PAIRING_KEYS_H_

#include "pairing/pairing.h"
#include "scheme/key_pair.h"

/* hashigo_key_load_point(), but not in a form that is longer than the group's own. */
static inline int key_load_short(const struct hashigo_group *g, uint32_t *r, struct bytes in)
{
	return in.len > g->bytes ? HASHIGO_ERR_LENGTH
				 : hashigo_key_load_point(g, r, in.data, in.len);
}

static inline struct key_recipe pairing_key_recipe(const struct hashigo_group *g,
						   uint16_t wipe_depth)
{
	return (struct key_recipe){.g = g,
				   .derive = hashigo_key_by_ladder,
				   .scalar_words = (uint8_t)scalar_room(best_ladder(g), g),
				   .ladder = best_ladder(g),
				   .wipe_depth = wipe_depth};
}

/* The secret times the message's hash. A whole public call, which wipes its stack. */
int hashigo_key_sign(const struct point_hash *hash, size_t wipe_depth, uint8_t *out, size_t len,
		     struct bytes secret, struct bytes message);

#endif /* HASHIGO_SCHEME_PAIRING_KEYS_H_ */
