/* SPDX-License-Identifier: Apache-2.0 */

/* IBE's encryption, on any pairing. */

#ifndef HASHIGO_BENCH_IBE_ENCRYPT_H_
#define HASHIGO_BENCH_IBE_ENCRYPT_H_

const uint8_t bench_in_public[] = INPUT(G2);
const uint8_t bench_in_identity[sizeof(INPUT(IDENTITY)) - 1] = INPUT(IDENTITY);
const uint8_t bench_in_message[] = INPUT(MESSAGE);
const uint8_t bench_in_random[] = INPUT(SIGMA);
uint8_t bench_out_ciphertext[sizeof((uint8_t[])INPUT(CIPHERTEXT))];

void bench_run(void)
{
	bench_status =
		hashigo_ibe_encrypt(&SET(_ibe), SIZED(bench_out_ciphertext), SIZED(bench_in_public),
				    SIZED(bench_in_identity), SIZED(bench_in_message), fixed_random,
				    (void *)bench_in_random);
}

#endif /* HASHIGO_BENCH_IBE_ENCRYPT_H_ */
