/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Groups of prime order: curves and pairing targets behind one interface.
 *
 * Every group is written additively, so in a pairing's target "add" multiplies and "mul" raises
 * to a power. An element is an array of hashigo_group_words() words. The only way in from bytes
 * is hashigo_group_decode(), which validates, so every element belongs to its group. A result may
 * be the same array as an operand, and bytes may lie anywhere over an element. Elements and
 * scalars are treated as secret unless stated.
 */

#ifndef HASHIGO_GROUP_H_
#define HASHIGO_GROUP_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <hashigo/error.h>

#ifdef __cplusplus
extern "C" {
#endif

struct hashigo_group;

/**
 * @name Sizes that hold for every group
 * Each group's own header has its exact sizes, such as HASHIGO_P256_POINT_WORDS. These are for code
 * that is handed its group as it runs.
 * @{
 */
#define HASHIGO_SCALAR_MAX_BYTES 68   /**< A scalar. */
#define HASHIGO_CURVE_MAX_WORDS  51   /**< A point of a curve of prime order, such as P-256. */
#define HASHIGO_CURVE_MAX_BYTES  137  /**< Its encoding. */
#define HASHIGO_GROUP_MAX_WORDS  396  /**< Any element. The largest are those of KSS18's GT. */
#define HASHIGO_GROUP_MAX_BYTES  1530 /**< Any encoding. */
/** @} */

/** Words in an element. */
size_t hashigo_group_words(const struct hashigo_group *g);

/** The most bytes that hashigo_group_encode() writes. */
size_t hashigo_group_bytes(const struct hashigo_group *g);

/** Bytes in a scalar, which is big-endian. */
size_t hashigo_group_scalar_bytes(const struct hashigo_group *g);

/**
 * @brief Reads an element and checks that it is in the group.
 *
 * Points are in SEC 1 form: `04 x y`, `00` for infinity, and on the curves of prime order, such as
 * P-256, also `02 x` or `03 x`. BLS12-381 and the _compressed groups have the forms of their
 * headers. An element of a pairing's target is encoded as in its field.
 *
 * @retval HASHIGO_ERR_LENGTH, HASHIGO_ERR_FORMAT It has none of those forms.
 * @retval HASHIGO_ERR_RANGE, HASHIGO_ERR_CURVE, HASHIGO_ERR_SUBGROUP It is not in the group.
 */
HASHIGO_MUST_CHECK
int hashigo_group_decode(const struct hashigo_group *g, uint32_t *r, const uint8_t *in, size_t len);

/**
 * @param[in,out] len The room in @p out, then the bytes used.
 * @retval HASHIGO_ERR_LENGTH The room is less than hashigo_group_bytes().
 */
HASHIGO_MUST_CHECK
int hashigo_group_encode(const struct hashigo_group *g, uint8_t *out, size_t *len,
			 const uint32_t *a);

void hashigo_group_identity(const struct hashigo_group *g, uint32_t *r);
bool hashigo_group_is_identity(const struct hashigo_group *g, const uint32_t *a);
void hashigo_group_negate(const struct hashigo_group *g, uint32_t *r, const uint32_t *a);

/** r = a + b, for any two elements. */
void hashigo_group_add(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		       const uint32_t *b);

/** r = a - b, for any two elements. */
void hashigo_group_sub(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		       const uint32_t *b);

/** An element has many forms in memory, so compare with this and never with memcmp(). */
bool hashigo_group_equal(const struct hashigo_group *g, const uint32_t *a, const uint32_t *b);

/** Copies @p a to @p r if @p take, which may be secret. */
void hashigo_group_select(const struct hashigo_group *g, uint32_t *r, const uint32_t *a, bool take);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_GROUP_H_ */
