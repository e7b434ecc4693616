/* SPDX-License-Identifier: Apache-2.0 */

/* With the private key d and a nonce k: r is the x of k G, and s = (z + r d) / k, modulo n. */

#include "base/hmac_drbg.h"
#include "scheme/ecdsa.h"
#include "scheme/keys.h"

/* What signing on P-256 reaches. */
#ifdef BACKEND_ARMV7M
#define SIGN_STACK 1120
#else
#define SIGN_STACK 1168
#endif

#define HEDGE_BYTES 32

struct request {
	const struct hashigo_ecdsa_signer *signer;
	struct bytes key, digest;
	hashigo_random_fn *random;
	void *random_context;
	bool hedged;
};

/* RFC 6979, section 3.2, steps b to g. */
static OWN_FRAME int seed_nonces(const struct request *request, const struct hmac_drbg *nonces)
{
	const struct order *n = request->signer->comb->g->order;
	uint32_t z[n->words];
	uint8_t rest[n->bytes + HEDGE_BYTES];
	const size_t len = request->hedged ? sizeof(rest) : n->bytes;

	load_digest(n, z, request->digest.data, request->digest.len);
	hashigo_words_store(rest, n->bytes, z);
	if (request->hedged && draw_bytes(rest + n->bytes, HEDGE_BYTES, request->random,
					  request->random_context) != 0) {
		return HASHIGO_ERR_RANDOM;
	}
	hashigo_hmac_drbg_start(nonces, request->key, (struct bytes){rest, len});
	return 0;
}

/* Returns whether the candidate is in range, which is public. */
static OWN_FRAME bool draw_nonce(const struct order *n, const struct hmac_drbg *nonces, uint32_t *k)
{
	uint8_t candidate[n->bytes];

	hashigo_hmac_drbg_read(nonces, candidate, sizeof(candidate));
	return hashigo_key_load_scalar(n, k, candidate, sizeof(candidate)) == 0;
}

static OWN_FRAME void find_r(const struct hashigo_comb *comb, uint32_t *r, const uint32_t *k)
{
	const struct hashigo_group *g = comb->g;
	const struct order *n = g->order;
	uint32_t point[g->words];
	uint8_t *x = (uint8_t *)(point + g->entry_words);

	hashigo_comb_apply(comb, point, k);
	g->ops->to_entry(g, point, point);
	g->field->encode(g->field, x, point);
	hashigo_words_load(r, n->words, x, n->bytes);
	hashigo_words_reduce_once(r, 0, n->word, n->words);
}

/* Turns k into s. */
static OWN_FRAME void find_s(const struct request *request, uint32_t *k, const uint32_t *r)
{
	const struct hashigo_field *f = request->signer->scalars;
	const struct order *n = request->signer->comb->g->order;
	uint32_t s[n->words], t[n->words];

	/* Both terms come out over R, and the inverse as R^2 / k. */
	load_digest(n, t, request->digest.data, request->digest.len);
	hashigo_scalar_lower(f, s, t);
	hashigo_words_load(t, n->words, request->key.data, n->bytes);
	hashigo_scalar_mul(f, t, t, r);
	hashigo_words_reduce_once(s, hashigo_words_add(s, s, t, TRUE_MASK, n->words), n->word,
				  n->words);
	hashigo_prime_inv(f, k, k);
	hashigo_scalar_mul(f, k, k, s);
}

static OWN_FRAME int sign(const struct request *request, uint8_t *out, size_t len)
{
	const struct hashigo_comb *comb = request->signer->comb;
	const struct order *n = comb->g->order;
	uint8_t key[SHA256_BYTES], value[SHA256_BYTES];
	const struct hmac_drbg nonces = {
		key, value, request->digest.len == SHA224_BYTES ? SHA224_BYTES : SHA256_BYTES};
	uint32_t r[2 * n->words];
	uint32_t *k = r + n->words;

	if (len != 2U * n->bytes || !is_digest_length(request->digest.len)) {
		return HASHIGO_ERR_LENGTH;
	}

	int status = hashigo_key_load_scalar(n, k, request->key.data, request->key.len);

	if (status == 0) {
		status = seed_nonces(request, &nonces);
	}
	if (status != 0) {
		return status;
	}

	/* A second round has a chance of 2^-32 at most. */
	for (;; hashigo_hmac_drbg_advance(&nonces)) {
		if (!draw_nonce(n, &nonces, k)) {
			continue;
		}
		find_r(comb, r, k);
		find_s(request, k, r);
		if (hashigo_declassify((hashigo_words_are_zero(r, n->words) |
					hashigo_words_are_zero(k, n->words)) == 0)) {
			break;
		}
	}

	/* Only now, since the output may be where the key or the digest is. */
	hashigo_words_store(out, n->bytes, r);
	hashigo_words_store(out + n->bytes, n->bytes, k);
	return 0;
}

static int sign_and_wipe(const struct request *request, uint8_t *out, size_t len)
{
	int status = sign(request, out, len);

	hashigo_wipe_stack(SIGN_STACK);
	return hashigo_conclude(status, out, len);
}

int hashigo_ecdsa_sign(const struct hashigo_ecdsa_signer *signer, uint8_t *signature,
		       size_t signature_len, const uint8_t *private_key, size_t private_len,
		       const uint8_t *digest, size_t digest_len)
{
	const struct request request = {
		signer, {private_key, private_len}, {digest, digest_len}, NULL, NULL, false};

	return sign_and_wipe(&request, signature, signature_len);
}

int hashigo_ecdsa_sign_hedged(const struct hashigo_ecdsa_signer *signer, uint8_t *signature,
			      size_t signature_len, const uint8_t *private_key, size_t private_len,
			      const uint8_t *digest, size_t digest_len, hashigo_random_fn *random,
			      void *random_context)
{
	const struct request request = {
		signer, {private_key, private_len}, {digest, digest_len}, random, random_context,
		true};

	return sign_and_wipe(&request, signature, signature_len);
}
