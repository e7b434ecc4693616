/* SPDX-License-Identifier: Apache-2.0 */

/* HMAC (RFC 2104) over SHA-256 or SHA-224. Callers wipe the stack afterwards. */

#ifndef HASHIGO_BASE_HMAC_H_
#define HASHIGO_BASE_HMAC_H_

#include "base/sha256.h"

/*
 * Authenticates the parts, joined, with the hash whose digest has `len` bytes. The tag needs the
 * room of the longer one, and may overlap the key and the parts.
 */
void hashigo_hmac(uint8_t tag[SHA256_BYTES], size_t len, struct bytes key,
		  const struct bytes *parts, size_t count);

/* HKDF (RFC 5869) with SHA-256. The secret and the info each come in two parts. */
void hashigo_hmac_derive(uint8_t *key, size_t len, const struct bytes *salt,
			 const struct bytes secret[2], const struct bytes info[2]);

#endif /* HASHIGO_BASE_HMAC_H_ */
