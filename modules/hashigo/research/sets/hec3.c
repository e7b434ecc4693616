/* SPDX-License-Identifier: Apache-2.0 */

/* The genus-3 group, and the calls that name it. */

#include "curve/genus3.h"
#include "ladder/skew.h"
#include "sets/hec3_constants.h"

static const struct glv glv = {GLV_LADDER, &lattice, hashigo_genus3_psi};

const struct hashigo_group hashigo_hec3 = {
	.ops = &hashigo_genus3_ops,
	.field = &hashigo_hec3_field,
	.order = &order,
	.generator = generator,
	.ladder = &glv.ladder,
	.family = &curve,
	.words = DIVISOR_WORDS,
	.entry_words = DIVISOR_WORDS,
	.bytes = HASHIGO_HEC3_ELEMENT_BYTES,
	.window = 4,
	.ecdh_wipe = ECDH_WIPE_DEPTHS(hashigo_hec3),
};

void hashigo_hec3_frobenius(uint32_t *r, const uint32_t *a)
{
	group_copy(&hashigo_hec3, r, a);
	hashigo_genus3_psi(&hashigo_hec3, r, 1);
}

int hashigo_hec3_mul_var(uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len,
			 enum hashigo_hec3_method method, unsigned int w)
{
	static const uint8_t widest[] = {
		[HASHIGO_HEC3_NAF] = 7,
		[HASHIGO_HEC3_INTERLEAVE] = 7,
		[HASHIGO_HEC3_INTERLEAVE_TWO_TABLES] = 7,
		[HASHIGO_HEC3_INTERLEAVE_BINARY] = 2,
		[HASHIGO_HEC3_SIMULTANEOUS] = 4,
		[HASHIGO_HEC3_SIMULTANEOUS_FULL_TABLE] = 4,
		[HASHIGO_HEC3_SIMULTANEOUS_BINARY] = 2,
	};
	const bool known = (size_t)method < sizeof(widest) && w >= 2 && w <= widest[method];
	uint32_t scalar[sizeof(order_words) / sizeof(order_words[0])];

	if (!known || k_len != order.bytes) {
		return group_wipe_on_error(&hashigo_hec3,
					   known ? HASHIGO_ERR_LENGTH : HASHIGO_ERR_UNSUPPORTED, r);
	}
	hashigo_group_take_operands(&hashigo_hec3, r, scalar, a, k);
	hashigo_skew_mul_var(&hashigo_hec3, r, r, scalar, method, w);
	return 0;
}
