/* SPDX-License-Identifier: Apache-2.0 */

/* A private key k and its public key k G, for every scheme over a group. */

#ifndef HASHIGO_SCHEME_KEY_PAIR_H_
#define HASHIGO_SCHEME_KEY_PAIR_H_

#include "ladder/comb.h"
#include "scheme/keys.h"

struct key_recipe {
	const struct hashigo_group *g;
	/* point = k G. Destroys k. */
	void (*multiply)(const struct key_recipe *recipe, uint32_t *point, uint32_t *k);
	union {
		const struct hashigo_ladder *ladder;
		const struct hashigo_comb *comb;
	};
	uint16_t stack;    /* bytes to wipe afterwards */
	bool compressible; /* whether a public key's length may ask for SEC 1's short form */
};

/* A `multiply`, by the recipe's ladder. */
void hashigo_key_by_ladder(const struct key_recipe *recipe, uint32_t *point, uint32_t *k);

/* These are whole public calls: they wipe the stack, and zero their outputs on failure. */

int hashigo_key_make_public(const struct key_recipe *recipe, uint8_t *public_key, size_t public_len,
			    struct bytes private_key);

int hashigo_key_make_pair(const struct key_recipe *recipe, uint8_t *private_key, size_t private_len,
			  uint8_t *public_key, size_t public_len, hashigo_random_fn *random,
			  void *context);

#endif /* HASHIGO_SCHEME_KEY_PAIR_H_ */
