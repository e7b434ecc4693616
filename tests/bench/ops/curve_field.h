/* SPDX-License-Identifier: Apache-2.0 */

/* field_op.h in a curve's field, or in a variant of it that FIELD names. */

#ifndef HASHIGO_BENCH_CURVE_FIELD_H_
#define HASHIGO_BENCH_CURVE_FIELD_H_

#ifndef FIELD
#define FIELD (&SET(_field))
#endif

#define WORDS SIZE(FIELD_WORDS)
#define OUT   bench_out_r
#include "field_op.h"

#endif /* HASHIGO_BENCH_CURVE_FIELD_H_ */
