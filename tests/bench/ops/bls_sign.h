/* SPDX-License-Identifier: Apache-2.0 */

/* Signing by BLS, in G1, on any pairing. */

#ifndef HASHIGO_BENCH_BLS_SIGN_H_
#define HASHIGO_BENCH_BLS_SIGN_H_

const uint8_t bench_in_private[] = INPUT(SCALAR);
const uint8_t bench_in_message[] = INPUT(MESSAGE);
uint8_t bench_out_signature[SIZE(BLS_SIGNATURE_BYTES)];

void bench_run(void)
{
	bench_status = hashigo_bls_sign(&SET(_bls), SIZED(bench_out_signature),
					SIZED(bench_in_private), SIZED(bench_in_message));
}

#endif /* HASHIGO_BENCH_BLS_SIGN_H_ */
