/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Sums of many multiples, k1 a1 + k2 a2 + ..., in any group.
 *
 * The terms share their doublings, so a sum is faster than its multiplications. Each term needs a
 * table, in an array of words that you lend. As many terms as fit are taken at once, and the rest
 * in further batches. So any number of terms works in a small array, and the stack never grows.
 * docs/protocols.md has the times.
 *
 * Scalars are as in ladder.h, and like its calls these do not wipe the stack.
 */

#ifndef HASHIGO_MSM_H_
#define HASHIGO_MSM_H_

#include <hashigo/group.h>

#ifdef __cplusplus
extern "C" {
#endif

/** One multiple, k a. Terms may share an element or a scalar. */
struct hashigo_msm_term {
	const uint32_t *a;
	const uint8_t *k;
	size_t k_len;
};

/**
 * Words to lend, for @p batch terms at once in a group whose elements have @p element_words, such
 * as HASHIGO_P256_POINT_WORDS. A batch of 4 has most of the gain, and one of 1 has none.
 */
#define HASHIGO_MSM_WORDS(element_words, batch)                                                    \
	(3 * (element_words) + (batch) * (16 * (element_words) / 3 + 18))

/**
 * @brief r = the sum of the terms, whose elements and scalars are all secret.
 *
 * The sum of no terms is the identity. @p r may overlap the terms and what they name.
 *
 * @param work The array that you lend. The call zeroes the part that it has used.
 * @retval HASHIGO_ERR_LENGTH A scalar's length is not hashigo_group_scalar_bytes(), or
 *         @p work_words is less than HASHIGO_MSM_WORDS() for a batch of 1.
 * @retval HASHIGO_ERR_OVERLAP @p work overlaps @p r, the terms or what they name.
 */
HASHIGO_MUST_CHECK
int hashigo_msm(const struct hashigo_group *g, uint32_t *r, const struct hashigo_msm_term *terms,
		size_t count, uint32_t *work, size_t work_words);

/** The same for public elements and scalars, which is faster. */
HASHIGO_MUST_CHECK
int hashigo_msm_var(const struct hashigo_group *g, uint32_t *r,
		    const struct hashigo_msm_term *terms, size_t count, uint32_t *work,
		    size_t work_words);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_MSM_H_ */
