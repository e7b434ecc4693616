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

#endif /* HASHIGO_SCHEME_BLS_H_ */
