/* SPDX-License-Identifier: Apache-2.0 */

/* IBE's extraction of a key, on any pairing. */

#ifndef HASHIGO_BENCH_IBE_EXTRACT_H_
#define HASHIGO_BENCH_IBE_EXTRACT_H_

const uint8_t bench_in_master[] = INPUT(SCALAR);
const uint8_t bench_in_identity[sizeof(INPUT(IDENTITY)) - 1] = INPUT(IDENTITY);
uint8_t bench_out_key[SIZE(IBE_KEY_BYTES)];

void bench_run(void)
{
	bench_status = hashigo_ibe_extract(&SET(_ibe), SIZED(bench_out_key), SIZED(bench_in_master),
					   SIZED(bench_in_identity));
}

#endif /* HASHIGO_BENCH_IBE_EXTRACT_H_ */
