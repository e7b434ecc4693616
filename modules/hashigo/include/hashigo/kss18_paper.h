/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief The methods of the KSS18 paper, step by step, to study them. docs/kss18.md compares them.
 *
 * The calls of pairing.h and ladder.h are faster. A pairing is a Miller loop, an easy part and a
 * hard part, in that order; until the last, the value is only an element of Fp18. Each call returns
 * HASHIGO_ERR_UNSUPPORTED for a pairing or group of another family, or for an unknown method.
 */

#ifndef HASHIGO_KSS18_PAPER_H_
#define HASHIGO_KSS18_PAPER_H_

#include <hashigo/kss18.h>

#ifdef __cplusplus
extern "C" {
#endif

enum hashigo_kss18_lines {
	HASHIGO_KSS18_PROJECTIVE,       /**< No inversions: what hashigo_pairing() uses. */
	HASHIGO_KSS18_SPARSE_11,        /**< Affine. */
	HASHIGO_KSS18_PSEUDO_SPARSE_12, /**< The paper's: affine, with lines whose constant is 1. */
};

enum hashigo_kss18_chain {
	HASHIGO_KSS18_EXACT,         /**< That of hashigo_pairing(). */
	HASHIGO_KSS18_SCALED,        /**< That of hashigo_pairing_scaled(). */
	HASHIGO_KSS18_SCALED_NORM_1, /**< The same power, with the paper's squaring. */
};

enum hashigo_kss18_squaring {
	HASHIGO_KSS18_GRANGER_SCOTT, /**< 9 squares in Fp3, or 6 in a run of 7 or more. */
	HASHIGO_KSS18_NORM_1,        /**< The paper's: 4 products and 6 squares in Fp3. */
};

HASHIGO_MUST_CHECK
int hashigo_kss18_miller_loop(const struct hashigo_pairing *e, uint32_t *f, const uint32_t *p,
			      const uint32_t *q, enum hashigo_kss18_lines lines);
HASHIGO_MUST_CHECK
int hashigo_kss18_easy_part(const struct hashigo_pairing *e, uint32_t *f);
HASHIGO_MUST_CHECK
int hashigo_kss18_hard_part(const struct hashigo_pairing *e, uint32_t *f,
			    enum hashigo_kss18_chain chain);

/** Squares that many times an element that has been through the easy part. */
HASHIGO_MUST_CHECK
int hashigo_kss18_square(const struct hashigo_pairing *e, uint32_t *f, unsigned int times,
			 enum hashigo_kss18_squaring squaring);

/** Raises any element of Fp18 to the power p^k, for k up to 18. */
HASHIGO_MUST_CHECK
int hashigo_kss18_frobenius(const struct hashigo_pairing *e, uint32_t *f, unsigned int k);

/** Multiplies an affine point of G2 (see formulas.h) by p^k, for k up to 18. */
HASHIGO_MUST_CHECK
int hashigo_kss18_skew_frobenius(const struct hashigo_pairing *e, uint32_t *q, unsigned int k);

/**
 * @brief r = k a by GLV in affine coordinates, and in GT with the paper's squaring. Leaks k and a.
 *
 * @param parts 2, in joint sparse form, for any of the three groups; or 6, for G2 and GT.
 * @retval HASHIGO_ERR_LENGTH The scalar has the wrong length.
 */
HASHIGO_MUST_CHECK
int hashigo_kss18_glv_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			  const uint8_t *k, size_t k_len, unsigned int parts);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_KSS18_PAPER_H_ */
