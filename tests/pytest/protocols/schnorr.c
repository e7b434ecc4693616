/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Schnorr's signatures on P-256 as RFC 9591 has them, on the public headers alone. A signature is
 * (R, z), with z G = R + c PK for the hash c of R, PK and the message. Points are compressed.
 *
 * It shows that the headers are enough, and leaves out the wiping that samples/spake2plus shows.
 */

#include <hashigo/msm.h>
#include <hashigo/p256.h>
#include <hashigo/scalar.h>

#include "shorthand.h"

#define GROUP        (&hashigo_p256)
#define POINT_WORDS  HASHIGO_P256_POINT_WORDS
#define POINT_BYTES  HASHIGO_P256_COMPRESSED_BYTES
#define SCALAR_BYTES HASHIGO_P256_SCALAR_BYTES
#define MAX_MESSAGE  64

static int challenge(uint8_t *c, const uint8_t *r, const uint8_t *public_key,
		     const uint8_t *message, size_t len)
{
	uint8_t input[2 * POINT_BYTES + MAX_MESSAGE];

	if (len > MAX_MESSAGE) {
		return HASHIGO_ERR_LENGTH;
	}
	memcpy(input, r, POINT_BYTES);
	memcpy(input + POINT_BYTES, public_key, POINT_BYTES);
	memcpy(input + sizeof(input) - MAX_MESSAGE, message, len);
	return hashigo_scalar_hash(GROUP, c, SCALAR_BYTES, input, sizeof(input) - MAX_MESSAGE + len,
				   TEXT("FROST-P256-SHA256-v1chal"));
}

int schnorr_public_key(uint8_t *public_key, const uint8_t *private_key)
{
	uint32_t point[POINT_WORDS];

	TRY(hashigo_scalar_check_nonzero(GROUP, private_key, SCALAR_BYTES));
	TRY(hashigo_comb_mul(&hashigo_p256_comb, point, private_key, SCALAR_BYTES));
	return hashigo_curve_compress(GROUP, public_key, &(size_t){POINT_BYTES}, point);
}

int schnorr_sign(uint8_t *signature, const uint8_t *private_key, const uint8_t *message, size_t len,
		 hashigo_random_fn *random)
{
	uint8_t public_key[POINT_BYTES], nonce[SCALAR_BYTES], c[SCALAR_BYTES];

	TRY(schnorr_public_key(public_key, private_key));
	TRY(hashigo_scalar_random(GROUP, SIZED(nonce), random, NULL));
	TRY(schnorr_public_key(signature, nonce));
	TRY(challenge(c, signature, public_key, message, len));
	TRY(hashigo_scalar_mul(GROUP, SIZED(c), SIZED(c), private_key, SCALAR_BYTES));
	return hashigo_scalar_add(GROUP, signature + POINT_BYTES, SCALAR_BYTES, SIZED(nonce),
				  SIZED(c));
}

int schnorr_verify(const uint8_t *signature, const uint8_t *public_key, const uint8_t *message,
		   size_t len)
{
	const uint8_t *z = signature + POINT_BYTES;
	uint32_t g[POINT_WORDS], key[POINT_WORDS], r[POINT_WORDS];
	uint32_t work[HASHIGO_MSM_WORDS(POINT_WORDS, 2)];
	uint8_t c[SCALAR_BYTES];
	const struct hashigo_msm_term terms[] = {{g, z, SCALAR_BYTES}, {key, SIZED(c)}};

	TRY(hashigo_scalar_check(GROUP, z, SCALAR_BYTES));
	TRY(hashigo_group_decode(GROUP, r, signature, POINT_BYTES));
	TRY(hashigo_group_decode(GROUP, key, public_key, POINT_BYTES));
	TRY(challenge(c, signature, public_key, message, len));
	TRY(hashigo_curve_generator(GROUP, g));
	hashigo_group_negate(GROUP, key, key);
	TRY(hashigo_msm_var(GROUP, g, terms, 2, work, sizeof(work) / sizeof(work[0])));
	return hashigo_group_equal(GROUP, g, r) ? 0 : HASHIGO_ERR_SIGNATURE;
}
