/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief HKDF (RFC 5869): keys from a shared secret. Needs CONFIG_HASHIGO_HKDF.
 */

#ifndef HASHIGO_HKDF_H_
#define HASHIGO_HKDF_H_

#include <hashigo/hash.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HASHIGO_HKDF_MAX_BYTES 8160 /**< The longest key with SHA-256: 255 digests. */

/**
 * @brief Extracts and expands with SHA-256.
 *
 * It wipes the stack that it used. Only the lengths are public.
 *
 * @param key May overlap the inputs.
 * @retval HASHIGO_ERR_OVERLAP It has more than 32 bytes, and overlaps @p info.
 * @param salt May be empty.
 * @param info Binds the key to its purpose and its parties. May be empty.
 * @retval HASHIGO_ERR_LENGTH @p key_len is above HASHIGO_HKDF_MAX_BYTES.
 */
HASHIGO_MUST_CHECK
int hashigo_hkdf(uint8_t *key, size_t key_len, const uint8_t *secret, size_t secret_len,
		 const uint8_t *salt, size_t salt_len, const uint8_t *info, size_t info_len);

/**
 * @brief The same with any hash of hash.h. SHA-384 and SHA-512 need CONFIG_HASHIGO_SHA2.
 *
 * @retval HASHIGO_ERR_OVERLAP @p key is longer than one digest, and overlaps @p info.
 * @retval HASHIGO_ERR_LENGTH @p key is longer than 255 digests.
 */
HASHIGO_MUST_CHECK
int hashigo_hkdf_with_hash(const struct hashigo_hash *hash, uint8_t *key, size_t key_len,
			   const uint8_t *secret, size_t secret_len, const uint8_t *salt,
			   size_t salt_len, const uint8_t *info, size_t info_len);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_HKDF_H_ */
