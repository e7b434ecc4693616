/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include <hashigo/drbg.h>
#include <hashigo/ecdh.h>
#include <hashigo/hkdf.h>
#include <hashigo/p224.h>
#include <hashigo/p256.h>
#include <hashigo/x25519.h>

#include "check.h"

static void assert_hex(const uint8_t *bytes, size_t len, const char *expected)
{
	char text[2 * len + 1];

	bin2hex(bytes, len, SIZED(text));
	zassert_str_equal(text, expected);
}

ZTEST(scheme, test_ecdh)
{
	zassert_true(ecdh_is_right());
}

ZTEST(scheme, test_ecdh_refuses_a_point_off_the_curve)
{
	const struct known *known = ecdh_case();
	uint8_t peer_key[HASHIGO_P224_POINT_BYTES], shared[HASHIGO_P224_FIELD_BYTES] = {1};

	memcpy(peer_key, known->out.data, sizeof(peer_key));
	peer_key[sizeof(peer_key) - 1] ^= 1;
	zassert_equal(hashigo_ecdh(&hashigo_p224, SIZED(shared), known->in[0].data,
				   known->in[0].len, SIZED(peer_key)),
		      HASHIGO_ERR_CURVE);
	zassert_equal(shared[0], 0);
}

ZTEST(scheme, test_keys_are_fresh_or_refused)
{
	uint8_t first[HASHIGO_P224_SCALAR_BYTES], second[HASHIGO_P224_SCALAR_BYTES];
	uint8_t public_key[HASHIGO_P224_POINT_BYTES];
	int expected = DT_HAS_CHOSEN(zephyr_entropy) ? 0 : HASHIGO_ERR_RANDOM;

	zassert_equal(hashigo_ecdh_keygen(&hashigo_p224, SIZED(first), SIZED(public_key),
					  hashigo_entropy, NULL),
		      expected);
	zassert_equal(hashigo_entropy(NULL, SIZED(second)), expected);
	zassert_equal(memcmp(first, second, sizeof(first)) != 0, expected == 0);
}

static void from_hex(uint8_t *bytes, size_t len, const char *text)
{
	zassert_equal(hex2bin(text, strlen(text), bytes, len), len);
}

/* RFC 6979, A.2.5, on the SHA-256 of "sample". */
ZTEST(scheme, test_ecdsa)
{
	uint8_t key[HASHIGO_P256_SCALAR_BYTES], public_key[HASHIGO_P256_POINT_BYTES];
	uint8_t digest[32], signature[HASHIGO_P256_SIGNATURE_BYTES];

	from_hex(SIZED(key), "c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721");
	from_hex(SIZED(digest), "af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf");
	zassert_ok(hashigo_ecdsa_sign(&hashigo_p256_signer, SIZED(signature), SIZED(key),
				      SIZED(digest)));
	assert_hex(SIZED(signature),
		   "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716"
		   "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8");

	zassert_ok(hashigo_ecdh_public_key(&hashigo_p256, SIZED(public_key), SIZED(key)));
	zassert_ok(hashigo_ecdsa_verify(&hashigo_p256_verifier, SIZED(public_key), SIZED(digest),
					SIZED(signature)));
	digest[0] ^= 1;
	zassert_equal(hashigo_ecdsa_verify(&hashigo_p256_verifier, SIZED(public_key), SIZED(digest),
					   SIZED(signature)),
		      HASHIGO_ERR_SIGNATURE);
}

/* RFC 7748, section 6.1. */
ZTEST(scheme, test_x25519)
{
	uint8_t key[HASHIGO_X25519_BYTES], peer[sizeof(key)], shared[sizeof(key)];

	from_hex(SIZED(key), "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a");
	from_hex(SIZED(peer), "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f");
	zassert_ok(hashigo_x25519(SIZED(shared), SIZED(key), SIZED(peer)));
	assert_hex(SIZED(shared),
		   "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742");
}

/* RFC 5869, test case 3. */
ZTEST(scheme, test_hkdf)
{
	uint8_t secret[22], key[42];

	memset(secret, 0x0b, sizeof(secret));
	zassert_ok(hashigo_hkdf(SIZED(key), SIZED(secret), NULL, 0, NULL, 0));
	assert_hex(SIZED(key), "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d"
			       "9d201395faa4b61a96c8");
}

/* NIST's first vector without reseeding, which asks for 128 bytes twice. */
ZTEST(scheme, test_drbg)
{
	static const char material[] =
		"ca851911349384bffe89de1cbdc46e6831e44d34a4fb935ee285dd14b71a7488"
		"659ba96c601dc69fc902940805ec0ca8";
	uint8_t in[48], out[128];
	struct hashigo_drbg drbg;

	hex2bin(material, strlen(material), SIZED(in));
	zassert_ok(hashigo_drbg_start(&drbg, in, 32, &in[32], 16));
	zassert_ok(hashigo_drbg_generate(&drbg, SIZED(out)));
	zassert_ok(hashigo_drbg_generate(&drbg, SIZED(out)));
	assert_hex(&out[112], 16, "1f50d476aa0458bdaba806f48be9dcb8");
}

#ifdef CONFIG_TEST_LARGE_BOARD
#include <hashigo/kss18.h>

#include "kss18_ii2_inputs.h"

ZTEST(scheme, test_ibe_extracts_the_key_that_decrypts)
{
	static const uint8_t master_key[] = INPUT_SCALAR, known_key[] = INPUT_G1;
	static const uint8_t ciphertext[] = INPUT_CIPHERTEXT, known_message[] = INPUT_MESSAGE;
	static const uint8_t identity[] = INPUT_IDENTITY;
	uint8_t key[sizeof(known_key)], message[sizeof(known_message)];
	size_t len = sizeof(message);

	zassert_ok(hashigo_ibe_extract(&hashigo_kss18_ii2_ibe, SIZED(key), SIZED(master_key),
				       SIZED(identity)));
	zassert_mem_equal(key, known_key, sizeof(key));
	zassert_ok(hashigo_ibe_decrypt(&hashigo_kss18_ii2_ibe, message, &len, SIZED(key),
				       SIZED(ciphertext)));
	zassert_mem_equal(message, known_message, sizeof(message));
}
#endif

ZTEST_SUITE(scheme, NULL, NULL, NULL, NULL, NULL);
