/* SPDX-License-Identifier: Apache-2.0 */

/* Calls each scheme on variables that a test fills, so that no optimiser knows the inputs. */

#include <hashigo/bls.h>
#include <hashigo/bls12_381.h>
#include <hashigo/drbg.h>
#include <hashigo/ecdh.h>
#include <hashigo/hkdf.h>
#include <hashigo/ibe.h>
#include <hashigo/kss18.h>
#include <hashigo/p224.h>
#include <hashigo/p256.h>
#include <hashigo/x25519.h>

#define KEPT        __attribute__((used))
#define PROBE(name) KEPT __attribute__((section(".text.probe"))) int probe_##name(void)

KEPT uint8_t probe_secret[256], probe_public[1024], probe_output[1024];

static int secret_as_random(void *context, uint8_t *out, size_t len)
{
	(void)context;
	for (size_t i = 0; i < len; i++) {
		out[i] = probe_secret[i % sizeof(probe_secret)];
	}
	return 0;
}

static const struct hashigo_hardening all = {HASHIGO_ALL_MEASURES, secret_as_random, NULL};

#define NIST_PROBES(name, n)                                                                       \
	PROBE(name##_ecdh)                                                                         \
	{                                                                                          \
		return hashigo_ecdh(&hashigo_##name, probe_output, n, probe_secret, n,             \
				    probe_public, 2 * (n) + 1);                                    \
	}                                                                                          \
	PROBE(name##_hardened)                                                                     \
	{                                                                                          \
		return hashigo_ecdh_hardened(&hashigo_##name, probe_output, n, probe_secret, n,    \
					     probe_public, 2 * (n) + 1, &all);                     \
	}                                                                                          \
	PROBE(name##_keygen)                                                                       \
	{                                                                                          \
		return hashigo_ecdh_keygen(&hashigo_##name, &probe_output[128], n, probe_output,   \
					   2 * (n) + 1, secret_as_random, NULL);                   \
	}                                                                                          \
	PROBE(name##_sign)                                                                         \
	{                                                                                          \
		return hashigo_ecdsa_sign(&hashigo_##name##_signer, probe_output, (n) + (n),       \
					  probe_secret, n, probe_public, 32);                      \
	}

NIST_PROBES(p224, 28)
NIST_PROBES(p256, 32)

PROBE(x25519_ecdh)
{
	return hashigo_x25519(probe_output, 32, probe_secret, 32, probe_public, 32);
}

PROBE(hkdf)
{
	return hashigo_hkdf(probe_output, 32, probe_secret, 32, NULL, 0, NULL, 0);
}

PROBE(drbg)
{
	static struct hashigo_drbg drbg;
	int status = hashigo_drbg_start(&drbg, probe_secret, 32, NULL, 0);

	return status != 0 ? status : hashigo_drbg_generate(&drbg, probe_output, 32);
}

#define PAIRING_PROBES(name, NAME, ciphertext_len)                                                 \
	PROBE(name##_sign)                                                                         \
	{                                                                                          \
		return hashigo_bls_sign(&hashigo_##name##_bls, probe_output, NAME##_G1_BYTES,      \
					probe_secret, NAME##_SCALAR_BYTES, probe_public, 16);      \
	}                                                                                          \
	PROBE(name##_setup)                                                                        \
	{                                                                                          \
		return hashigo_ibe_setup(&hashigo_##name##_ibe, &probe_output[512],                \
					 NAME##_SCALAR_BYTES, probe_output, NAME##_G2_BYTES,       \
					 secret_as_random, NULL);                                  \
	}                                                                                          \
	PROBE(name##_encrypt)                                                                      \
	{                                                                                          \
		return hashigo_ibe_encrypt(&hashigo_##name##_ibe, probe_output, ciphertext_len,    \
					   probe_public, NAME##_G2_BYTES, probe_public, 16,        \
					   probe_secret, 16, secret_as_random, NULL);              \
	}

PAIRING_PROBES(bls12_381, HASHIGO_BLS12_381, HASHIGO_BLS12_381_IBE_CIPHERTEXT_BYTES(16))
PAIRING_PROBES(kss18_ii2, HASHIGO_KSS18, HASHIGO_KSS18_IBE_OVERHEAD_BYTES + 16)
