/* SPDX-License-Identifier: Apache-2.0 */

/* What an IBE suite fixes: the pairing, the length of sigma and the hashes. See docs/ibe.md. */

#ifndef HASHIGO_SCHEME_IBE_H_
#define HASHIGO_SCHEME_IBE_H_

#include <hashigo/ibe.h>

#include "ladder/comb.h"
#include "pairing/pairing.h"

#define IBE_SIGMA_MAX_BYTES 32

/* The name of a suite whose points are compressed. Unlike a literal, it is linked alone. */
#define IBE_COMPRESSED_NAME(name) ((const char[]){name "-compressed"})

/*
 * The longest name is kss18-ii2-compressed. A name and a ciphertext together are longest in
 * kss18-ii2, whose points have 511 bytes.
 */
#define IBE_NAME_MAX_BYTES 20
#define IBE_NAME_AND_CIPHERTEXT_MAX_BYTES                                                          \
	(9 + 511 + IBE_SIGMA_MAX_BYTES + HASHIGO_IBE_MESSAGE_MAX_BYTES)

struct ibe_hashes {
	size_t (*sigma_len)(size_t message_len);

	/* H2, from an element of GT to the pad for sigma, which may replace the element. */
	void (*sigma_pad)(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t len,
			  const uint32_t *element);

	/* H3, from sigma followed by the message to a scalar below the order. */
	void (*nonce)(const struct hashigo_ibe_suite *suite, uint32_t *k, struct bytes plain);

	/* H4, from sigma to the pad for the message. */
	void (*message_pad)(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t len,
			    struct bytes sigma);
};

struct hashigo_ibe_suite {
	const struct hashigo_pairing *pairing;
	const struct ibe_hashes *hashes;
	struct point_hash h1; /* On BLS12-381 its `run` is NULL: see h1_of() in ibe.c. */
	struct bytes h2_tag, h3_tag, h4_tag;
	const struct hashigo_comb *comb; /* for the generator of G2, or NULL to use G2's ladder */
	const char *name;                /* of the pairing, as the first line of a file has it */

	/* The wipe depths of setup, extraction, the calls with a pairing, and prepared encryption.
	 */
	uint16_t key_wipe, sign_wipe, pairing_wipe, prepared_wipe;
};

static inline size_t ibe_ciphertext_len(const struct hashigo_ibe_suite *suite, size_t message_len)
{
	return suite->pairing->g2->bytes + suite->hashes->sigma_len(message_len) + message_len;
}

/* Every hash is expand_message_xmd with SHA-256, and sigma has 32 bytes. */
extern const struct ibe_hashes hashigo_ibe_xmd_hashes;

/* Those of drand's tlock, for an order of 255 bits. Sigma is as long as the message. */
extern const struct ibe_hashes hashigo_ibe_tlock_hashes;

#endif /* HASHIGO_SCHEME_IBE_H_ */
