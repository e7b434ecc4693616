/* SPDX-License-Identifier: Apache-2.0 */

/* One operation of Mbed TLS from bytes to bytes, chosen by PEER_*, GROUP_* and OP_*. */

#include <string.h>

#include <mbedtls/ecdh.h>
#include <mbedtls/ecdsa.h>

#include "bench.h"
#include "heap.h"
#include "inputs.h"

#ifdef PEER_EVEREST

#define KRML_VERIFIED_UINT128
#include <Hacl_Curve25519.h>

/* What mbedtls_x25519_calc_secret() does, less the context. */
void bench_run(void)
{
	uint8_t private_key[sizeof(bench_in_private)], public_key[sizeof(bench_in_public)];

	memcpy(private_key, SIZED(bench_in_private));
	memcpy(public_key, SIZED(bench_in_public));
	Hacl_Curve25519_crypto_scalarmult(BENCH_OUT, private_key, public_key);
}

#else

#if defined(GROUP_P224)
#define CURVE MBEDTLS_ECP_DP_SECP224R1
#elif defined(GROUP_P256)
#define CURVE MBEDTLS_ECP_DP_SECP256R1
#else
#define CURVE MBEDTLS_ECP_DP_CURVE25519
#endif

#define CHECK(call) (bench_status |= (call))

/* Zeros are what their init functions would write. */
static mbedtls_ecp_group group;
static mbedtls_ecp_point point;
static mbedtls_mpi scalar, r;
#ifndef OP_ECDH
static mbedtls_mpi s;
#endif

/* For its blinding. It costs next to nothing, where a real source would not. */
static int cheap_random(void *context, unsigned char *out, size_t len)
{
	static uint32_t state;

	(void)context;
	for (size_t i = 0; i < len; i++) {
		state = state * 1664525 + 1013904223;
		out[i] = state >> 24;
	}
	return 0;
}

void bench_setup(void)
{
	CHECK(mbedtls_ecp_group_load(&group, CURVE));
#ifndef OP_ECDH
	/* The first multiple of the generator leaves its table in the group, for later ones. */
	CHECK(mbedtls_mpi_lset(&scalar, 3));
	CHECK(mbedtls_ecp_mul(&group, &point, &scalar, &group.G, cheap_random, NULL));
#endif
	bench_heap.allocations = 0;
}

void bench_run(void)
{
#if defined(GROUP_X25519)
	uint8_t key[sizeof(bench_in_private)];

	/* It refuses a scalar that the caller has not clamped. */
	memcpy(key, SIZED(bench_in_private));
	key[0] &= 0xf8;
	key[31] = (key[31] & 0x7f) | 0x40;
	CHECK(mbedtls_mpi_read_binary_le(&scalar, SIZED(key)));
	CHECK(mbedtls_ecp_point_read_binary(&group, &point, SIZED(bench_in_public)));
	CHECK(mbedtls_ecdh_compute_shared(&group, &r, &point, &scalar, cheap_random, NULL));
	CHECK(mbedtls_mpi_write_binary_le(&r, SIZED(BENCH_OUT)));
#elif defined(OP_ECDH)
	CHECK(mbedtls_mpi_read_binary(&scalar, SIZED(bench_in_private)));
	CHECK(mbedtls_ecp_point_read_binary(&group, &point, SIZED(bench_in_public)));
	CHECK(mbedtls_ecdh_compute_shared(&group, &r, &point, &scalar, cheap_random, NULL));
	CHECK(mbedtls_mpi_write_binary(&r, SIZED(BENCH_OUT)));
#elif defined(OP_SIGN)
	const size_t half = sizeof(BENCH_OUT) / 2;

	CHECK(mbedtls_mpi_read_binary(&scalar, SIZED(bench_in_private)));
	CHECK(mbedtls_ecdsa_sign_det_ext(&group, &r, &s, &scalar, SIZED(bench_in_digest),
					 MBEDTLS_MD_SHA256, cheap_random, NULL));
	CHECK(mbedtls_mpi_write_binary(&r, BENCH_OUT, half));
	CHECK(mbedtls_mpi_write_binary(&s, BENCH_OUT + half, half));
#else
	const size_t half = sizeof(bench_in_signature) / 2;

	CHECK(mbedtls_ecp_point_read_binary(&group, &point, SIZED(bench_in_public)));
	CHECK(mbedtls_mpi_read_binary(&r, bench_in_signature, half));
	CHECK(mbedtls_mpi_read_binary(&s, bench_in_signature + half, half));
	CHECK(mbedtls_ecdsa_verify(&group, SIZED(bench_in_digest), &point, &r, &s));
	BENCH_OUT[0] = bench_status == 0;
#endif
}

#endif
