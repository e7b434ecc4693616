/* SPDX-License-Identifier: Apache-2.0 */

/* curve_ecdh.h where the field may use the coprocessor. */

#ifndef HASHIGO_BENCH_OEF_ECDH_H_
#define HASHIGO_BENCH_OEF_ECDH_H_

void bench_setup(void)
{
	prepare_cpu();
}

#include "curve_ecdh.h"

#endif /* HASHIGO_BENCH_OEF_ECDH_H_ */
