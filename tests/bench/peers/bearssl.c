/* SPDX-License-Identifier: Apache-2.0 */

/* One operation of BearSSL from bytes to bytes, chosen by PEER_*, GROUP_* and OP_*. */

#include <string.h>

#include <bearssl.h>

#include "bench.h"
#include "inputs.h"

#ifdef PEER_M15
#define P256     (&br_ec_p256_m15)
#define X25519   (&br_ec_c25519_m15)
#define ECDSA(f) br_ecdsa_i15_##f
#else
#define P256     (&br_ec_p256_m31)
#define X25519   (&br_ec_c25519_m31)
#define ECDSA(f) br_ecdsa_i31_##f
#endif

void bench_run(void)
{
#if defined(GROUP_X25519)
	memcpy(BENCH_OUT, SIZED(bench_in_public));
	bench_status = !X25519->mul(SIZED(BENCH_OUT), SIZED(bench_in_private), BR_EC_curve25519);
#elif defined(OP_ECDH)
	uint8_t point[sizeof(bench_in_public)];

	memcpy(point, SIZED(bench_in_public));
	bench_status = !P256->mul(SIZED(point), SIZED(bench_in_private), BR_EC_secp256r1);
	memcpy(BENCH_OUT, point + 1, sizeof(BENCH_OUT));
#elif defined(OP_SIGN)
	const br_ec_private_key key = {BR_EC_secp256r1, (uint8_t *)SIZED(bench_in_private)};

	bench_status = ECDSA(sign_raw)(P256, &br_sha256_vtable, bench_in_digest, &key, BENCH_OUT) !=
		       sizeof(BENCH_OUT);
#else
	const br_ec_public_key key = {BR_EC_secp256r1, (uint8_t *)SIZED(bench_in_public)};

	BENCH_OUT[0] =
		ECDSA(vrfy_raw)(P256, SIZED(bench_in_digest), &key, SIZED(bench_in_signature));
#endif
}
