/* SPDX-License-Identifier: Apache-2.0 */

/* ECDH. */

#ifndef HASHIGO_BENCH_CURVE_ECDH_H_
#define HASHIGO_BENCH_CURVE_ECDH_H_

#include <hashigo/ecdh.h>

const uint8_t bench_in_private[] = INPUT(SCALAR);
const uint8_t bench_in_public[] = INPUT(POINT);
uint8_t bench_out_shared[SIZE(FIELD_BYTES)];

void bench_run(void)
{
	bench_status = hashigo_ecdh(&SET(), SIZED(bench_out_shared), SIZED(bench_in_private),
				    SIZED(bench_in_public));
}

#endif /* HASHIGO_BENCH_CURVE_ECDH_H_ */
