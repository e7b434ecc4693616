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

#include "pairing/bls12.h"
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
		if (ibe_ciphertext_len(suite, len) == total) {
			return true;
		}
	}
	return false;
}

/* BLS12-381's suite does not point at H1, whose 3 kB a program that only decrypts does not need. */
static struct point_hash h1_of(const struct hashigo_ibe_suite *suite)
{
	struct point_hash h1 = suite->h1;

#ifdef HASHIGO_HAS_BLS12_381
	if (suite->pairing->hashes == HASHES_OF_BLS12_381) {
		h1.run = hashigo_bls12_381_hash_to_g1;
	}
#endif
	return h1;
}

static OWN_FRAME void hash_identity(const struct hashigo_ibe_suite *suite, uint32_t *r,
				    struct bytes identity)
{
	const struct point_hash h1 = h1_of(suite);

	hash_to_point(&h1, r, identity);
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

/* sigma ^= H2(shared). Destroys the element. */
static IN_CALLERS_FRAME void pad_sigma_with(const struct hashigo_ibe_suite *suite,
					    struct plain *plain, uint32_t *shared)
{
	/* The hash has read the element before it writes, so the pad can take its place. */
	suite->hashes->sigma_pad(suite, (uint8_t *)shared, plain->sigma_len, shared);
	xor_into(plain->data, (uint8_t *)shared, plain->sigma_len);
}

SCRATCH_STEP(pair_and_pad, const struct hashigo_ibe_suite *suite, struct plain *plain,
	     const struct operand_pair *points, uint32_t *shared)
{
	hashigo_pairing(suite->pairing, shared, points->a, points->b);
	pad_sigma_with(suite, plain, shared);
}

/* sigma ^= H2(e(p, q)) */
static void pad_sigma(const struct hashigo_ibe_suite *suite, struct plain *plain, const uint32_t *p,
		      const uint32_t *q)
{
	with_points(suite->pairing->gt, 1, pair_and_pad, suite, plain,
		    &(struct operand_pair){p, q});
}

/* message ^= H4(sigma) */
static OWN_FRAME void pad_message(const struct hashigo_ibe_suite *suite, struct plain *plain)
{
	uint8_t pad[HASHIGO_IBE_MESSAGE_MAX_BYTES];

	suite->hashes->message_pad(suite, pad, plain->message_len,
				   (struct bytes){plain->data, plain->sigma_len});
	xor_into(plain->data + plain->sigma_len, pad, plain->message_len);
}

ENTRY_POINT
int hashigo_ibe_setup(const struct hashigo_ibe_suite *suite, uint8_t *master_key, size_t master_len,
		      uint8_t *public_key, size_t public_len, hashigo_random_fn *random,
		      void *random_context)
{
	const struct key_recipe recipe = pairing_key_recipe(suite->pairing->g2, suite->key_wipe);

	return key_make_pair(&recipe, master_key, master_len, public_key, public_len, random,
			     random_context);
}

ENTRY_POINT
int hashigo_ibe_extract(const struct hashigo_ibe_suite *suite, uint8_t *key, size_t key_len,
			const uint8_t *master_key, size_t master_len, const uint8_t *identity,
			size_t identity_len)
{
	const struct point_hash h1 = h1_of(suite);

	return hashigo_key_sign(&h1, suite->sign_wipe, key, key_len,
				(struct bytes){master_key, master_len},
				(struct bytes){identity, identity_len});
}

/* u = k G. May destroy k. */
static IN_CALLERS_FRAME void compute_u(const struct hashigo_ibe_suite *suite, uint32_t *u,
				       uint32_t *k)
{
	const struct hashigo_group *g2 = suite->pairing->g2;

	if (suite->comb != NULL) {
		hashigo_comb_apply(suite->comb, u, k);
	} else {
		group_generator(g2, u);
		ladder_apply(g2->ladder, g2, u, k);
	}
}

/* Encodes k G. May destroy k. */
SCRATCH_STEP(make_u, const struct hashigo_ibe_suite *suite, uint8_t *out, uint32_t *k,
	     uint32_t *point)
{
	const struct hashigo_group *g2 = suite->pairing->g2;

	compute_u(suite, point, k);
	g2->ops->encode(g2, out, point);
}

/* A ladder destroys its scalar. */
static OWN_FRAME void multiply_by_copy(const struct hashigo_group *g, uint32_t *r,
				       const uint32_t *k)
{
	uint32_t copy[ORDER_MAX_WORDS];

	hashigo_words_copy(copy, k, g->order->words);
	ladder_apply(best_ladder(g), g, r, copy);
}

/* Runs a step with room for a point of G1 and, after it, a point of G2. */
static IN_CALLERS_FRAME void with_both_points(const struct hashigo_ibe_suite *suite,
					      scratch_step_fn *step, uint8_t *out, void *request)
{
	const struct hashigo_group *g1 = suite->pairing->g1, *g2 = suite->pairing->g2;

	with_scratch(g1->field->frames, (size_t)g1->words + g2->words, step, suite, out, request);
}

struct encryption {
	size_t ciphertext_len;
	struct bytes public_key; /* or the prepared recipient, which stands for the identity too */
	struct bytes identity, message;
	hashigo_random_fn *random;
	void *random_context;
	int status;
};

/* Draws sigma, takes in the message and derives k. Loads the public key, an element of g, to r. */
static IN_CALLERS_FRAME int start_encryption(const struct hashigo_ibe_suite *suite,
					     const struct encryption *request, struct plain *plain,
					     uint32_t *k, const struct hashigo_group *g,
					     uint32_t *r)
{
	if (!lay_out(suite, plain, request->ciphertext_len) ||
	    plain->message_len != request->message.len) {
		return HASHIGO_ERR_LENGTH;
	}

	int status =
		draw_bytes(plain->data, plain->sigma_len, request->random, request->random_context);

	if (status == 0) {
		status = key_load_short(g, r, request->public_key);
	}
	if (status == 0) {
		memcpy(plain->data + plain->sigma_len, request->message.data, plain->message_len);
		derive_nonce(suite, k, plain);
	}
	return status;
}

SCRATCH_STEP(encrypt, const struct hashigo_ibe_suite *suite, uint8_t *out,
	     struct encryption *request, uint32_t *scratch)
{
	const struct hashigo_group *g1 = suite->pairing->g1, *g2 = suite->pairing->g2;
	uint32_t *p = scratch, *q = p + g1->words;
	uint32_t k[ORDER_MAX_WORDS];
	struct plain plain;

	request->status = start_encryption(suite, request, &plain, k, g2, q);
	if (request->status != 0) {
		return;
	}
	hash_identity(suite, p, request->identity);

	/* Every input has been read, so the output may be where they were. */
	multiply_by_copy(g1, p, k); /* k costs far less in G1 than in GT */
	with_points(g2, 1, make_u, suite, out, k);
	pad_message(suite, &plain);
	pad_sigma(suite, &plain, p, q);
	memcpy(out + g2->bytes, plain.data, plain.sigma_len + plain.message_len);
}

ENTRY_POINT
int hashigo_ibe_encrypt(const struct hashigo_ibe_suite *suite, uint8_t *ciphertext,
			size_t ciphertext_len, const uint8_t *public_key, size_t public_len,
			const uint8_t *identity, size_t identity_len, const uint8_t *message,
			size_t message_len, hashigo_random_fn *random, void *random_context)
{
	struct encryption request = {
		.ciphertext_len = ciphertext_len,
		.public_key = {public_key, public_len},
		.identity = {identity, identity_len},
		.message = {message, message_len},
		.random = random,
		.random_context = random_context,
	};

	with_both_points(suite, encrypt, ciphertext, &request);
	hashigo_wipe_stack(suite->pairing_wipe);
	return hashigo_wipe_on_error(request.status, ciphertext, ciphertext_len);
}

SCRATCH_STEP(pair_and_encode, const struct hashigo_pairing *e, uint8_t *out,
	     const struct operand_pair *points, uint32_t *element)
{
	hashigo_pairing(e, element, points->a, points->b);
	e->gt->ops->encode(e->gt, out, element);
}

struct preparation {
	struct bytes public_key, identity;
	int status;
};

/* Encodes e(H1(id), s G). */
SCRATCH_STEP(prepare, const struct hashigo_ibe_suite *suite, uint8_t *out,
	     struct preparation *request, uint32_t *scratch)
{
	const struct hashigo_pairing *e = suite->pairing;
	uint32_t *p = scratch, *q = p + e->g1->words;

	request->status = key_load_short(e->g2, q, request->public_key);
	if (request->status == 0) {
		hash_identity(suite, p, request->identity);
		with_points(e->gt, 1, pair_and_encode, e, out, &(struct operand_pair){p, q});
	}
}

int hashigo_ibe_prepare(const struct hashigo_ibe_suite *suite, uint8_t *recipient,
			size_t recipient_len, const uint8_t *public_key, size_t public_len,
			const uint8_t *identity, size_t identity_len)
{
	struct preparation request = {
		{public_key, public_len}, {identity, identity_len}, HASHIGO_ERR_LENGTH};

	if (recipient_len == suite->pairing->gt->bytes) {
		with_both_points(suite, prepare, recipient, &request);
	}
	return hashigo_wipe_on_error(request.status, recipient, recipient_len);
}

/* The pairing is bilinear, so e(k H1(id), s G) is the recipient to the power k. */
SCRATCH_STEP(encrypt_prepared, const struct hashigo_ibe_suite *suite, uint8_t *out,
	     struct encryption *request, uint32_t *shared)
{
	const struct hashigo_group *g2 = suite->pairing->g2, *gt = suite->pairing->gt;
	uint32_t k[ORDER_MAX_WORDS];
	struct plain plain;

	request->status = start_encryption(suite, request, &plain, k, gt, shared);
	if (request->status != 0) {
		return;
	}
	multiply_by_copy(gt, shared, k);
	with_points(g2, 1, make_u, suite, out, k);
	pad_message(suite, &plain);
	pad_sigma_with(suite, &plain, shared);
	memcpy(out + g2->bytes, plain.data, plain.sigma_len + plain.message_len);
}

ENTRY_POINT
int hashigo_ibe_encrypt_prepared(const struct hashigo_ibe_suite *suite, uint8_t *ciphertext,
				 size_t ciphertext_len, const uint8_t *recipient,
				 size_t recipient_len, const uint8_t *message, size_t message_len,
				 hashigo_random_fn *random, void *random_context)
{
	struct encryption request = {
		.ciphertext_len = ciphertext_len,
		.public_key = {recipient, recipient_len},
		.message = {message, message_len},
		.random = random,
		.random_context = random_context,
	};

	with_points(suite->pairing->gt, 1, encrypt_prepared, suite, ciphertext, &request);
	hashigo_wipe_stack(suite->prepared_wipe);
	return hashigo_wipe_on_error(request.status, ciphertext, ciphertext_len);
}

/* A decryption in progress. */
struct opening {
	struct plain plain;
	uint32_t *u;
	uint32_t valid; /* a mask: whether every check so far has passed */
};

/* If U is not in G2, the generator stands in for it, and the work goes on. */
SCRATCH_STEP(load_u, const struct hashigo_group *g2, struct opening *opening, const uint8_t *in,
	     uint32_t *generator)
{
	opening->valid = mask_if_zero((uint32_t)hashigo_group_parse(g2, opening->u, in, g2->bytes));
	group_generator(g2, generator);
	hashigo_group_copy_where(g2, opening->u, generator, ~opening->valid);
}

/*
 * Checks that encrypting this sigma and message gives the U that went into the pairing. A point has
 * one encoding, so comparing points is comparing bytes. Decoding has left U affine.
 */
SCRATCH_STEP(reproduce_u, const struct hashigo_ibe_suite *suite, struct opening *opening,
	     NO_OPERAND, uint32_t *expected)
{
	const struct hashigo_group *g2 = suite->pairing->g2;
	uint32_t k[ORDER_MAX_WORDS];

	derive_nonce(suite, k, &opening->plain);
	compute_u(suite, expected, k);
	g2->ops->to_entry(g2, expected, expected);
	opening->valid &= hashigo_words_equal(expected, opening->u, g2->entry_words);
}

struct decryption {
	struct bytes key, ciphertext;
	size_t message_len; /* the room for the message, and on success its length */
	int status;
};

SCRATCH_STEP(decrypt, const struct hashigo_ibe_suite *suite, uint8_t *message,
	     struct decryption *request, uint32_t *scratch)
{
	const struct hashigo_group *g1 = suite->pairing->g1, *g2 = suite->pairing->g2;
	const uint8_t *ciphertext = request->ciphertext.data;
	uint32_t *d = scratch;
	struct opening opening;
	struct plain *plain = &opening.plain;

	if (!lay_out(suite, plain, request->ciphertext.len) ||
	    plain->message_len > request->message_len) {
		request->status = HASHIGO_ERR_LENGTH;
		return;
	}
	request->status = key_load_short(g1, d, request->key);
	if (request->status != 0) {
		return;
	}

	opening.u = d + g1->words;
	memcpy(plain->data, ciphertext + g2->bytes, plain->sigma_len + plain->message_len);
	with_points(g2, 1, load_u, g2, &opening, ciphertext);
	pad_sigma(suite, plain, d, opening.u);
	pad_message(suite, plain);
	with_points(g2, 1, reproduce_u, suite, &opening, NULL);

	/* The caller's buffer never holds a message that has not passed. */
	request->status = hashigo_declassify(require(0, opening.valid, HASHIGO_ERR_DECRYPT));
	if (request->status == 0) {
		memcpy(message, plain->data + plain->sigma_len, plain->message_len);
		request->message_len = plain->message_len;
	}
}

ENTRY_POINT
int hashigo_ibe_decrypt(const struct hashigo_ibe_suite *suite, uint8_t *message,
			size_t *message_len, const uint8_t *key, size_t key_len,
			const uint8_t *ciphertext, size_t ciphertext_len)
{
	struct decryption request = {{key, key_len}, {ciphertext, ciphertext_len}, *message_len, 0};

	with_both_points(suite, decrypt, message, &request);
	hashigo_wipe_stack(suite->pairing_wipe);
	return hashigo_wipe_on_error_sized(request.status, message, message_len,
					   request.message_len);
}
