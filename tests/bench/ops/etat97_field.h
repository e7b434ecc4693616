/* SPDX-License-Identifier: Apache-2.0 */

/* field_op.h in GF(3^97), or in a variant of it that FIELD names. */

#ifndef HASHIGO_BENCH_ETAT97_FIELD_H_
#define HASHIGO_BENCH_ETAT97_FIELD_H_

#ifndef FIELD
#define FIELD (&SET(_fq))
#endif

#define WORDS SIZE(FQ_WORDS)
#define OUT   bench_out_c
#include "field_op.h"

#endif /* HASHIGO_BENCH_ETAT97_FIELD_H_ */
