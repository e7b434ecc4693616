/* SPDX-License-Identifier: Apache-2.0 */

/* Prints the most cycles that pass without a call of the hook, in each kind of long operation. */

#include <stdio.h>

#include <hashigo/bls12_381.h>
#include <hashigo/chacha20_poly1305.h>
#include <hashigo/ecdh.h>
#include <hashigo/etat97.h>
#include <hashigo/kss18.h>
#include <hashigo/ladder.h>
#include <hashigo/msm.h>
#include <hashigo/p224.h>
#include <hashigo/p256.h>
#include <hashigo/p384.h>
#include <hashigo/scalar.h>
#include <hashigo/x25519.h>
#include <hashigo/yield.h>

#define SIZED(array) array, sizeof(array)

#define DWT_CYCCNT (*(volatile uint32_t *)0xE0001004) /* so this is for Cortex-M3 alone */

static uint32_t last_call, longest_gap;

void hashigo_yield(void)
{
	uint32_t now = DWT_CYCCNT;

	if (now - last_call > longest_gap) {
		longest_gap = now - last_call;
	}
	last_call = now;
}

static int ecdh(void)
{
	uint8_t secret[HASHIGO_P224_SCALAR_BYTES], point[HASHIGO_P224_COMPRESSED_BYTES];
	uint8_t shared[HASHIGO_P224_FIELD_BYTES];

	return hashigo_ecdh_keygen(&hashigo_p224, SIZED(secret), SIZED(point), hashigo_entropy,
				   NULL) ||
	       hashigo_ecdh(&hashigo_p224, SIZED(shared), SIZED(secret), SIZED(point));
}

static int curves(void)
{
	uint8_t secret[HASHIGO_P256_SCALAR_BYTES], point[HASHIGO_P256_COMPRESSED_BYTES];
	uint8_t signature[HASHIGO_P256_SIGNATURE_BYTES], digest[32] = {1};
	const struct hashigo_ecdsa_signer *signer = &hashigo_p256_signer;

	return hashigo_ecdsa_keygen(signer, SIZED(secret), SIZED(point), hashigo_entropy, NULL) ||
	       hashigo_ecdsa_sign(signer, SIZED(signature), SIZED(secret), SIZED(digest)) ||
	       hashigo_ecdsa_verify(&hashigo_p256_verifier, SIZED(point), SIZED(digest),
				    SIZED(signature)) ||
	       hashigo_ecdh(&hashigo_p256, SIZED(digest), SIZED(secret), SIZED(point)) ||
	       hashigo_x25519_public_key(SIZED(digest), SIZED(secret));
}

static int p384(void)
{
	uint8_t secret[HASHIGO_P384_SCALAR_BYTES], point[HASHIGO_P384_COMPRESSED_BYTES];
	uint8_t signature[HASHIGO_P384_SIGNATURE_BYTES], digest[48] = {1};
	const struct hashigo_ecdsa_signer *signer = &hashigo_p384_signer;

	return hashigo_ecdsa_keygen(signer, SIZED(secret), SIZED(point), hashigo_entropy, NULL) ||
	       hashigo_ecdsa_sign(signer, SIZED(signature), SIZED(secret), SIZED(digest)) ||
	       hashigo_ecdsa_verify(&hashigo_p384_verifier, SIZED(point), SIZED(digest),
				    SIZED(signature)) ||
	       hashigo_ecdh(&hashigo_p384, SIZED(digest), SIZED(secret), SIZED(point));
}

/* Decryption has no part that encryption lacks, but for the check of a point in G1. */
static int ibe(void)
{
	static uint8_t name[2000], message[32];
	static uint8_t master[HASHIGO_KSS18_IBE_MASTER_KEY_BYTES], key[HASHIGO_KSS18_IBE_KEY_BYTES];
	static uint8_t public_key[HASHIGO_KSS18_IBE_PUBLIC_KEY_BYTES];
	static uint8_t ciphertext[HASHIGO_KSS18_IBE_OVERHEAD_BYTES + sizeof(message)];
	static uint32_t point[HASHIGO_KSS18_G1_WORDS];
	const struct hashigo_ibe_suite *suite = &hashigo_kss18_ii2_ibe;

	return hashigo_ibe_setup(suite, SIZED(master), SIZED(public_key), hashigo_entropy, NULL) ||
	       hashigo_ibe_extract(suite, SIZED(key), SIZED(master), SIZED(name)) ||
	       hashigo_ibe_encrypt(suite, SIZED(ciphertext), SIZED(public_key), SIZED(name),
				   SIZED(message), hashigo_entropy, NULL) ||
	       hashigo_group_decode(&hashigo_kss18_ii2_g1, point, SIZED(key));
}

static int gt(void)
{
	static uint8_t k[HASHIGO_KSS18_SCALAR_BYTES], encoded[HASHIGO_KSS18_GT_BYTES];
	static uint32_t element[HASHIGO_KSS18_GT_WORDS];
	const struct hashigo_group *g = &hashigo_kss18_ii2_gt;
	size_t len = sizeof(encoded);

	hashigo_group_identity(g, element);
	return hashigo_ladder_mul(g, element, element, SIZED(k)) ||
	       hashigo_group_encode(g, encoded, &len, element) ||
	       hashigo_group_decode(g, element, encoded, len);
}

static int etat97(void)
{
	static uint8_t k[HASHIGO_ETAT97_SCALAR_BYTES] = {0x5b}, encoded[HASHIGO_ETAT97_GT_BYTES];
	static uint32_t p[HASHIGO_ETAT97_G1_WORDS], e[HASHIGO_ETAT97_GT_WORDS];
	size_t len = sizeof(encoded);

	if (hashigo_pairing_hash_to_g1(&hashigo_etat97, p, SIZED(k), SIZED(k)) ||
	    hashigo_ladder_mul(&hashigo_etat97_g1, p, p, SIZED(k))) {
		return 1;
	}
	hashigo_pairing(&hashigo_etat97, e, p, p);
	return hashigo_ladder_mul(&hashigo_etat97_gt, e, e, SIZED(k)) ||
	       hashigo_group_encode(&hashigo_etat97_gt, encoded, &len, e) ||
	       hashigo_group_decode(&hashigo_etat97_gt, e, encoded, len);
}

static int bls12_381(void)
{
	static uint8_t name[2000], message[32];
	static uint8_t secret[HASHIGO_BLS12_381_SCALAR_BYTES];
	static uint8_t in_g1[HASHIGO_BLS12_381_G1_BYTES], in_g2[HASHIGO_BLS12_381_G2_BYTES];
	static uint8_t ciphertext[HASHIGO_BLS12_381_IBE_CIPHERTEXT_BYTES(sizeof(message))];
	static uint32_t element[HASHIGO_BLS12_381_GT_WORDS];
	const struct hashigo_ibe_suite *ibe = &hashigo_bls12_381_ibe;
	const struct hashigo_bls_suite *bls = &hashigo_bls12_381_bls_g2;
	size_t len = sizeof(message);

	hashigo_group_identity(&hashigo_bls12_381_gt, element);
	return hashigo_ibe_setup(ibe, SIZED(secret), SIZED(in_g2), hashigo_entropy, NULL) ||
	       hashigo_ibe_extract(ibe, SIZED(in_g1), SIZED(secret), SIZED(name)) ||
	       hashigo_ibe_encrypt(ibe, SIZED(ciphertext), SIZED(in_g2), SIZED(name),
				   SIZED(message), hashigo_entropy, NULL) ||
	       hashigo_ibe_decrypt(ibe, message, &len, SIZED(in_g1), SIZED(ciphertext)) ||
	       hashigo_bls_derive_key(bls, SIZED(secret), SIZED(name), SIZED(name)) ||
	       hashigo_bls_public_key(bls, SIZED(in_g1), SIZED(secret)) ||
	       hashigo_bls_sign(bls, SIZED(in_g2), SIZED(secret), SIZED(name)) ||
	       hashigo_bls_verify(bls, SIZED(in_g1), SIZED(name), SIZED(in_g2)) ||
	       hashigo_ladder_mul(&hashigo_bls12_381_gt, element, element, SIZED(secret));
}

/* The largest order, and P-224's slow square root. */
static int protocol(void)
{
	uint8_t wide[2 * HASHIGO_KSS18_SCALAR_BYTES] = {0x5b}, k[sizeof(wide) / 2];
	uint32_t p[HASHIGO_P384_POINT_WORDS];
	uint32_t work[HASHIGO_MSM_WORDS(HASHIGO_P384_POINT_WORDS, 2)];
	const struct hashigo_group *g = &hashigo_kss18_ii2_g1;
	const struct hashigo_msm_term term = {p, k, HASHIGO_P384_SCALAR_BYTES};
	const struct hashigo_msm_term terms[] = {term, term};

	return hashigo_scalar_reduce(g, SIZED(k), SIZED(wide)) ||
	       hashigo_scalar_hash(g, SIZED(k), SIZED(wide), SIZED(wide)) ||
	       hashigo_scalar_inv(g, SIZED(k), SIZED(k)) ||
	       hashigo_scalar_mul(g, SIZED(k), SIZED(k), SIZED(k)) ||
	       hashigo_hash_to_curve(&hashigo_p224_hasher, p, SIZED(k), SIZED(k)) ||
	       hashigo_hash_to_curve(&hashigo_p384_hasher, p, SIZED(k), SIZED(k)) ||
	       hashigo_msm(&hashigo_p384, p, terms, 2, work, sizeof(work) / sizeof(*work)) ||
	       hashigo_msm_var(&hashigo_p384, p, terms, 2, work, sizeof(work) / sizeof(*work));
}

static int compressed(void)
{
	uint8_t encoded[HASHIGO_KSS18_COMPRESSED_G2_BYTES] = {0};
	uint32_t q[HASHIGO_KSS18_G2_WORDS];
	const struct hashigo_group *g = &hashigo_kss18_ii2_compressed_g2;
	size_t len = sizeof(encoded);

	return hashigo_pairing_hash_to_g2(&hashigo_kss18_ii2, q, SIZED(encoded), SIZED(encoded)) ||
	       hashigo_group_encode(g, encoded, &len, q) ||
	       hashigo_group_decode(g, q, encoded, len);
}

/* In place at an offset, so that the message is moved too. */
static int cipher(void)
{
	static uint8_t key[32], nonce[12], text[12000];
	const size_t len = sizeof(text) - 17;

	return hashigo_chacha20_poly1305_seal(text + 1, len + 16, SIZED(key), SIZED(nonce), NULL, 0,
					      text, len) ||
	       hashigo_chacha20_poly1305_open(text, len, SIZED(key), SIZED(nonce), NULL, 0,
					      text + 1, len + 16);
}

static int watch(const char *name, int (*operation)(void))
{
	longest_gap = 0;
	last_call = DWT_CYCCNT;

	int failed = operation();

	hashigo_yield();
	printf("%s %u\n", name, (unsigned int)longest_gap);
	return failed;
}

int main(void)
{
	if (watch("ecdh", ecdh) || watch("curves", curves) || watch("p384", p384) ||
	    watch("ibe", ibe) || watch("gt", gt) || watch("etat97", etat97) ||
	    watch("bls12-381", bls12_381) || watch("cipher", cipher) ||
	    watch("protocol", protocol) || watch("compressed", compressed)) {
		return 1;
	}
	puts("done");
	return 0;
}
