/* SPDX-License-Identifier: Apache-2.0 */

#include "base/expand_message.h"
#include "scheme/ibe.h"

/* Reducing a number this much longer than the order leaves a bias below 2^-128. */
#define NONCE_EXTRA_BITS 128

static size_t sigma_len(size_t message_len)
{
	(void)message_len;
	return IBE_SIGMA_MAX_BYTES;
}

static void sigma_pad(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t len,
		      const uint32_t *element)
{
	const struct hashigo_group *gt = suite->pairing->gt;
	uint8_t encoded[gt->bytes];

	gt->ops->encode(gt, encoded, element);
	hashigo_expand_message(out, len, (struct bytes){encoded, sizeof(encoded)}, suite->h2_tag);
}

static void nonce(const struct hashigo_ibe_suite *suite, uint32_t *k, struct bytes plain)
{
	const struct order *n = suite->pairing->g2->order;
	uint8_t uniform[(n->bits + NONCE_EXTRA_BITS + 7) / 8];

	hashigo_expand_message(uniform, sizeof(uniform), plain, suite->h3_tag);
	hashigo_words_load_mod(k, uniform, sizeof(uniform), n->word, n->bits);
}

static void message_pad(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t len,
			struct bytes sigma)
{
	hashigo_expand_message(out, len, sigma, suite->h4_tag);
}

const struct ibe_hashes hashigo_ibe_xmd_hashes = {
	.sigma_len = sigma_len,
	.sigma_pad = sigma_pad,
	.nonce = nonce,
	.message_pad = message_pad,
};
