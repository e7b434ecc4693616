/* SPDX-License-Identifier: Apache-2.0 */

/* field_op.h in a pairing's prime field. */

#ifndef HASHIGO_BENCH_PAIRING_FIELD_H_
#define HASHIGO_BENCH_PAIRING_FIELD_H_

#define FIELD (&SET(_fp))
#define WORDS SIZE(FP_WORDS)
#define OUT   bench_out_c
#include "field_op.h"

#endif /* HASHIGO_BENCH_PAIRING_FIELD_H_ */
