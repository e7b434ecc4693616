/* SPDX-License-Identifier: Apache-2.0 */

/*
 * With the private key d and a nonce k: r is the x of k G, and s = (z + r d) / k, modulo n.
 *
 * The key and the digest are read once. If the nonce came from one reading and s from another, a
 * buffer that changed in between would sign two digests with one nonce, which reveals the key.
 */

#define USES_NO_GROUP_LAW /* in the small profile */

#include "base/hmac_drbg.h"
#include "field/prime.h"
#include "scheme/compact_schemes.h"
#include "scheme/ecdsa.h"
#include "scheme/keys.h"

#define HEDGE_BYTES 32

/* A frame of its own leaves the source of randomness more stack, and costs the hashes some. */
#ifdef HASHIGO_PROFILE_SMALL
#define NONCE_FRAME IN_CALLERS_FRAME
#else
#define NONCE_FRAME OWN_FRAME
#endif

struct random_source {
	hashigo_random_fn *draw;
	void *context;
};

struct request {
	const struct hashigo_ecdsa_signer *signer;
	const struct hashigo_hash *hash; /* for the nonce */
	struct bytes key, digest;
	const struct random_source *hedge; /* NULL for a deterministic signature */
};

/*
 * RFC 6979, section 3.2, steps b to h. Passes over the first `rejected` nonces, which gave r = 0 or
 * s = 0. Starting afresh for those keeps the generator's state off the stack while k G is computed.
 * The key and the digest lie as bytes over r and k, which follows it. The hedge may be NULL.
 */
COMPACT
static NONCE_FRAME void generate_nonce(const struct request *request, uint32_t *r,
				       const uint8_t *hedge, unsigned int rejected)
{
	const struct order *n = SIGNER_ORDER(request->signer);
	uint8_t *seed = (uint8_t *)r;
	uint32_t *k = r + n->words;
	uint8_t key[HASHIGO_HASH_MAX_BYTES], value[HASHIGO_HASH_MAX_BYTES];
	const struct hmac_drbg drbg = {request->hash, key, value};

	hashigo_hmac_drbg_start(&drbg, (struct bytes){seed, 2 * (size_t)n->bytes},
				(struct bytes){hedge, hedge != NULL ? HEDGE_BYTES : 0});

	/*
	 * Up to half of the candidates are out of range, if the order is just above a power of two.
	 * How many were is public: it says nothing of the independent one that is accepted.
	 */
	for (;; hashigo_hmac_drbg_advance(&drbg)) {
		hashigo_hmac_drbg_read(&drbg, seed, n->bytes);
		load_leftmost_bits(n, k, seed, n->bytes);
		if (hashigo_declassify((int)key_is_in_range(n, k)) != 0 && rejected-- == 0) {
			return;
		}
	}
}

/*
 * The nonce's seed is the key, the digest and any hedge, which is section 3.6's additional data.
 * r and k, which follow d and z, are not known yet, so the seed takes their room.
 */
COMPACT
static OWN_FRAME int derive_nonce(const struct request *request, uint32_t *numbers,
				  unsigned int rejected)
{
	const struct order *n = SIGNER_ORDER(request->signer);
	const struct random_source *source = request->hedge;
	uint32_t *d = numbers, *z = d + n->words, *r = z + n->words;
	uint8_t *seed = (uint8_t *)r, hedge[HEDGE_BYTES];

	if (source != NULL && draw_bytes(hedge, HEDGE_BYTES, source->draw, source->context) != 0) {
		return HASHIGO_ERR_RANDOM;
	}
	hashigo_words_store(seed, n->bytes, d);
	hashigo_words_store(seed + n->bytes, n->bytes, z);
	generate_nonce(request, r, source != NULL ? hedge : NULL, rejected);
	return 0;
}

#ifndef HASHIGO_PROFILE_SMALL

SCRATCH_STEP(find_r, const struct hashigo_comb *comb, uint32_t *r, const uint32_t *k,
	     uint32_t *point)
{
	const struct hashigo_group *g = comb->g;
	const struct order *n = g->order;
	uint8_t *x = (uint8_t *)(point + g->entry_words);

	hashigo_comb_apply(comb, point, k);
	g->ops->to_entry(g, point, point);
	g->field->encode(g->field, x, point);

	/* x is below 2 n. If p has a word more than n, that word is x's first byte, 0 or 1. */
	const size_t above = g->field->words > n->words;

	hashigo_words_load(r, n->words, x + above, g->field->bytes - above);
	hashigo_words_reduce_once(r, above ? x[0] : 0, n->word, n->words);
}

/* Turns k into s. */
static OWN_FRAME void find_s(const struct hashigo_field *f, uint32_t *k, const uint32_t *r,
			     const uint32_t *d, const uint32_t *z)
{
	uint32_t s[ORDER_MAX_WORDS], t[ORDER_MAX_WORDS];

	/* Montgomery's factors cancel: the sum is (z + r d) / R, and the inverse is R^2 / k. */
	hashigo_prime_residue(f, s, z);
	fe_mul(f, t, d, r);
	fe_add(f, s, s, t);
	fe_inv(f, k, k);
	fe_mul(f, k, k, s);
}

#endif /* !HASHIGO_PROFILE_SMALL */

/* The scratch holds four numbers as long as the order. */
static IN_CALLERS_FRAME int sign(const struct request *request, uint8_t *out, uint32_t *numbers)
{
	const struct order *n = SIGNER_ORDER(request->signer);
	uint32_t *d = numbers, *z = d + n->words, *r = z + n->words, *k = r + n->words;
	int status = hashigo_key_load_scalar(n, d, request->key.data, request->key.len);

	if (status != 0) {
		return status;
	}
	load_digest(n, z, request->digest);

	for (unsigned int rejected = 0;; rejected++) {
		status = derive_nonce(request, numbers, rejected);
		if (status != 0) {
			return status;
		}
#ifdef HASHIGO_PROFILE_SMALL
		hashigo_compact_sign(&request->signer->curve, numbers);
#else
		with_points(request->signer->comb->g, 1, find_r, request->signer->comb, r, k);
		find_s(request->signer->scalars, k, r, d, z);
#endif
		if (store_signature(n, out, r, k)) {
			return 0;
		}
	}
}

COMPACT
SCRATCH_STEP(sign_in_scratch, const struct request *request, uint8_t *out, int *status,
	     uint32_t *scratch)
{
	*status = sign(request, out, scratch);
}

COMPACT
static int sign_and_wipe(const struct request *request, uint8_t *out, size_t len)
{
	const struct order *n = SIGNER_ORDER(request->signer);
	int status = HASHIGO_ERR_LENGTH;

	if (len == 2U * n->bytes && is_digest_length(request->digest.len)) {
		with_scratch(SIGNER_FRAMES(request->signer), 4 * (size_t)n->words, sign_in_scratch,
			     request, out, &status);
		hashigo_wipe_stack(is_sha512_family(request->hash)
					   ? request->signer->sign_sha512_wipe
					   : request->signer->sign_wipe);
	}
	return hashigo_wipe_on_error(status, out, len);
}

/* For the calls that name no hash. Their answers are fixed, and they must not link SHA-512. */
static const struct hashigo_hash *default_hash(size_t digest_len)
{
	return digest_len == HASHIGO_SHA224_BYTES ? &hashigo_sha224 : &hashigo_sha256;
}

/* For the calls that name a hash. */
static int check_and_sign(const struct request *request, uint8_t *out, size_t len)
{
	if (request->digest.len != request->hash->digest_bytes) {
		return hashigo_wipe_on_error(HASHIGO_ERR_LENGTH, out, len);
	}
	return sign_and_wipe(request, out, len);
}

ENTRY_POINT
int hashigo_ecdsa_sign(const struct hashigo_ecdsa_signer *signer, uint8_t *signature,
		       size_t signature_len, const uint8_t *private_key, size_t private_len,
		       const uint8_t *digest, size_t digest_len)
{
	const struct request request = {signer,
					default_hash(digest_len),
					{private_key, private_len},
					{digest, digest_len},
					NULL};

	return sign_and_wipe(&request, signature, signature_len);
}

ENTRY_POINT
int hashigo_ecdsa_sign_hedged(const struct hashigo_ecdsa_signer *signer, uint8_t *signature,
			      size_t signature_len, const uint8_t *private_key, size_t private_len,
			      const uint8_t *digest, size_t digest_len, hashigo_random_fn *random,
			      void *random_context)
{
	const struct random_source hedge = {random, random_context};
	const struct request request = {signer,
					default_hash(digest_len),
					{private_key, private_len},
					{digest, digest_len},
					&hedge};

	return sign_and_wipe(&request, signature, signature_len);
}

ENTRY_POINT
int hashigo_ecdsa_sign_with_hash(const struct hashigo_ecdsa_signer *signer,
				 const struct hashigo_hash *hash, uint8_t *signature,
				 size_t signature_len, const uint8_t *private_key,
				 size_t private_len, const uint8_t *digest, size_t digest_len)
{
	const struct request request = {
		signer, hash, {private_key, private_len}, {digest, digest_len}, NULL};

	return check_and_sign(&request, signature, signature_len);
}

ENTRY_POINT
int hashigo_ecdsa_sign_hedged_with_hash(const struct hashigo_ecdsa_signer *signer,
					const struct hashigo_hash *hash, uint8_t *signature,
					size_t signature_len, const uint8_t *private_key,
					size_t private_len, const uint8_t *digest,
					size_t digest_len, hashigo_random_fn *random,
					void *random_context)
{
	const struct random_source hedge = {random, random_context};
	const struct request request = {
		signer, hash, {private_key, private_len}, {digest, digest_len}, &hedge};

	return check_and_sign(&request, signature, signature_len);
}
