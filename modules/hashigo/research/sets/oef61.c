/* SPDX-License-Identifier: Apache-2.0 */

/* oef61: which code and which constants make up its field and its group. */

#include "curve/group.h"
#include "sets/oef61_constants.h"

#define SET(suffix) hashigo_oef61##suffix
#include "sets/oef_set.h"

DEFINE_FORM_IN_C(aoki, HASHIGO_OEF_AOKI);
DEFINE_FORM_IN_C(lim_hwang, HASHIGO_OEF_LIM_HWANG);

/*
 * The paper's form trades three products for additions, which pays where multiplies are slow: on
 * Cortex-M0+ and Cortex-M3, and not on Cortex-M4 or XScale. docs/oef.md has the figures.
 */
#if defined(HAS_ASM_hashigo_oef61_mul_aoki) && !defined(BACKEND_ARMV5TE) &&                        \
	!defined(BACKEND_ARMV7EM)
#define FASTEST_PRODUCT hashigo_oef61_mul_aoki
#else
#define FASTEST_PRODUCT SCALAR(mul)
#endif

#define FIELD_WITH(product) OEF_FIELD_WITH(SCALAR, product, hashigo_oef_inv_cramer)

const struct hashigo_field hashigo_oef61_field = FIELD_WITH(FASTEST_PRODUCT);
const struct hashigo_group hashigo_oef61 = OEF_GROUP(&hashigo_oef61_field);

const struct hashigo_field hashigo_oef61_field_itoh_tsujii =
	OEF_FIELD_WITH(SCALAR, FASTEST_PRODUCT, hashigo_oef_inv_itoh_tsujii);

const struct hashigo_field hashigo_oef61_field_schoolbook = FIELD_WITH(SCALAR(mul));
const struct hashigo_field hashigo_oef61_field_lim_hwang = FIELD_WITH(FORM(lim_hwang));
const struct hashigo_field hashigo_oef61_field_aoki = FIELD_WITH(FORM(aoki));

const struct hashigo_group hashigo_oef61_schoolbook = OEF_GROUP(&hashigo_oef61_field_schoolbook);
const struct hashigo_group hashigo_oef61_lim_hwang = OEF_GROUP(&hashigo_oef61_field_lim_hwang);
const struct hashigo_group hashigo_oef61_aoki = OEF_GROUP(&hashigo_oef61_field_aoki);
