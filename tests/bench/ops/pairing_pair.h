/* SPDX-License-Identifier: Apache-2.0 */

/* A pairing. The file that includes this defines PAIR(e, r), which pairs p and q. */

#ifndef HASHIGO_BENCH_PAIRING_PAIR_H_
#define HASHIGO_BENCH_PAIRING_PAIR_H_

#include <hashigo/pairing.h>

const uint8_t bench_in_p[] = INPUT(G1);
const uint8_t bench_in_q[] = INPUT(G2);
uint8_t bench_out_e[SIZE(GT_BYTES)];

static uint32_t p[SIZE(G1_WORDS)], q[SIZE(G2_WORDS)];

/* On KSS18. */
#define IN_STEPS(e, r, lines, chain)                                                               \
	(bench_status |= hashigo_kss18_miller_loop(e, r, p, q, lines),                             \
	 bench_status |= hashigo_kss18_easy_part(e, r),                                            \
	 bench_status |= hashigo_kss18_hard_part(e, r, chain))

void bench_setup(void)
{
	bench_status |= hashigo_group_decode(&SET(_g1), p, SIZED(bench_in_p));
	bench_status |= hashigo_group_decode(&SET(_g2), q, SIZED(bench_in_q));
}

void bench_run(void)
{
	uint32_t r[SIZE(GT_WORDS)];
	size_t len = sizeof(bench_out_e);

	PAIR(&SET(), r);
	bench_status |= hashigo_group_encode(&SET(_gt), bench_out_e, &len, r);
}

#endif /* HASHIGO_BENCH_PAIRING_PAIR_H_ */
