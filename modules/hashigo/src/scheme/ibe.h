/* SPDX-License-Identifier: Apache-2.0 */

/* What an IBE suite fixes: the pairing, the length of sigma and the hashes. See docs/ibe.md. */

#ifndef HASHIGO_SCHEME_IBE_H_
#define HASHIGO_SCHEME_IBE_H_

#include <hashigo/ibe.h>

#include "pairing/pairing.h"

#define IBE_SIGMA_MAX_BYTES 32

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
	struct point_hash h1;
	struct bytes h2_tag, h3_tag, h4_tag;

	/* The wipe depths of setup, of extraction, and of the calls with a pairing. */
	uint16_t key_wipe, sign_wipe, pairing_wipe;
};

/* Every hash is expand_message_xmd with SHA-256, and sigma has 32 bytes. */
extern const struct ibe_hashes hashigo_ibe_xmd_hashes;

/* Those of drand's tlock, for an order of 255 bits. Sigma is as long as the message. */
extern const struct ibe_hashes hashigo_ibe_tlock_hashes;

#endif /* HASHIGO_SCHEME_IBE_H_ */
