/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A multiplication in a pairing's group. The file that includes this defines GROUP (G1, G2 or GT),
 * its descriptor G, IN_TARGET for GT, and PARTS if it wants the KSS18 paper's GLV.
 */

#ifndef HASHIGO_BENCH_PAIRING_MUL_H_
#define HASHIGO_BENCH_PAIRING_MUL_H_

#include <hashigo/ladder.h>

#ifdef IN_TARGET
#define ELEMENT bench_in_a
#define RESULT  bench_out_c
#else
#define ELEMENT bench_in_p
#define RESULT  bench_out_q
#endif

const uint8_t bench_in_k[] = INPUT(SCALAR);
const uint8_t ELEMENT[] = INPUT(GROUP);
uint8_t RESULT[sizeof(ELEMENT)];

static uint32_t r[SIZE(JOIN(, GROUP, _WORDS))], a[sizeof(r) / sizeof(r[0])];

void bench_setup(void)
{
	bench_status = hashigo_group_decode(G, a, SIZED(ELEMENT));
}

void bench_run(void)
{
	size_t len = sizeof(RESULT);

#ifdef PARTS
	bench_status |= hashigo_kss18_glv_var(G, r, a, SIZED(bench_in_k), PARTS);
#else
	bench_status |= hashigo_ladder_mul(G, r, a, SIZED(bench_in_k));
#endif
	bench_status |= hashigo_group_encode(G, RESULT, &len, r);
}

#endif /* HASHIGO_BENCH_PAIRING_MUL_H_ */
