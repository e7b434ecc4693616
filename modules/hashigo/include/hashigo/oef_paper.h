/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief The methods that Aoki, Kobayashi and Hoshino compare, on the groups of oef.h.
 */

#ifndef HASHIGO_OEF_PAPER_H_
#define HASHIGO_OEF_PAPER_H_

#include <hashigo/oef.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The three-term forms split two terms, or four, as Karatsuba does. */
enum hashigo_oef_form {
	HASHIGO_OEF_SCHOOLBOOK,
	HASHIGO_OEF_KARATSUBA,
	HASHIGO_OEF_LIM_HWANG,
	HASHIGO_OEF_AOKI, /**< The paper's three-term form. */
};

struct hashigo_oef_product {
	enum hashigo_oef_form form;
	unsigned int terms; /**< Of each operand, up to the degree; the rest count as 0. */
	unsigned int schoolbook_terms; /**< This many or fewer are not split. At least 1. */

	/* The call adds to these. They leave out the reductions. */
	unsigned int products;
	unsigned int single_additions;
	unsigned int double_additions;
};

/** @brief r = a b, in C. @retval HASHIGO_ERR_RANGE @p how asks for something impossible. */
typedef int hashigo_oef_product_fn(struct hashigo_oef_product *how, uint32_t *r, const uint32_t *a,
				   const uint32_t *b);

HASHIGO_MUST_CHECK
hashigo_oef_product_fn hashigo_oef14_product, hashigo_oef29_product, hashigo_oef61_product;

/**
 * @name The fields with a fixed form of product, where the plain ones take the fastest
 * The products are assembly on ARMv7-M and ARMv5TE, as oef61's are on ARMv6-M, and C elsewhere.
 * Elements are the same words.
 * @{
 */
extern const struct hashigo_field hashigo_oef29_field_aoki;
extern const struct hashigo_field hashigo_oef61_field_schoolbook, hashigo_oef61_field_lim_hwang,
	hashigo_oef61_field_aoki;
/** @} */

/** oef61 over those fields, for timing. ECDH wipes only as much stack as hashigo_oef61 uses. */
extern const struct hashigo_group hashigo_oef61_schoolbook, hashigo_oef61_lim_hwang,
	hashigo_oef61_aoki;

/** oef61's field, inverting by Itoh and Tsujii's method in place of Cramer's rule. */
extern const struct hashigo_field hashigo_oef61_field_itoh_tsujii;

/** oef14 without Wireless MMX, even in a build that has it. Elements are the same words. */
extern const struct hashigo_field hashigo_oef14_field_scalar;
extern const struct hashigo_group hashigo_oef14_scalar;

/**
 * @brief r = a b and s = c d in oef14's field. Either result may be any operand.
 *
 * With CONFIG_HASHIGO_IWMMXT the two run side by side; otherwise one follows the other.
 */
void hashigo_oef14_mul_pair(uint32_t *r, uint32_t *s, const uint32_t *a, const uint32_t *b,
			    const uint32_t *c, const uint32_t *d);

/** r = 2r for any point, in four pairs of products. */
void hashigo_oef14_twice_two_lanes(uint32_t *r);

/**
 * @brief r = r + a by the paper's Figure 1, in eight pairs of products.
 *
 * @return False if the points were equal or one was infinity. Then r means nothing.
 */
HASHIGO_MUST_CHECK
bool hashigo_oef14_add_two_lanes(uint32_t *r, const uint32_t *a);

/** hashigo_ladder_mul_var() on oef14, with its doublings and additions in two lanes. */
HASHIGO_MUST_CHECK
int hashigo_oef14_mul_two_lanes_var(uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len);

/**
 * @brief r = k a for a public k, by signed windows of @p width bits, in base phi or in base 2.
 *
 * @retval HASHIGO_ERR_LENGTH      The scalar has the wrong length.
 * @retval HASHIGO_ERR_RANGE       The width is not from 2 to 7.
 * @retval HASHIGO_ERR_UNSUPPORTED The curve is not in oef.h, or base phi is asked of oef61.
 */
HASHIGO_MUST_CHECK
int hashigo_oef_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			const uint8_t *k, size_t k_len, unsigned int width, bool base_phi);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_OEF_PAPER_H_ */
