/* SPDX-License-Identifier: Apache-2.0 */

/*
 * BLS signatures of 19 bytes: 95 of the 97 trits of x, and nothing of y.
 *
 * The curve has six automorphisms, (x, y) to (x + c, +-y) for c in GF(3), so x without its constant
 * trit names a point up to those. They multiply G1 by the sixth roots of 1 modulo r. Those are the
 * powers of q, so they turn a pairing into its six conjugates, which cost only sums. The top trit
 * is left out too, and the verifier tries its three values.
 */

#include <string.h>

#include "curve/flagged.h"
#include "field/gf3.h"
#include "scheme/bls.h"
#include "scheme/pairing_keys.h"

#define SUITE       (&hashigo_etat97_compressed_bls)
#define SHORT_BYTES HASHIGO_ETAT97_SHORT_SIGNATURE_BYTES
#define CONJUGATES  6

/* The first byte of x is a95 + 3 a96, and the last is a0 + 3 a1 + ... + 81 a4. */
_Static_assert(1 + SHORT_BYTES == HASHIGO_ETAT97_COMPRESSED_G1_BYTES, "one byte is left out");

static unsigned int lowest_trit(uint8_t byte)
{
	return hashigo_gf3_take_digit(&byte, 1);
}

ENTRY_POINT
int hashigo_etat97_short_sign(uint8_t *signature, size_t signature_len, const uint8_t *private_key,
			      size_t private_len, const uint8_t *message, size_t message_len)
{
	uint8_t point[1 + SHORT_BYTES];
	int status = HASHIGO_ERR_LENGTH;

	if (signature_len == SHORT_BYTES) {
		status = hashigo_bls_sign(SUITE, point, sizeof(point), private_key, private_len,
					  message, message_len);
	}
	if (status == 0) {
		const unsigned int a0 = lowest_trit(point[SHORT_BYTES]);
		const unsigned int a95 = lowest_trit((uint8_t)(point[0] & ~FLAGS));

		point[SHORT_BYTES] = (uint8_t)(point[SHORT_BYTES] - a0 + a95);
		memcpy(signature, point + 1, SHORT_BYTES);
	}
	return hashigo_wipe_on_error(status, signature, signature_len);
}

/* Destroys a. */
static bool is_conjugate(uint32_t *a, const uint32_t *b)
{
	for (int i = 0; i < CONJUGATES; i++) {
		if (fe_equal(&hashigo_etat97_fq6, a, b) != 0) {
			return true;
		}
		hashigo_fq6_frobenius(&hashigo_etat97_fq, a);
	}
	return false;
}

/* A wrong top trit gives a point of G1 one time in 14, so this seldom takes a third pairing. */
int hashigo_etat97_short_verify(const uint8_t *public_key, size_t public_len,
				const uint8_t *message, size_t message_len,
				const uint8_t *signature, size_t signature_len)
{
	const struct hashigo_group *g = SUITE->keys;
	uint32_t p[HASHIGO_ETAT97_G1_WORDS], q[HASHIGO_ETAT97_G1_WORDS];
	uint32_t expected[HASHIGO_ETAT97_GT_WORDS], found[HASHIGO_ETAT97_GT_WORDS];
	uint8_t point[1 + SHORT_BYTES];

	if (signature_len != SHORT_BYTES) {
		return HASHIGO_ERR_LENGTH;
	}

	const int status = key_load_short(g, q, (struct bytes){public_key, public_len});

	if (status != 0) {
		return status;
	}
	hash_to_point(&SUITE->hash, p, (struct bytes){message, message_len});
	hashigo_pairing(SUITE->pairing, expected, p, q);
	group_generator(g, q);

	/* a95 may stay where a0 was, since any constant trit serves. */
	memcpy(point + 1, signature, SHORT_BYTES);
	for (unsigned int a96 = 0; a96 < 3; a96++) {
		point[0] = (uint8_t)(COMPRESSED | (lowest_trit(point[SHORT_BYTES]) + 3 * a96));
		if (hashigo_group_parse(g, p, point, sizeof(point)) == 0) {
			hashigo_pairing(SUITE->pairing, found, p, q);
			if (is_conjugate(found, expected)) {
				return 0;
			}
		}
	}
	return HASHIGO_ERR_SIGNATURE;
}
