/* SPDX-License-Identifier: Apache-2.0 */

/* oef61: which code and which constants make up its field and its group. */

#include "curve/group.h"
#include "sets/oef61_constants.h"

#define SET(suffix) hashigo_oef61##suffix
#include "sets/oef_set.h"

const struct hashigo_field hashigo_oef61_field = OEF_FIELD(SCALAR, hashigo_oef_inv_cramer);
const struct hashigo_group hashigo_oef61 = OEF_GROUP(&hashigo_oef61_field);

const struct hashigo_field hashigo_oef61_field_itoh_tsujii =
	OEF_FIELD(SCALAR, hashigo_oef_inv_itoh_tsujii);
