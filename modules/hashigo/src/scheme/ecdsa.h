/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What ECDSA needs of a curve of prime order. By Hasse's theorem the order n is close to the
 * field's prime p, but either may be the larger, and may have a bit, a byte or a word more.
 */

#ifndef HASHIGO_SCHEME_ECDSA_H_
#define HASHIGO_SCHEME_ECDSA_H_

#include <hashigo/ecdsa.h>

#include "base/bytes.h"
#include "ladder/comb.h"
#include "ladder/straus.h"

#ifdef HASHIGO_PROFILE_SMALL

#include "curve/compact_curve.h"

struct hashigo_ecdsa_signer {
	struct compact_curve curve;
	struct scratch_frame frames[1]; /* for four numbers as long as the order */
	uint16_t key_wipe, sign_wipe, sign_sha512_wipe;
};

struct hashigo_ecdsa_verifier {
	struct compact_curve curve; /* on the fastest multiplier */
	const uint32_t *three_g;    /* x and y of 3 G */
};

/* A verifier's `by_a`. */
extern const uint16_t hashigo_machine_doubling[], hashigo_machine_doubling_for_a_minus_3[];

#define SIGNER_ORDER(signer)  (&(signer)->curve.order)
#define SIGNER_FRAMES(signer) ((signer)->frames)

#else

struct hashigo_ecdsa_signer {
	const struct hashigo_comb *comb;
	const struct hashigo_field *scalars; /* modulo the order; it can only add, mul and inv */
	uint16_t key_wipe, sign_wipe, sign_sha512_wipe; /* as WIPE_DEPTH() gives them */
};

struct hashigo_ecdsa_verifier {
	/* On the fastest multiplier, whatever the profile. Its generator begins Straus's table. */
	const struct hashigo_group *g;
	uint32_t minus_inverse; /* -1/n mod 2^32, for the order n */
};

#define SIGNER_ORDER(signer)  ((signer)->comb->g->order)
#define SIGNER_FRAMES(signer) ((signer)->comb->g->field->frames)

#endif /* HASHIGO_PROFILE_SMALL */

static inline bool is_digest_length(size_t len)
{
	return len >= HASHIGO_ECDSA_DIGEST_MIN_BYTES && len <= HASHIGO_ECDSA_DIGEST_MAX_BYTES;
}

/* The leftmost bits of a string, as many as the order has: bits2int of RFC 6979. */
static inline void load_leftmost_bits(const struct order *n, uint32_t *r, const uint8_t *in,
				      size_t len)
{
	if (len > n->bytes) {
		len = n->bytes;
	}
	hashigo_words_load(r, n->words, in, len);
	for (size_t bits = 8 * len; bits > n->bits; bits--) {
		hashigo_words_halve(r, 0, n->words);
	}
}

/* The digest as a number below the order. */
static IN_CALLERS_FRAME void load_digest(const struct order *n, uint32_t *z, struct bytes digest)
{
	load_leftmost_bits(n, z, digest.data, digest.len);
	hashigo_words_reduce_once(z, 0, n->word, n->words);
}

/* Writes r and s, unless either is zero. That verdict is public: the nonce is then dropped. */
static IN_CALLERS_FRAME bool store_signature(const struct order *n, uint8_t *out, const uint32_t *r,
					     const uint32_t *s)
{
	const uint32_t has_zero =
		hashigo_words_are_zero(r, n->words) | hashigo_words_are_zero(s, n->words);

	if (hashigo_declassify((int)has_zero) != 0) {
		return false;
	}
	hashigo_words_store(out, n->bytes, r);
	hashigo_words_store(out + n->bytes, n->bytes, s);
	return true;
}

#endif /* HASHIGO_SCHEME_ECDSA_H_ */
