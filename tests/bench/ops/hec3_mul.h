/* SPDX-License-Identifier: Apache-2.0 */

/* curve_mul.h on divisors. */

#ifndef HASHIGO_BENCH_HEC3_MUL_H_
#define HASHIGO_BENCH_HEC3_MUL_H_

#define ELEMENT INPUT(DIVISOR)
#define WORDS   SIZE(ELEMENT_WORDS)
#include "curve_mul.h"

#endif /* HASHIGO_BENCH_HEC3_MUL_H_ */
