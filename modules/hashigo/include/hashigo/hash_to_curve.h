/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief RFC 9380's hash to a curve of prime order. Needs CONFIG_HASHIGO_SHA2.
 *
 * The pairings' groups have their own calls, in pairing.h.
 */

#ifndef HASHIGO_HASH_TO_CURVE_H_
#define HASHIGO_HASH_TO_CURVE_H_

#include <hashigo/group.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A curve with its hash and its map, such as hashigo_p256_hasher. Its header names the suite. */
struct hashigo_curve_hasher;

/**
 * @brief Hashes a message to a point whose logarithm nobody learns.
 *
 * The message may be secret, such as a password: only its length steers. Like the other calls that
 * give an element, this one does not wipe the stack. @p r may overlap the message and the tag.
 *
 * @param tag The domain separation tag, which names your protocol.
 * @retval HASHIGO_ERR_LENGTH The tag is empty.
 */
HASHIGO_MUST_CHECK
int hashigo_hash_to_curve(const struct hashigo_curve_hasher *hasher, uint32_t *r,
			  const uint8_t *message, size_t message_len, const uint8_t *tag,
			  size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_HASH_TO_CURVE_H_ */
