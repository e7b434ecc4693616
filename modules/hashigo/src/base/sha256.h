/* SPDX-License-Identifier: Apache-2.0 */

/* SHA-256 and SHA-224 (FIPS 180-4). */

#ifndef HASHIGO_BASE_SHA256_H_
#define HASHIGO_BASE_SHA256_H_

#include "base/bytes.h"

#define SHA224_BYTES       28
#define SHA256_BYTES       32
#define SHA256_BLOCK_BYTES 64

struct sha256 {
	uint32_t state[8];
	uint64_t len;
	uint32_t block[SHA256_BLOCK_BYTES / 4];
};

void hashigo_sha256_start(struct sha256 *hash);

/* SHA-224 differs in its start, and keeps the first 28 bytes of the digest. */
void hashigo_sha224_start(struct sha256 *hash);

void hashigo_sha256_add(struct sha256 *hash, const uint8_t *in, size_t len);
void hashigo_sha256_finish(struct sha256 *hash, uint8_t digest[SHA256_BYTES]);

/* The digest of two strings, joined. It may overlap them. */
void hashigo_sha256(uint8_t digest[SHA256_BYTES], struct bytes first, struct bytes second);

#endif /* HASHIGO_BASE_SHA256_H_ */
