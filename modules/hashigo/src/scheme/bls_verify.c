/* SPDX-License-Identifier: Apache-2.0 */

/* A signature on m is good under the key K if e(H(m), K) = e(signature, G). */

#include <hashigo/yield.h>

#include "pairing/pairing_var.h"
#include "scheme/bls.h"
#include "scheme/bls_claims.h"
#include "scheme/pairing_keys.h"

/* Returns that term of the product, whichever group has the signatures. */
static struct hashigo_pairing_term term_of(const struct hashigo_bls_suite *suite,
					   const uint32_t *point, const uint32_t *key)
{
	const bool in_g1 = suite->keys == suite->pairing->g2;

	return (struct hashigo_pairing_term){.p = in_g1 ? point : key, .q = in_g1 ? key : point};
}

static int load_claim(const struct hashigo_bls_suite *suite, uint32_t *hashed, uint32_t *key,
		      const struct hashigo_bls_claim *claim)
{
	struct bytes encoded = {claim->public_key, claim->public_len};
	struct hash_input in = {NO_BYTES, {claim->message, claim->message_len}, suite->hash.tag};

	if (suite->scheme == BLS_AUGMENTED && encoded.len == suite->keys->bytes) {
		/* The key that is hashed must be the one that is decoded, so both read one copy. */
		copy_bytes((uint8_t *)hashed, encoded.data, encoded.len);
		encoded.data = (const uint8_t *)hashed;
		in.prefix = encoded;
	}

	const int status = key_load_short(suite->keys, key, encoded);

	if (status == 0) {
		group_hash_fn *hash =
			suite->shortcut != NULL ? suite->shortcut->hash : suite->hash.run;

		hash(suite->hash.g, hashed, &in);
	}
	return status;
}

/* Two pairings share one Miller loop. */
#define TERMS_AT_ONCE 2

/* A verification in progress. */
struct verification {
	const struct hashigo_bls_claim *claims; /* those that are not in the product yet */
	size_t count;
	const uint8_t *signature;
	int status;
};

/* The room for one term: a point of the signatures' group, and then a key. */
static size_t term_words(const struct hashigo_bls_suite *suite)
{
	return (size_t)suite->hash.g->words + suite->keys->words;
}

/* f = e(H(m), s G) e(-signature, G) for the first claim, not yet finished. */
SCRATCH_STEP(begin, const struct hashigo_bls_suite *suite, uint32_t *f,
	     struct verification *verification, uint32_t *scratch)
{
	const struct hashigo_group *g = suite->hash.g, *keys = suite->keys;
	uint32_t *point = scratch, *generator = point + g->words;
	uint32_t *hashed = scratch + term_words(suite), *key = hashed + g->words;

	verification->count--;
	verification->status = load_claim(suite, hashed, key, verification->claims++);
	if (verification->status != 0) {
		return;
	}
	if (hashigo_key_load_point(g, point, verification->signature, g->bytes) != 0) {
		verification->status = HASHIGO_ERR_SIGNATURE;
		return;
	}
	g->ops->negate(g, point, TRUE_MASK);
	keys->ops->load_entry(keys, generator,
			      suite->shortcut != NULL ? suite->shortcut->generator
						      : keys->generator);

	const struct hashigo_pairing_term terms[] = {term_of(suite, point, generator),
						     term_of(suite, hashed, key)};

	suite->pairing->product(suite->pairing, f, terms, TERMS_AT_ONCE);
}

/* Multiplies f by e(H(m), s G) for the next two claims, or for the last one. */
SCRATCH_STEP(extend, const struct hashigo_bls_suite *suite, uint32_t *f,
	     struct verification *verification, uint32_t *scratch)
{
	const struct hashigo_pairing *e = suite->pairing;
	uint32_t *factor = scratch + TERMS_AT_ONCE * term_words(suite);
	struct hashigo_pairing_term terms[TERMS_AT_ONCE];
	size_t taken = 0;

	for (; taken < TERMS_AT_ONCE && verification->count > 0; verification->count--) {
		uint32_t *hashed = scratch + taken * term_words(suite);
		uint32_t *key = hashed + suite->hash.g->words;

		verification->status = load_claim(suite, hashed, key, verification->claims++);
		if (verification->status != 0) {
			return;
		}
		terms[taken++] = term_of(suite, hashed, key);
	}
	e->product(e, factor, terms, taken);
	fe_mul(e->gt->field, f, f, factor);
}

SCRATCH_STEP(check_product, const struct hashigo_bls_suite *suite,
	     struct verification *verification, NO_OPERAND, uint32_t *f)
{
	const struct hashigo_pairing *e = suite->pairing;
	const struct scratch_frame *frames = e->gt->field->frames;
	const size_t words = TERMS_AT_ONCE * term_words(suite);

	with_scratch(frames, words, begin, suite, f, verification);
	while (verification->status == 0 && verification->count > 0) {
		with_scratch(frames, words + e->gt->words, extend, suite, f, verification);
	}
	if (verification->status == 0) {
		e->finish(e->gt, f);
		if (!hashigo_group_is_identity(e->gt, f)) {
			verification->status = HASHIGO_ERR_SIGNATURE;
		}
	}
}

struct suite_twin {
	struct hashigo_bls_suite suite;
	struct pairing_twin pairing;
};

/* All that a verification reads is public, so it decodes, hashes and pairs on the twins. */
static IN_CALLERS_FRAME const struct hashigo_bls_suite *
suite_twin_var(struct suite_twin *room, const struct hashigo_bls_suite *suite)
{
	const struct hashigo_pairing *e = pairing_twin_var(&room->pairing, suite->pairing);
	const bool in_g1 = suite->keys == suite->pairing->g2;

	if (e == suite->pairing) {
		return suite;
	}
	room->suite = *suite;
	room->suite.pairing = e;
	room->suite.keys = in_g1 ? e->g2 : e->g1;
	room->suite.hash.g = in_g1 ? e->g1 : e->g2;
	return &room->suite;
}

/* For at least one claim, on messages that the scheme allows, and a signature that fits. */
static int verify(const struct hashigo_bls_suite *suite, const struct hashigo_bls_claim *claims,
		  size_t count, const uint8_t *signature)
{
	struct verification verification = {claims, count, signature, 0};
	struct suite_twin room;

	suite = suite_twin_var(&room, suite);
	with_points(suite->pairing->gt, 1, check_product, suite, &verification, NULL);
	return verification.status;
}

int hashigo_bls_verify(const struct hashigo_bls_suite *suite, const uint8_t *public_key,
		       size_t public_len, const uint8_t *message, size_t message_len,
		       const uint8_t *signature, size_t signature_len)
{
	const struct hashigo_bls_claim claim = {public_key, public_len, message, message_len};

	if (signature_len != suite->hash.g->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	return verify(suite, &claim, 1, signature);
}

int hashigo_bls_aggregate_verify(const struct hashigo_bls_suite *suite,
				 const struct hashigo_bls_claim *claims, size_t count,
				 const uint8_t *signature, size_t signature_len)
{
	if (count == 0 || signature_len != suite->hash.g->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	if (suite->scheme == BLS_BASIC && hashigo_claims_repeat_var(claims, count)) {
		return HASHIGO_ERR_SIGNATURE;
	}
	return verify(suite, claims, count, signature);
}

static bool overlaps_claims(const void *at, size_t len, const struct hashigo_bls_claim *claims,
			    size_t count)
{
	bool found = overlap(at, len, claims, count * sizeof(*claims));

	for (size_t i = 0; i < count && !found; i++) {
		found = overlap(at, len, claims[i].public_key, claims[i].public_len) ||
			overlap(at, len, claims[i].message, claims[i].message_len);
		hashigo_yield();
	}
	return found;
}

int hashigo_bls_aggregate_verify_many(const struct hashigo_bls_suite *suite, size_t *scratch,
				      size_t scratch_count, const struct hashigo_bls_claim *claims,
				      size_t count, const uint8_t *signature, size_t signature_len)
{
	const size_t used = count * sizeof(*scratch);

	if (count == 0 || scratch_count < count || signature_len != suite->hash.g->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	if (overlap(scratch, used, signature, signature_len) ||
	    overlaps_claims(scratch, used, claims, count)) {
		return HASHIGO_ERR_OVERLAP;
	}
	if (suite->scheme == BLS_BASIC &&
	    hashigo_claims_repeat_by_sorting_var(scratch, claims, count)) {
		return HASHIGO_ERR_SIGNATURE;
	}
	return verify(suite, claims, count, signature);
}
