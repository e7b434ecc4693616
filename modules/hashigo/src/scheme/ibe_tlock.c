/* SPDX-License-Identifier: Apache-2.0 */

/* The hashes of drand's tlock, on BLS12-381: SHA-256 of a tag and the input, cut to length. */

#include <string.h>

#include <hashigo/bls12_381.h>

#include "base/sha2.h"
#include "scheme/ibe.h"

/* A candidate is out of range with a chance of 0.095, so all of them are with one below 2^-129. */
#define NONCE_ROUNDS 38

static void digest(uint8_t *out, size_t len, struct bytes prefix, struct bytes in)
{
	uint8_t whole[HASHIGO_SHA256_BYTES];

	hashigo_sha256_digest(whole, prefix, in);
	memcpy(out, whole, len);
}

static size_t sigma_len(size_t message_len)
{
	return message_len;
}

static void sigma_pad(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t len,
		      const uint32_t *element)
{
	const struct hashigo_group *gt = suite->pairing->gt;
	uint8_t encoded[HASHIGO_BLS12_381_GT_BYTES];

	gt->ops->encode(gt, encoded, element);
	digest(out, len, suite->h2_tag, (struct bytes){encoded, sizeof(encoded)});
}

/* tlock stops at the first candidate below the order. They are secret, so all are tried. */
static void nonce(const struct hashigo_ibe_suite *suite, uint32_t *k, struct bytes plain)
{
	const struct order *n = suite->pairing->g2->order;
	uint8_t seed[HASHIGO_SHA256_BYTES], bytes[HASHIGO_SHA256_BYTES];
	uint32_t candidate[HASHIGO_BLS12_381_SCALAR_BYTES / 4];

	hashigo_sha256_digest(seed, suite->h3_tag, plain);
	hashigo_words_load(k, n->words, (const uint8_t[]){1}, 1);

	/* Backwards, so that the first in range wins. */
	for (uint8_t round = NONCE_ROUNDS; round > 0; round--) {
		const uint8_t counter[] = {round, 0};

		hashigo_sha256_digest(bytes, (struct bytes){counter, sizeof(counter)},
				      (struct bytes){seed, sizeof(seed)});
		bytes[0] >>= 1;
		hashigo_words_load(candidate, n->words, bytes, sizeof(bytes));
		hashigo_words_select(k, candidate, hashigo_words_less(candidate, n->word, n->words),
				     n->words);
	}
}

static void message_pad(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t len,
			struct bytes sigma)
{
	digest(out, len, suite->h4_tag, sigma);
}

const struct ibe_hashes hashigo_ibe_tlock_hashes = {
	.sigma_len = sigma_len,
	.sigma_pad = sigma_pad,
	.nonce = nonce,
	.message_pad = message_pad,
};
