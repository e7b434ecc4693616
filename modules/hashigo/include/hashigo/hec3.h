/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Kozaki and Matsuo's genus-3 Jacobian over GF((2^31 - 1)^2), with its skew-Frobenius map.
 *
 * For study only: index calculus puts it well below 80-bit security. Needs CONFIG_HASHIGO_HEC3 and
 * CONFIG_HASHIGO_RESEARCH_GROUPS.
 *
 * An element is a divisor (u, v) of weight w up to 3, encoded as the byte w, the coefficients of u
 * below its leading 1, and those of v: 1 + 16w bytes. The group law branches to Cantor's algorithm
 * on rare operands, which the sender of an element can bring about: see docs/hec3.md.
 */

#ifndef HASHIGO_HEC3_H_
#define HASHIGO_HEC3_H_

#include <hashigo/curve.h>
#include <hashigo/field.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HASHIGO_HEC3_FIELD_WORDS   2
#define HASHIGO_HEC3_ELEMENT_WORDS 14

#define HASHIGO_HEC3_FIELD_BYTES   8
#define HASHIGO_HEC3_SCALAR_BYTES  24 /**< Also a private key. */
#define HASHIGO_HEC3_ELEMENT_BYTES 49 /**< Also a public key. */
#define HASHIGO_HEC3_SHARED_BYTES  24 /**< An ECDH secret: the coefficients of u. */

extern const struct hashigo_field hashigo_hec3_field;

/** hashigo_ladder_mul_var() is HASHIGO_HEC3_INTERLEAVE with w = 5. */
extern const struct hashigo_group hashigo_hec3;

/** r = psi(a), the skew-Frobenius map. Its square is minus one. */
void hashigo_hec3_frobenius(uint32_t *r, const uint32_t *a);

/** The paper's methods. All but the first split the scalar in two with psi. */
enum hashigo_hec3_method {
	HASHIGO_HEC3_NAF,                     /**< NAF_w on the whole scalar, without psi. */
	HASHIGO_HEC3_INTERLEAVE,              /**< NAF_w on each half, with one table. */
	HASHIGO_HEC3_INTERLEAVE_TWO_TABLES,   /**< Its baseline: a table for each half. */
	HASHIGO_HEC3_INTERLEAVE_BINARY,       /**< Plain bits: the paper's Algorithm 2. */
	HASHIGO_HEC3_SIMULTANEOUS,            /**< CMR_w on both halves, with the halved table. */
	HASHIGO_HEC3_SIMULTANEOUS_FULL_TABLE, /**< Its baseline: twice the table and additions. */
	HASHIGO_HEC3_SIMULTANEOUS_BINARY,     /**< Plain bits: the paper's Algorithm 1. */
};

/**
 * @brief r = k a by that method. Its time reveals @p k.
 *
 * @param w The window: 2 to 7, for the simultaneous methods up to 4, and 2 for the binary ones.
 * @retval HASHIGO_ERR_LENGTH The scalar has the wrong length.
 * @retval HASHIGO_ERR_UNSUPPORTED The method is unknown, or does not take that window.
 */
HASHIGO_MUST_CHECK
int hashigo_hec3_mul_var(uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len,
			 enum hashigo_hec3_method method, unsigned int w);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_HEC3_H_ */
