/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Bilinear pairings e: G1 x G2 -> GT. The three are groups in the sense of group.h.
 */

#ifndef HASHIGO_PAIRING_H_
#define HASHIGO_PAIRING_H_

#include <hashigo/group.h>

#ifdef __cplusplus
extern "C" {
#endif

struct hashigo_pairing;

const struct hashigo_group *hashigo_pairing_g1(const struct hashigo_pairing *e);
const struct hashigo_group *hashigo_pairing_g2(const struct hashigo_pairing *e);
const struct hashigo_group *hashigo_pairing_gt(const struct hashigo_pairing *e);

/** r = e(p, q), which is 1 if either is at infinity. Both points may be secret. */
void hashigo_pairing(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
		     const uint32_t *q);

/** The fixed power of e(p, q) that the set's header names; e(p, q) if it names none. */
void hashigo_pairing_scaled(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			    const uint32_t *q);

/** One factor of a product: e(p, q), where stored lines may stand for q. */
struct hashigo_pairing_term {
	const uint32_t *p;
	const uint32_t *q;     /**< Not read if there are lines. */
	const uint32_t *lines; /**< NULL, or from hashigo_pairing_prepare(). */
};

/**
 * @brief r = the product of the pairings, with one final exponentiation.
 * @retval HASHIGO_ERR_OVERLAP @p r overlaps the terms, or a point or lines that they name.
 * @retval HASHIGO_ERR_UNSUPPORTED A term has neither q nor lines that this pairing can use.
 */
HASHIGO_MUST_CHECK
int hashigo_pairing_product(const struct hashigo_pairing *e, uint32_t *r,
			    const struct hashigo_pairing_term *terms, size_t count);

/**
 * @brief hashigo_pairing() for public points, such as those of a verification.
 *
 * Its time may depend on them, which makes it faster in the constant-time profile on Cortex-M3 and
 * XScale. Elsewhere it is the same code.
 */
void hashigo_pairing_var(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			 const uint32_t *q);

/** hashigo_pairing_product() for public points and lines, in the same way. */
HASHIGO_MUST_CHECK
int hashigo_pairing_product_var(const struct hashigo_pairing *e, uint32_t *r,
				const struct hashigo_pairing_term *terms, size_t count);

/** Words in the stored lines of a point, or 0 if this pairing stores none. */
size_t hashigo_pairing_lines_words(const struct hashigo_pairing *e);

/**
 * @brief Stores the lines of a fixed q, which makes its pairings faster.
 *
 * Like elements, lines are in the library's own form: keep them only with the build that made them.
 *
 * @retval HASHIGO_ERR_LENGTH @p words is less than hashigo_pairing_lines_words().
 * @retval HASHIGO_ERR_UNSUPPORTED This pairing stores no lines.
 */
HASHIGO_MUST_CHECK
int hashigo_pairing_prepare(const struct hashigo_pairing *e, uint32_t *lines, size_t words,
			    const uint32_t *q);

/**
 * @brief Hashes to G1 by the method that the set's header names. Nobody learns the result's
 * logarithm.
 *
 * @param tag The domain separation tag, which names your protocol.
 * @retval HASHIGO_ERR_LENGTH The tag is empty, or has over 255 bytes and the curve is not
 * BLS12-381.
 */
HASHIGO_MUST_CHECK
int hashigo_pairing_hash_to_g1(const struct hashigo_pairing *e, uint32_t *r, const uint8_t *message,
			       size_t message_len, const uint8_t *tag, size_t tag_len);

/** The same to G2. */
HASHIGO_MUST_CHECK
int hashigo_pairing_hash_to_g2(const struct hashigo_pairing *e, uint32_t *r, const uint8_t *message,
			       size_t message_len, const uint8_t *tag, size_t tag_len);

#define HASHIGO_EXPAND_MAX_BYTES 8160

/**
 * @brief RFC 9380's expand_message_xmd with SHA-256, for the other hashes of a protocol.
 *
 * Unlike the schemes, it does not wipe the stack.
 *
 * @retval HASHIGO_ERR_LENGTH The tag is empty, or @p len is above HASHIGO_EXPAND_MAX_BYTES.
 * @retval HASHIGO_ERR_OVERLAP @p out overlaps the tag. It may overlap the message.
 */
HASHIGO_MUST_CHECK
int hashigo_expand_message_xmd(uint8_t *out, size_t len, const uint8_t *message, size_t message_len,
			       const uint8_t *tag, size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_PAIRING_H_ */
