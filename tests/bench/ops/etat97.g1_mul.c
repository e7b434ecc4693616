/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/ladder.h>

#include "etat97_inputs.h"

const uint8_t bench_in_k[] = ETAT97_SCALAR;
const uint8_t bench_in_p[] = ETAT97_G1;
uint8_t bench_out_q[HASHIGO_ETAT97_G1_BYTES];

static uint32_t p[HASHIGO_ETAT97_G1_WORDS];

void bench_setup(void)
{
	bench_status = hashigo_group_decode(&hashigo_etat97_g1, p, SIZED(bench_in_p));
}

void bench_run(void)
{
	uint32_t r[HASHIGO_ETAT97_G1_WORDS];
	size_t len = sizeof(bench_out_q);

	bench_status |= hashigo_ladder_mul(&hashigo_etat97_g1, r, p, SIZED(bench_in_k));
	bench_status |= hashigo_group_encode(&hashigo_etat97_g1, bench_out_q, &len, r);
}
