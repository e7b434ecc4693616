/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What the SHA-2 hashes share: cutting a message into blocks, and padding it (FIPS 180-4).
 * Callers wipe the stack afterwards.
 *
 * A state is an array of words: two that count the bytes so far, the chaining value, and the block
 * that is being filled. The chaining value is half as long as a block. SHA-512 stores each of its
 * 64-bit words with the high half first, so both families read and write big-endian 32-bit words.
 */

#ifndef HASHIGO_BASE_SHA2_H_
#define HASHIGO_BASE_SHA2_H_

#include <hashigo/hash.h>

#include "base/bytes.h"
#include "base/secret.h"

#define SHA256_BLOCK_BYTES 64  /* also SHA-224's */
#define SHA512_BLOCK_BYTES 128 /* also SHA-384's */

#define SHA2_COUNT_WORDS              2
#define SHA2_STATE_WORDS(block_bytes) (SHA2_COUNT_WORDS + (block_bytes) / 8 + (block_bytes) / 4)

struct hashigo_hash {
	/*
	 * Hashes `first` followed by `count` more parts. `out` may overlap them all. Each family
	 * has its own, so that SHA-256 does not pay in stack for SHA-512's larger state.
	 */
	void (*digest)(const struct hashigo_hash *hash, uint8_t *out, const struct bytes *first,
		       const struct bytes *rest, size_t count);

	/* Mixes a block into the chaining value, and destroys the block. */
	void (*compress)(uint32_t *chain, uint32_t *block);

	const uint32_t *initial_chain;
	uint8_t digest_bytes;
	uint8_t block_bytes;
};

/* SHA-384 and SHA-512 reach deeper than the others, so their calls have wipe depths of their own.
 */
static inline bool is_sha512_family(const struct hashigo_hash *hash)
{
	return hash->block_bytes == SHA512_BLOCK_BYTES;
}

void hashigo_sha2_start(const struct hashigo_hash *hash, uint32_t *state);
void hashigo_sha2_add(const struct hashigo_hash *hash, uint32_t *state, const uint8_t *in,
		      size_t len);
void hashigo_sha2_finish(const struct hashigo_hash *hash, uint32_t *state, uint8_t *digest);

/* The body of a descriptor's `digest`, which provides the state. */
static IN_CALLERS_FRAME void sha2_digest(const struct hashigo_hash *hash, uint32_t *state,
					 uint8_t *out, const struct bytes *first,
					 const struct bytes *rest, size_t count)
{
	hashigo_sha2_start(hash, state);
	hashigo_sha2_add(hash, state, first->data, first->len);
	for (size_t i = 0; i < count; i++) {
		hashigo_sha2_add(hash, state, rest[i].data, rest[i].len);
	}
	hashigo_sha2_finish(hash, state, out);
}

/* The SHA-256 digest of two strings, joined. It may overlap them. */
void hashigo_sha256_digest(uint8_t out[HASHIGO_SHA256_BYTES], struct bytes first,
			   struct bytes second);

#endif /* HASHIGO_BASE_SHA2_H_ */
