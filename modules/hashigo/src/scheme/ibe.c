/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Boneh and Franklin's FullIdent. With the master key s, the public key s G and k = H3(sigma, M):
 *
 *	U = k G,   V = sigma ^ H2(e(k H1(id), s G)),   W = M ^ H4(sigma)
 *
 * Each public call does its work in a frame of its own, and then wipes it. The caller's buffers may
 * be shared with others, so each input is read once and no pad ever lies in an output.
 */

#include <string.h>

#include "scheme/ibe.h"
#include "scheme/pairing_keys.h"

/* Sigma, and the message straight after it. With their pads on they are V and W. */
struct plain {
	uint8_t data[IBE_SIGMA_MAX_BYTES + HASHIGO_IBE_MESSAGE_MAX_BYTES];
	size_t sigma_len;
	size_t message_len;
};

/* Sets the lengths for a ciphertext of this size. Returns false if no message gives that size. */
static bool lay_out(const struct hashigo_ibe_suite *suite, struct plain *plain, size_t total)
{
	for (size_t len = HASHIGO_IBE_MESSAGE_MIN_BYTES; len <= HASHIGO_IBE_MESSAGE_MAX_BYTES;
	     len++) {
		plain->sigma_len = suite->hashes->sigma_len(len);
		plain->message_len = len;
		if (suite->pairing->g2->bytes + plain->sigma_len + len == total) {
			return true;
		}
	}
	return false;
}

static void xor_into(uint8_t *r, const uint8_t *a, size_t len)
{
	for (size_t i = 0; i < len; i++) {
		r[i] ^= a[i];
	}
}

static void derive_nonce(const struct hashigo_ibe_suite *suite, uint32_t *k,
			 const struct plain *plain)
{
	suite->hashes->nonce(suite, k,
			     (struct bytes){plain->data, plain->sigma_len + plain->message_len});
}

/* sigma ^= H2(e(p, q)) */
static OWN_FRAME void pad_sigma(const struct hashigo_ibe_suite *suite, struct plain *plain,
				const uint32_t *p, const uint32_t *q)
{
	uint32_t shared[suite->pairing->gt->words];

	hashigo_pairing(suite->pairing, shared, p, q);

	/* The hash has read the element before it writes, so the pad can take its place. */
	suite->hashes->sigma_pad(suite, (uint8_t *)shared, plain->sigma_len, shared);
	xor_into(plain->data, (uint8_t *)shared, plain->sigma_len);
}

/* message ^= H4(sigma) */
static OWN_FRAME void pad_message(const struct hashigo_ibe_suite *suite, struct plain *plain)
{
	uint8_t pad[HASHIGO_IBE_MESSAGE_MAX_BYTES];

	suite->hashes->message_pad(suite, pad, plain->message_len,
				   (struct bytes){plain->data, plain->sigma_len});
	xor_into(plain->data + plain->sigma_len, pad, plain->message_len);
}

int hashigo_ibe_setup(const struct hashigo_ibe_suite *suite, uint8_t *master_key, size_t master_len,
		      uint8_t *public_key, size_t public_len, hashigo_random_fn *random,
		      void *random_context)
{
	const struct key_recipe recipe = pairing_key_recipe(suite->pairing->g2, suite->key_wipe);

	return key_make_pair(&recipe, master_key, master_len, public_key, public_len, random,
			     random_context);
}

int hashigo_ibe_extract(const struct hashigo_ibe_suite *suite, uint8_t *key, size_t key_len,
			const uint8_t *master_key, size_t master_len, const uint8_t *identity,
			size_t identity_len)
{
	return hashigo_key_sign(&suite->h1, suite->sign_wipe, key, key_len,
				(struct bytes){master_key, master_len},
				(struct bytes){identity, identity_len});
}

/* u = k G. Destroys k. */
static IN_CALLERS_FRAME void compute_u(const struct hashigo_group *g2, uint32_t *u, uint32_t *k)
{
	group_generator(g2, u);
	ladder_apply(best_ladder(g2), g2, u, k);
}

/* Encodes k G. Destroys k. */
static OWN_FRAME void make_u(const struct hashigo_group *g2, uint8_t *out, uint32_t *k)
{
	uint32_t point[g2->words];

	compute_u(g2, point, k);
	g2->ops->encode(g2, out, point);
}

/* A ladder destroys its scalar. */
static OWN_FRAME void multiply_by_copy(const struct hashigo_group *g, uint32_t *r,
				       const uint32_t *k)
{
	uint32_t copy[g->order->words];

	hashigo_words_copy(copy, k, g->order->words);
	ladder_apply(best_ladder(g), g, r, copy);
}

static OWN_FRAME int encrypt(const struct hashigo_ibe_suite *suite, uint8_t *out, size_t out_len,
			     struct bytes public_key, struct bytes identity, struct bytes message,
			     hashigo_random_fn *random, void *context)
{
	const struct hashigo_group *g1 = suite->pairing->g1, *g2 = suite->pairing->g2;
	uint32_t k[g1->order->words], p[g1->words], q[g2->words];
	struct plain plain;

	if (!lay_out(suite, &plain, out_len) || plain.message_len != message.len) {
		return HASHIGO_ERR_LENGTH;
	}

	int status = draw_bytes(plain.data, plain.sigma_len, random, context);

	if (status == 0) {
		status = key_load_short(g2, q, public_key);
	}
	if (status != 0) {
		return status;
	}
	memcpy(plain.data + plain.sigma_len, message.data, message.len);
	derive_nonce(suite, k, &plain);
	hash_to_point(&suite->h1, p, identity);

	/* Every input has been read, so the output may be where they were. */
	multiply_by_copy(g1, p, k); /* k costs far less in G1 than in GT */
	make_u(g2, out, k);
	pad_message(suite, &plain);
	pad_sigma(suite, &plain, p, q);
	memcpy(out + g2->bytes, plain.data, plain.sigma_len + plain.message_len);
	return 0;
}

int hashigo_ibe_encrypt(const struct hashigo_ibe_suite *suite, uint8_t *ciphertext,
			size_t ciphertext_len, const uint8_t *public_key, size_t public_len,
			const uint8_t *identity, size_t identity_len, const uint8_t *message,
			size_t message_len, hashigo_random_fn *random, void *random_context)
{
	int status =
		encrypt(suite, ciphertext, ciphertext_len, (struct bytes){public_key, public_len},
			(struct bytes){identity, identity_len},
			(struct bytes){message, message_len}, random, random_context);

	hashigo_wipe_stack(suite->pairing_wipe);
	return hashigo_wipe_on_error(status, ciphertext, ciphertext_len);
}

/* Returns a mask: whether U is in G2. If not, the generator stands in, and the work goes on. */
static OWN_FRAME uint32_t load_u(const struct hashigo_group *g2, uint32_t *u, const uint8_t *in)
{
	uint32_t valid = mask_if_zero((uint32_t)hashigo_group_parse(g2, u, in, g2->bytes));
	uint32_t generator[g2->words];

	group_generator(g2, generator);
	hashigo_group_select(g2, u, generator, ~valid);
	return valid;
}

/*
 * Returns a mask: whether encrypting this sigma and message gives the U that went into the pairing.
 * A point has one encoding, so comparing points is comparing bytes. Decoding has left u affine.
 */
static OWN_FRAME uint32_t reproduces_u(const struct hashigo_ibe_suite *suite,
				       const struct plain *plain, const uint32_t *u)
{
	const struct hashigo_group *g2 = suite->pairing->g2;
	uint32_t k[g2->order->words], expected[g2->words];

	derive_nonce(suite, k, plain);
	compute_u(g2, expected, k);
	g2->ops->to_entry(g2, expected, expected);
	return hashigo_words_equal(expected, u, g2->entry_words);
}

static OWN_FRAME int decrypt(const struct hashigo_ibe_suite *suite, uint8_t *message, size_t room,
			     size_t *used, struct bytes key, struct bytes ciphertext)
{
	const struct hashigo_group *g1 = suite->pairing->g1, *g2 = suite->pairing->g2;
	uint32_t d[g1->words], u[g2->words];
	struct plain plain;

	if (!lay_out(suite, &plain, ciphertext.len) || plain.message_len > room) {
		return HASHIGO_ERR_LENGTH;
	}

	int status = key_load_short(g1, d, key);

	if (status != 0) {
		return status;
	}

	memcpy(plain.data, ciphertext.data + g2->bytes, plain.sigma_len + plain.message_len);

	uint32_t valid = load_u(g2, u, ciphertext.data);

	pad_sigma(suite, &plain, d, u);
	pad_message(suite, &plain);
	valid &= reproduces_u(suite, &plain, u);

	/* The caller's buffer never holds a message that has not passed. */
	status = hashigo_declassify(require(0, valid, HASHIGO_ERR_DECRYPT));
	if (status == 0) {
		memcpy(message, plain.data + plain.sigma_len, plain.message_len);
		*used = plain.message_len;
	}
	return status;
}

int hashigo_ibe_decrypt(const struct hashigo_ibe_suite *suite, uint8_t *message,
			size_t *message_len, const uint8_t *key, size_t key_len,
			const uint8_t *ciphertext, size_t ciphertext_len)
{
	size_t used = 0;
	int status = decrypt(suite, message, *message_len, &used, (struct bytes){key, key_len},
			     (struct bytes){ciphertext, ciphertext_len});

	hashigo_wipe_stack(suite->pairing_wipe);
	return hashigo_wipe_on_error_sized(status, message, message_len, used);
}
