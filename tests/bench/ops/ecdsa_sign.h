/* SPDX-License-Identifier: Apache-2.0 */

/* Signing by ECDSA. */

#ifndef HASHIGO_BENCH_ECDSA_SIGN_H_
#define HASHIGO_BENCH_ECDSA_SIGN_H_

const uint8_t bench_in_private[] = INPUT(SCALAR);
const uint8_t bench_in_digest[] = INPUT(DIGEST);
uint8_t bench_out_signature[2 * sizeof(bench_in_private)];

void bench_run(void)
{
	bench_status = hashigo_ecdsa_sign(&SET(_signer), SIZED(bench_out_signature),
					  SIZED(bench_in_private), SIZED(bench_in_digest));
}

#endif /* HASHIGO_BENCH_ECDSA_SIGN_H_ */
