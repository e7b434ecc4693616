/* SPDX-License-Identifier: Apache-2.0 */

/* What a signature suite fixes. */

#ifndef HASHIGO_SCHEME_BLS_H_
#define HASHIGO_SCHEME_BLS_H_

#include <hashigo/bls.h>

#include "pairing/pairing.h"

struct hashigo_bls_suite {
	const struct hashigo_pairing *pairing;
	const struct hashigo_group *keys;
	struct point_hash hash;       /* into the group of signatures */
	uint16_t key_wipe, sign_wipe; /* the wipe depths of making a key, and of signing */
};

/* hashigo_bls_derive_key(), from the only part of a suite that it needs: the groups' order. */
int hashigo_bls_derive_modulo(const struct order *n, uint8_t *private_key, size_t private_len,
			      const uint8_t *seed, size_t seed_len, const uint8_t *info,
			      size_t info_len);

#endif /* HASHIGO_SCHEME_BLS_H_ */
