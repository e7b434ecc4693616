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

struct pad {
	uint8_t *out;
	size_t len;
};

SCRATCH_STEP(hash_encoding, const struct hashigo_ibe_suite *suite, const struct pad *pad,
	     const uint32_t *element, uint32_t *scratch)
{
	const struct hashigo_group *gt = suite->pairing->gt;
	uint8_t *encoded = (uint8_t *)scratch;

	gt->ops->encode(gt, encoded, element);
	hashigo_expand_message(pad->out, pad->len, (struct bytes){encoded, gt->bytes},
			       suite->h2_tag);
}

/* An element of GT takes no more room as bytes than as words. */
static void sigma_pad(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t len,
		      const uint32_t *element)
{
	with_points(suite->pairing->gt, 1, hash_encoding, suite, &(struct pad){out, len}, element);
}

static void nonce(const struct hashigo_ibe_suite *suite, uint32_t *k, struct bytes plain)
{
	const struct order *n = suite->pairing->g2->order;
	const size_t len = (n->bits + NONCE_EXTRA_BITS + 7U) / 8;
	uint8_t uniform[4 * ORDER_MAX_WORDS + NONCE_EXTRA_BITS / 8];

	hashigo_expand_message(uniform, len, plain, suite->h3_tag);
	hashigo_words_load_mod(k, uniform, len, n->word, n->bits);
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
