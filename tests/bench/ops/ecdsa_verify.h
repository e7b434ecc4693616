/* SPDX-License-Identifier: Apache-2.0 */

/* Verifying by ECDSA. */

#ifndef HASHIGO_BENCH_ECDSA_VERIFY_H_
#define HASHIGO_BENCH_ECDSA_VERIFY_H_

const uint8_t bench_in_public[] = INPUT(SIGNING_POINT);
const uint8_t bench_in_digest[] = INPUT(DIGEST);
const uint8_t bench_in_signature[] = INPUT(SIGNATURE);
uint8_t bench_out_valid[1];

void bench_run(void)
{
	bench_status = hashigo_ecdsa_verify(&SET(_verifier), SIZED(bench_in_public),
					    SIZED(bench_in_digest), SIZED(bench_in_signature));
	bench_out_valid[0] = bench_status == 0;
}

#endif /* HASHIGO_BENCH_ECDSA_VERIFY_H_ */
