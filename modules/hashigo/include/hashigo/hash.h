/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief The SHA-2 hashes (FIPS 180-4). Needs CONFIG_HASHIGO_SHA2.
 *
 * Each hash is a constant descriptor, so an image links only the hashes that it names. A message
 * may be secret: only lengths steer branches, and each call wipes the stack that it used.
 */

#ifndef HASHIGO_HASH_H_
#define HASHIGO_HASH_H_

#include <stddef.h>
#include <stdint.h>

#include <hashigo/error.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HASHIGO_SHA224_BYTES   28
#define HASHIGO_SHA256_BYTES   32
#define HASHIGO_SHA384_BYTES   48
#define HASHIGO_SHA512_BYTES   64
#define HASHIGO_HASH_MAX_BYTES HASHIGO_SHA512_BYTES /**< The longest digest. */

/** A hash function. */
struct hashigo_hash;

extern const struct hashigo_hash hashigo_sha224, hashigo_sha256, hashigo_sha384, hashigo_sha512;

/**
 * @brief Hashes a message that is in memory as a whole. @p digest may overlap @p message.
 * @retval HASHIGO_ERR_LENGTH @p digest_len is not the length of this hash's digests.
 */
HASHIGO_MUST_CHECK
int hashigo_hash(const struct hashigo_hash *hash, uint8_t *digest, size_t digest_len,
		 const uint8_t *message, size_t message_len);

/** A message that is being hashed in pieces. It is as secret as the message, and may be copied. */
struct hashigo_hash_state {
	const struct hashigo_hash *hash; /**< Private. */
	uint32_t words[50];              /**< Private. */
};

/** Starts a message. */
void hashigo_hash_start(struct hashigo_hash_state *state, const struct hashigo_hash *hash);

/** Appends a piece of any length. If no message is started, hashigo_hash_finish() will fail. */
void hashigo_hash_add(struct hashigo_hash_state *state, const uint8_t *piece, size_t piece_len);

/**
 * @brief Writes the digest and wipes @p state, which then needs a new start.
 *
 * @retval HASHIGO_ERR_LENGTH @p digest_len is not the length of this hash's digests. The state is
 *         kept, so the call may be repeated.
 * @retval HASHIGO_ERR_STATE @p state is all zero: it was finished or wiped, or never started.
 * @retval HASHIGO_ERR_OVERLAP @p digest overlaps @p state, which is then wiped.
 */
HASHIGO_MUST_CHECK
int hashigo_hash_finish(struct hashigo_hash_state *state, uint8_t *digest, size_t digest_len);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_HASH_H_ */
