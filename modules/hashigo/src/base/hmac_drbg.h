/* SPDX-License-Identifier: Apache-2.0 */

/* The steps of HMAC_DRBG (NIST SP 800-90A), which RFC 6979 shares. Callers wipe the stack. */

#ifndef HASHIGO_BASE_HMAC_DRBG_H_
#define HASHIGO_BASE_HMAC_DRBG_H_

#include "base/hmac.h"

struct hmac_drbg {
	const struct hashigo_hash *hash;
	uint8_t *key, *value; /* each as long as a digest */
};

/* Instantiates the generator from the seed followed by the nonce, and reads both twice. */
void hashigo_hmac_drbg_start(const struct hmac_drbg *drbg, struct bytes seed, struct bytes nonce);

void hashigo_hmac_drbg_read(const struct hmac_drbg *drbg, uint8_t *out, size_t len);

/* Changes the key, so that the state no longer tells what was read. Call it between two reads. */
void hashigo_hmac_drbg_advance(const struct hmac_drbg *drbg);

#endif /* HASHIGO_BASE_HMAC_DRBG_H_ */
