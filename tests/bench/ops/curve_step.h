/* SPDX-License-Identifier: Apache-2.0 */

/*
 * One formula on a curve. The file that includes this defines STEP(formulas, g), which works on r
 * and q, AFFINE_RESULT if that leaves r affine, and a GROUP if it is not the set's own. A Z of 1
 * costs as much as any other.
 */

#ifndef HASHIGO_BENCH_CURVE_STEP_H_
#define HASHIGO_BENCH_CURVE_STEP_H_

#include <hashigo/formulas.h>

#include "common.h"

#ifndef GROUP
#define GROUP (&SET())
#endif

const uint8_t bench_in_p[] = INPUT(POINT);
uint8_t bench_out_r[SIZE(POINT_BYTES)];
uint32_t bench_result[SIZE(POINT_WORDS)];

static uint32_t *const r = bench_result;
static uint32_t q[SIZE(POINT_WORDS)]; /* the generator */
static const struct hashigo_formulas *fast;
uint32_t spare[SIZE(POINT_WORDS)];

void bench_setup(void)
{
	prepare_cpu();
	fast = hashigo_fast_formulas(GROUP);
	bench_status |= hashigo_group_decode(GROUP, r, SIZED(bench_in_p));
	bench_status |= hashigo_curve_generator(GROUP, q);
}

void bench_run(void)
{
	STEP(fast, GROUP);
}

void bench_finish(void)
{
	size_t len = sizeof(bench_out_r);

#ifdef AFFINE_RESULT
	hashigo_from_affine(GROUP, r, r);
#endif
	bench_status |= hashigo_group_encode(GROUP, bench_out_r, &len, r);
}

#endif /* HASHIGO_BENCH_CURVE_STEP_H_ */
