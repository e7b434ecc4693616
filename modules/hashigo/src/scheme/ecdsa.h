/* SPDX-License-Identifier: Apache-2.0 */

/* What ECDSA needs of a curve. Its order fills whole words, and is as long as the field's prime. */

#ifndef HASHIGO_SCHEME_ECDSA_H_
#define HASHIGO_SCHEME_ECDSA_H_

#include <hashigo/ecdsa.h>

#include "field/scalar.h"
#include "ladder/comb.h"
#include "ladder/straus.h"

struct hashigo_ecdsa_signer {
	const struct hashigo_comb *comb;
	const struct hashigo_field *scalars;
	uint16_t key_wipe, sign_wipe; /* the wipe depths of making a key, and of signing */
};

struct hashigo_ecdsa_verifier {
	const struct hashigo_group *g; /* on the fastest multiplier, whatever the profile */
	const struct hashigo_field *scalars;
	struct odd_multiples generator;
};

static inline bool is_digest_length(size_t len)
{
	return len >= HASHIGO_ECDSA_DIGEST_MIN_BYTES && len <= HASHIGO_ECDSA_DIGEST_MAX_BYTES;
}

/* The leftmost bits of a digest, modulo the order. */
static inline void load_digest(const struct order *n, uint32_t *z, const uint8_t *digest,
			       size_t len)
{
	hashigo_words_load(z, n->words, digest, len < n->bytes ? len : n->bytes);
	hashigo_words_reduce_once(z, 0, n->word, n->words);
}

#endif /* HASHIGO_SCHEME_ECDSA_H_ */
