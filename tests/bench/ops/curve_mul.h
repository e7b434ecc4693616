/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A multiplication on a curve. The file that includes this defines MULTIPLY(g, r, a, k, k_len), a
 * GROUP if it is not the set's own, and an ELEMENT and its WORDS if that is no point.
 */

#ifndef HASHIGO_BENCH_CURVE_MUL_H_
#define HASHIGO_BENCH_CURVE_MUL_H_

#include <hashigo/ladder.h>

#include "common.h"

#ifndef GROUP
#define GROUP (&SET())
#endif

#ifndef ELEMENT
#define ELEMENT INPUT(POINT)
#define WORDS   SIZE(POINT_WORDS)
#endif

const uint8_t bench_in_k[] = INPUT(SCALAR);
const uint8_t bench_in_p[] = ELEMENT;
uint8_t bench_out_r[sizeof(bench_in_p)];

static uint32_t p[WORDS], r[WORDS];

void bench_setup(void)
{
	prepare_cpu();
	bench_status = hashigo_group_decode(GROUP, p, SIZED(bench_in_p));
}

void bench_run(void)
{
	size_t len = sizeof(bench_out_r);

	bench_status |= MULTIPLY(GROUP, r, p, SIZED(bench_in_k));
	bench_status |= hashigo_group_encode(GROUP, bench_out_r, &len, r);
}

#endif /* HASHIGO_BENCH_CURVE_MUL_H_ */
