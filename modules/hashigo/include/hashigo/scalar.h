/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Scalars: the numbers modulo the order of a group. They work in every group.
 *
 * A scalar is a big-endian string of hashigo_group_scalar_bytes() bytes, as ladder.h and msm.h take
 * it. Any other length gives HASHIGO_ERR_LENGTH. Every value is a valid operand and acts modulo the
 * order, and every result is below the order. Use hashigo_scalar_check() where a protocol allows a
 * number only one encoding.
 *
 * Scalars are treated as secret; whether a call failed is public. Like the schemes, these calls
 * wipe the stack that they used. docs/protocols.md shows them at work.
 */

#ifndef HASHIGO_SCALAR_H_
#define HASHIGO_SCALAR_H_

#include <hashigo/entropy.h>
#include <hashigo/group.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Writes the group's order, which is as long as a scalar. */
HASHIGO_MUST_CHECK
int hashigo_scalar_order(const struct hashigo_group *g, uint8_t *out, size_t len);

/** @retval HASHIGO_ERR_RANGE @p a is not below the order. */
HASHIGO_MUST_CHECK
int hashigo_scalar_check(const struct hashigo_group *g, const uint8_t *a, size_t a_len);

/**
 * @brief The same for a number that may not be zero either, such as a key or a nonce.
 * @retval HASHIGO_ERR_KEY @p a is zero, or not below the order.
 */
HASHIGO_MUST_CHECK
int hashigo_scalar_check_nonzero(const struct hashigo_group *g, const uint8_t *a, size_t a_len);

/** r = a + b */
HASHIGO_MUST_CHECK
int hashigo_scalar_add(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len, const uint8_t *b, size_t b_len);

/** r = a - b */
HASHIGO_MUST_CHECK
int hashigo_scalar_sub(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len, const uint8_t *b, size_t b_len);

/** r = a b */
HASHIGO_MUST_CHECK
int hashigo_scalar_mul(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len, const uint8_t *b, size_t b_len);

/**
 * @brief r = 1 / a
 * @retval HASHIGO_ERR_ZERO @p a is zero modulo the order.
 */
HASHIGO_MUST_CHECK
int hashigo_scalar_inv(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len);

/**
 * @brief r = a big-endian number modulo the order.
 *
 * Random bytes give a scalar that is as good as uniform if there are 16 more than a scalar has.
 *
 * @retval HASHIGO_ERR_LENGTH @p in_len is more than twice a scalar's length.
 */
HASHIGO_MUST_CHECK
int hashigo_scalar_reduce(const struct hashigo_group *g, uint8_t *r, size_t r_len,
			  const uint8_t *in, size_t in_len);

/**
 * @brief Draws r uniformly, from 1 to the order less one.
 * @retval HASHIGO_ERR_RANDOM The source failed, or gave no such number in 128 tries.
 */
HASHIGO_MUST_CHECK
int hashigo_scalar_random(const struct hashigo_group *g, uint8_t *r, size_t r_len,
			  hashigo_random_fn *random, void *random_context);

/**
 * @brief Hashes a message to a scalar, by RFC 9380's hash_to_field with the order as its modulus.
 *
 * It reduces 128 bits more than the order has, from expand_message_xmd with SHA-256. That makes it
 * the hash_to_scalar of BBS on BLS12-381, and the HashToScalar of RFC 9497 on P-256.
 *
 * @param tag The domain separation tag, which names your protocol.
 * @retval HASHIGO_ERR_LENGTH The tag is empty.
 */
HASHIGO_MUST_CHECK
int hashigo_scalar_hash(const struct hashigo_group *g, uint8_t *r, size_t r_len,
			const uint8_t *message, size_t message_len, const uint8_t *tag,
			size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_SCALAR_H_ */
