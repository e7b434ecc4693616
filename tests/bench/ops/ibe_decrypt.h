/* SPDX-License-Identifier: Apache-2.0 */

/* IBE's decryption, on any pairing. */

#ifndef HASHIGO_BENCH_IBE_DECRYPT_H_
#define HASHIGO_BENCH_IBE_DECRYPT_H_

const uint8_t bench_in_key[] = INPUT(G1);
const uint8_t bench_in_ciphertext[] = INPUT(CIPHERTEXT);
uint8_t bench_out_message[HASHIGO_IBE_MESSAGE_MAX_BYTES];

void bench_run(void)
{
	size_t len = sizeof(bench_out_message);

	bench_status = hashigo_ibe_decrypt(&SET(_ibe), bench_out_message, &len, SIZED(bench_in_key),
					   SIZED(bench_in_ciphertext));
}

#endif /* HASHIGO_BENCH_IBE_DECRYPT_H_ */
