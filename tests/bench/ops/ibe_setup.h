/* SPDX-License-Identifier: Apache-2.0 */

/* IBE's set-up, on any pairing. */

#ifndef HASHIGO_BENCH_IBE_SETUP_H_
#define HASHIGO_BENCH_IBE_SETUP_H_

const uint8_t bench_in_random[] = INPUT(SCALAR);
uint8_t bench_out_public[SIZE(IBE_PUBLIC_KEY_BYTES)];

static uint8_t master_key[SIZE(IBE_MASTER_KEY_BYTES)];

void bench_run(void)
{
	bench_status = hashigo_ibe_setup(&SET(_ibe), SIZED(master_key), SIZED(bench_out_public),
					 fixed_random, (void *)bench_in_random);
}

#endif /* HASHIGO_BENCH_IBE_SETUP_H_ */
