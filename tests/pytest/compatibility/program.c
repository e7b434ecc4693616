/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Written against the release 97049bd, and never to be changed with the library. It prints the
 * status and the first bytes of each result. Its randomness is a DRBG with a fixed seed.
 */

#include <stdio.h>

#include <hashigo/bls12_381.h>
#include <hashigo/drbg.h>
#include <hashigo/ecdh.h>
#include <hashigo/etat97.h>
#include <hashigo/hec3.h>
#include <hashigo/hkdf.h>
#include <hashigo/kss18.h>
#include <hashigo/ladder.h>
#include <hashigo/oef.h>
#include <hashigo/p224.h>
#include <hashigo/p256.h>
#include <hashigo/x25519.h>

#define RANDOM hashigo_drbg_generate, &drbg

static const uint8_t text[64] = "a message, a digest, an identity, a tag or a seed, as required";
static struct hashigo_drbg drbg;
static uint8_t private_key[128], public_key[1024], out[2048], more[2048];
static uint32_t element[HASHIGO_KSS18_GT_WORDS];

static void show(const char *what, int status, const uint8_t *result)
{
	printf("%s: %d ", what, status);
	for (size_t i = 0; i < 16; i++) {
		printf("%02x", result[i]);
	}
	puts("");
}

static void show_element(const char *what, int status, const struct hashigo_group *g)
{
	size_t len = sizeof(out);

	show(what, status != 0 ? status : hashigo_group_encode(g, out, &len, element), out);
}

static void ecdh(const struct hashigo_group *g)
{
	const size_t n = hashigo_group_scalar_bytes(g), point = hashigo_group_bytes(g);

	show("ecdh_keygen", hashigo_ecdh_keygen(g, private_key, n, public_key, point, RANDOM),
	     public_key);
	show("ecdh", hashigo_ecdh(g, out, point / 2, private_key, n, public_key, point), out);
	public_key[point - 1] ^= 1;
	show("ecdh, bad key", hashigo_ecdh(g, out, point / 2, private_key, n, public_key, point),
	     out);
}

static void ecdsa(const struct hashigo_ecdsa_signer *signer,
		  const struct hashigo_ecdsa_verifier *verifier, size_t n)
{
	show("ecdsa_keygen",
	     hashigo_ecdsa_keygen(signer, private_key, n, public_key, 2 * n + 1, RANDOM),
	     public_key);
	for (size_t len = 32; len <= 64; len += 16) {
		size_t der_len = sizeof(more);

		show("ecdsa_sign",
		     hashigo_ecdsa_sign(signer, out, 2 * n, private_key, n, text, len), out);
		show("ecdsa_verify",
		     hashigo_ecdsa_verify(verifier, public_key, 2 * n + 1, text, len, out, 2 * n),
		     out + n);
		show("ecdsa_to_der", hashigo_ecdsa_to_der(more, &der_len, out, 2 * n), more);
	}
	show("ecdsa_sign_hedged",
	     hashigo_ecdsa_sign_hedged(signer, out, 2 * n, private_key, n, text, 32, RANDOM), out);
}

static void ladders(const struct hashigo_group *g)
{
	const struct hashigo_ladder *const chosen[] = {
		&hashigo_ladder_window, &hashigo_ladder_coz, &hashigo_ladder_double_add,
		&hashigo_ladder_joye_lr4_a, &hashigo_ladder_kito_miyaji_aj};
	const struct hashigo_hardening hardening = {HASHIGO_ALL_MEASURES, RANDOM};
	const size_t n = hashigo_group_scalar_bytes(g);

	for (size_t i = 0; i < sizeof(chosen) / sizeof(chosen[0]); i++) {
		show_element("generator", hashigo_curve_generator(g, element), g);
		show_element("ladder_run",
			     hashigo_ladder_run(chosen[i], g, element, element, text, n), g);
		show_element("ladder_mul_var", hashigo_ladder_mul_var(g, element, element, text, n),
			     g);
		show_element("ladder_run_hardened",
			     hashigo_ladder_run_hardened(chosen[i], g, element, element, text, n,
							 &hardening),
			     g);
	}
}

static void field(const struct hashigo_field *f)
{
	const size_t len = hashigo_field_bytes(f);
	int status = hashigo_field_decode(f, element, text, len);

	hashigo_field_sqr(f, element, element);
	status |= hashigo_field_inv(f, element, element);
	status |= hashigo_field_encode(f, out, len, element);
	show("field", status, out);
}

static void pairing(const struct hashigo_pairing *e, const struct hashigo_bls_suite *bls,
		    const struct hashigo_ibe_suite *ibe, size_t ciphertext_len)
{
	const struct hashigo_group *g1 = hashigo_pairing_g1(e), *g2 = hashigo_pairing_g2(e);
	const size_t n = hashigo_group_scalar_bytes(g1);
	const size_t small = hashigo_group_bytes(g1), large = hashigo_group_bytes(g2);
	uint8_t message[32];
	size_t message_len = sizeof(message);

	show_element("hash_to_g1", hashigo_pairing_hash_to_g1(e, element, text, 9, text, 20), g1);
	show_element("hash_to_g2", hashigo_pairing_hash_to_g2(e, element, text, 9, text, 20), g2);
	show_element("hash_to_g1, long tag",
		     hashigo_pairing_hash_to_g1(e, element, text, 9, public_key + 724, 300), g1);

	show("bls_derive_key", hashigo_bls_derive_key(bls, private_key, n, text, 32, text, 5),
	     private_key);
	show("bls_public_key", hashigo_bls_public_key(bls, public_key, large, private_key, n),
	     public_key);
	show("bls_sign", hashigo_bls_sign(bls, out, small, private_key, n, text, 9), out);
	show("bls_verify", hashigo_bls_verify(bls, public_key, large, text, 9, out, small), out);

	show("ibe_setup", hashigo_ibe_setup(ibe, private_key, n, public_key, large, RANDOM),
	     public_key);
	show("ibe_extract", hashigo_ibe_extract(ibe, more, small, private_key, n, text, 9), more);
	show("ibe_encrypt",
	     hashigo_ibe_encrypt(ibe, out, ciphertext_len, public_key, large, text, 9, text, 32,
				 RANDOM),
	     out + ciphertext_len - 16);
	show("ibe_decrypt",
	     hashigo_ibe_decrypt(ibe, message, &message_len, more, small, out, ciphertext_len),
	     message);
}

int main(void)
{
	const struct hashigo_group *const groups[] = {&hashigo_p224, &hashigo_p256, &hashigo_hec3,
						      &hashigo_oef14, &hashigo_oef61};

	show("drbg_start", hashigo_drbg_start(&drbg, text, 32, text + 32, 16), out);
	show("hkdf", hashigo_hkdf(out, 42, text, 22, text, 13, text, 10), out);
	show("x25519_keygen", hashigo_x25519_keygen(private_key, 32, public_key, 32, RANDOM),
	     public_key);
	show("x25519", hashigo_x25519(out, 32, private_key, 32, public_key, 32), out);
	for (size_t i = 0; i < sizeof(groups) / sizeof(groups[0]); i++) {
		ecdh(groups[i]);
	}
	ladders(&hashigo_p256);
	ladders(&hashigo_oef29);
	field(&hashigo_p224_field);
	field(&hashigo_p256_field);
	ecdsa(&hashigo_p224_signer, &hashigo_p224_verifier, HASHIGO_P224_SCALAR_BYTES);
	ecdsa(&hashigo_p256_signer, &hashigo_p256_verifier, HASHIGO_P256_SCALAR_BYTES);
	pairing(&hashigo_bls12_381, &hashigo_bls12_381_bls, &hashigo_bls12_381_ibe,
		HASHIGO_BLS12_381_IBE_CIPHERTEXT_BYTES(32));
	pairing(&hashigo_kss18_ii2, &hashigo_kss18_ii2_bls, &hashigo_kss18_ii2_ibe,
		HASHIGO_KSS18_IBE_OVERHEAD_BYTES + 32);
	pairing(&hashigo_etat97, &hashigo_etat97_bls, &hashigo_etat97_ibe,
		HASHIGO_ETAT97_IBE_OVERHEAD_BYTES + 32);
	return 0;
}
