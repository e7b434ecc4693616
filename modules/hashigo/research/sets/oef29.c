/* SPDX-License-Identifier: Apache-2.0 */

/* oef29: which code and which constants make up its field and its group. */

#include "curve/group.h"
#include "sets/oef29_constants.h"

#define SET(suffix) hashigo_oef29##suffix
#include "sets/oef_set.h"

const struct hashigo_field hashigo_oef29_field = OEF_FIELD(SCALAR, hashigo_oef_inv_itoh_tsujii);
const struct hashigo_group hashigo_oef29 = OEF_GROUP(&hashigo_oef29_field);

DEFINE_FORM_IN_C(aoki, HASHIGO_OEF_AOKI);

const struct hashigo_field hashigo_oef29_field_aoki =
	OEF_FIELD_WITH(SCALAR, FORM(aoki), hashigo_oef_inv_itoh_tsujii);
