/* SPDX-License-Identifier: Apache-2.0 */

/* oef14: which code and which constants make up its field and its group. */

#include "curve/group.h"
#include "sets/oef14_constants.h"

#define SET(suffix) hashigo_oef14##suffix
#include "sets/oef_set.h"

field_binary_fn hashigo_oef14_wmmx_add, hashigo_oef14_wmmx_sub, hashigo_oef14_wmmx_mul;
field_unary_fn hashigo_oef14_wmmx_sqr;
#define BEST(op) ASSEMBLY_OR(hashigo_oef14_wmmx_##op, SCALAR(op))

#ifndef HAS_ASM_hashigo_oef14_mul_pair
void hashigo_oef14_mul_pair(uint32_t *r, uint32_t *s, const uint32_t *a, const uint32_t *b,
			    const uint32_t *c, const uint32_t *d)
{
	uint32_t first[OEF_WORDS];

	fe_mul(&hashigo_oef14_field, first, a, b);
	fe_mul(&hashigo_oef14_field, s, c, d);
	hashigo_words_copy(r, first, OEF_WORDS);
}
#endif

const struct hashigo_field hashigo_oef14_field = OEF_FIELD(BEST, hashigo_oef_inv_itoh_tsujii);
const struct hashigo_group hashigo_oef14 = OEF_GROUP(&hashigo_oef14_field);

const struct hashigo_field hashigo_oef14_field_scalar =
	OEF_FIELD(SCALAR, hashigo_oef_inv_itoh_tsujii);
const struct hashigo_group hashigo_oef14_scalar = OEF_GROUP(&hashigo_oef14_field_scalar);
