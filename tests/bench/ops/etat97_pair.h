/* SPDX-License-Identifier: Apache-2.0 */

/* A pairing over GF(3^97). The file that includes this defines PAIR(r, p, q). */

#include "etat97_inputs.h"

const uint8_t bench_in_p[] = ETAT97_G1;
const uint8_t bench_in_q[] = ETAT97_G2;
uint8_t bench_out_e[HASHIGO_ETAT97_GT_BYTES];

static uint32_t p[HASHIGO_ETAT97_G1_WORDS], q[HASHIGO_ETAT97_G1_WORDS];

void bench_setup(void)
{
	bench_status |= hashigo_group_decode(&hashigo_etat97_g1, p, SIZED(bench_in_p));
	bench_status |= hashigo_group_decode(&hashigo_etat97_g1, q, SIZED(bench_in_q));
}

void bench_run(void)
{
	uint32_t e[HASHIGO_ETAT97_GT_WORDS];

	PAIR(e, p, q);
	/* By coefficients: the descriptor of Fq6 would link an inverse that nothing here uses. */
	for (size_t i = 0; i < 6; i++) {
		bench_status |= hashigo_field_encode(
			&hashigo_etat97_fq, bench_out_e + i * HASHIGO_ETAT97_FQ_BYTES,
			HASHIGO_ETAT97_FQ_BYTES, e + i * HASHIGO_ETAT97_FQ_WORDS);
	}
}
