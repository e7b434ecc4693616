/* SPDX-License-Identifier: Apache-2.0 */

/* The group law of the curves over optimal extension fields. */

#ifndef HASHIGO_CURVE_OEF_LAW_H_
#define HASHIGO_CURVE_OEF_LAW_H_

#include "curve/curve.h"

#define OEF_LAW_MAX_WORDS 7 /* of a field's element */

extern const struct group_ops hashigo_oef_curve_ops;

#endif /* HASHIGO_CURVE_OEF_LAW_H_ */
