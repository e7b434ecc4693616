/* SPDX-License-Identifier: Apache-2.0 */

/*
 * BBS signatures of draft-irtf-cfrg-bbs-signatures, in the suite BLS12-381-SHA-256, on the public
 * headers alone. A signature on the messages m_i is (A, e), where
 *
 *   B = P1 + domain Q1 + m_1 H_1 + ... + m_L H_L  and  A = B / (SK + e).
 *
 * It shows that the headers are enough, and leaves out the wiping that samples/spake2plus shows.
 */

#include <string.h>

#include <hashigo/bls12_381.h>
#include <hashigo/ladder.h>
#include <hashigo/msm.h>
#include <hashigo/scalar.h>

#include "shorthand.h"

#define API_ID "BBS_BLS12381G1_XMD:SHA-256_SSWU_RO_H2G_HM2S_"

#define G1           (&hashigo_bls12_381_g1)
#define G2           (&hashigo_bls12_381_g2)
#define G1_WORDS     HASHIGO_BLS12_381_G1_WORDS
#define G1_BYTES     HASHIGO_BLS12_381_G1_BYTES
#define G2_BYTES     HASHIGO_BLS12_381_G2_BYTES
#define SCALAR_BYTES HASHIGO_BLS12_381_SCALAR_BYTES
#define SEED_BYTES   48
#define MAX_MESSAGES 16

struct string {
	const uint8_t *data;
	size_t len;
};

/* The input of a hash. A length above the room means that it has overflowed. */
struct input {
	uint8_t data[1280];
	size_t len;
};

/* Q1 and the domain come first, and then each H_i with its message. */
struct terms {
	uint32_t generators[1 + MAX_MESSAGES][G1_WORDS];
	uint8_t scalars[1 + MAX_MESSAGES][SCALAR_BYTES];
	size_t count;
};

typedef int msm_fn(const struct hashigo_group *g, uint32_t *r, const struct hashigo_msm_term *terms,
		   size_t count, uint32_t *work, size_t work_words);

static void append(struct input *input, const uint8_t *data, size_t len)
{
	if (len > 0 && input->len + len <= sizeof(input->data)) {
		memcpy(input->data + input->len, data, len);
	}
	input->len += len;
}

static void append_number(struct input *input, uint64_t number, size_t len)
{
	while (len-- > 0) {
		append(input, &(uint8_t){(uint8_t)(number >> (8 * len))}, 1);
	}
}

static int hash_to_scalar(uint8_t *r, const struct input *input, const char *tag)
{
	if (input->len > sizeof(input->data)) {
		return HASHIGO_ERR_LENGTH;
	}
	return hashigo_scalar_hash(G1, r, SCALAR_BYTES, input->data, input->len, TEXT(tag));
}

/* Writes `count` points, from a chain of hashes that starts at the seed. */
int bbs_generators(uint32_t *points, size_t count, const char *seed)
{
	static const char tag[] = API_ID "SIG_GENERATOR_SEED_";
	uint8_t v[SEED_BYTES];

	TRY(hashigo_expand_message_xmd(SIZED(v), TEXT(seed), TEXT(tag)));
	for (size_t i = 0; i < count; i++) {
		struct input input = {.len = 0};

		append(&input, SIZED(v));
		append_number(&input, i + 1, 8);
		TRY(hashigo_expand_message_xmd(SIZED(v), input.data, input.len, TEXT(tag)));
		TRY(hashigo_pairing_hash_to_g1(&hashigo_bls12_381, points + i * G1_WORDS, SIZED(v),
					       TEXT(API_ID "SIG_GENERATOR_DST_")));
	}
	return 0;
}

static int find_terms(struct terms *terms, const uint8_t *public_key, const struct string *header,
		      const struct string *messages, size_t count)
{
	struct input domain = {.len = 0};

	if (count > MAX_MESSAGES) {
		return HASHIGO_ERR_LENGTH;
	}
	terms->count = 1 + count;
	TRY(bbs_generators((uint32_t *)terms->generators, terms->count,
			   API_ID "MESSAGE_GENERATOR_SEED"));
	for (size_t i = 0; i < count; i++) {
		TRY(hashigo_scalar_hash(G1, SIZED(terms->scalars[1 + i]), messages[i].data,
					messages[i].len,
					TEXT(API_ID "MAP_MSG_TO_SCALAR_AS_HASH_")));
	}

	append(&domain, public_key, G2_BYTES);
	append_number(&domain, count, 8);
	for (size_t i = 0; i < terms->count; i++) {
		uint8_t encoded[G1_BYTES];

		TRY(hashigo_group_encode(G1, encoded, &(size_t){G1_BYTES}, terms->generators[i]));
		append(&domain, SIZED(encoded));
	}
	append(&domain, TEXT(API_ID));
	append_number(&domain, header->len, 8);
	append(&domain, header->data, header->len);
	return hash_to_scalar(terms->scalars[0], &domain, API_ID "H2S_");
}

static int find_b(uint32_t *b, const struct terms *terms, msm_fn *msm)
{
	struct hashigo_msm_term list[1 + MAX_MESSAGES];
	uint32_t p1[G1_WORDS], work[HASHIGO_MSM_WORDS(G1_WORDS, 4)];

	for (size_t i = 0; i < terms->count; i++) {
		list[i] = (struct hashigo_msm_term){terms->generators[i], SIZED(terms->scalars[i])};
	}
	TRY(msm(G1, b, list, terms->count, work, sizeof(work) / sizeof(work[0])));
	TRY(bbs_generators(p1, 1, API_ID "BP_MESSAGE_GENERATOR_SEED"));
	hashigo_group_add(G1, b, b, p1);
	return 0;
}

int bbs_keygen(uint8_t *private_key, uint8_t *public_key, const struct string *material,
	       const struct string *info)
{
	struct input input = {.len = 0};
	uint32_t w[HASHIGO_BLS12_381_G2_WORDS];

	if (material->len < 32) {
		return HASHIGO_ERR_LENGTH;
	}
	append(&input, material->data, material->len);
	append_number(&input, info->len, 2);
	append(&input, info->data, info->len);
	TRY(hash_to_scalar(private_key, &input, API_ID "KEYGEN_DST_"));
	TRY(hashigo_curve_generator(G2, w));
	TRY(hashigo_ladder_mul(G2, w, w, private_key, SCALAR_BYTES));
	return hashigo_group_encode(G2, public_key, &(size_t){G2_BYTES}, w);
}

int bbs_sign(uint8_t *signature, const uint8_t *private_key, const uint8_t *public_key,
	     const struct string *header, const struct string *messages, size_t count)
{
	uint8_t *e = signature + G1_BYTES, factor[SCALAR_BYTES];
	struct input input = {.len = 0};
	struct terms terms;
	uint32_t a[G1_WORDS];

	TRY(hashigo_scalar_check_nonzero(G1, private_key, SCALAR_BYTES));
	TRY(find_terms(&terms, public_key, header, messages, count));
	append(&input, private_key, SCALAR_BYTES);
	for (size_t i = 1; i < terms.count; i++) {
		append(&input, SIZED(terms.scalars[i]));
	}
	append(&input, SIZED(terms.scalars[0]));
	TRY(hash_to_scalar(e, &input, API_ID "H2S_"));

	TRY(find_b(a, &terms, hashigo_msm));
	TRY(hashigo_scalar_add(G1, SIZED(factor), private_key, SCALAR_BYTES, e, SCALAR_BYTES));
	TRY(hashigo_scalar_inv(G1, SIZED(factor), SIZED(factor)));
	TRY(hashigo_ladder_mul(G1, a, a, SIZED(factor)));
	return hashigo_group_encode(G1, signature, &(size_t){G1_BYTES}, a);
}

static int decode_finite(const struct hashigo_group *g, uint32_t *r, const uint8_t *in)
{
	TRY(hashigo_group_decode(g, r, in, hashigo_group_bytes(g)));
	return hashigo_group_is_identity(g, r) ? HASHIGO_ERR_IDENTITY : 0;
}

/* Checks that e(A, W) e(e A - B, P2) = 1, where W is the public key. */
int bbs_verify(const uint8_t *signature, const uint8_t *public_key, const struct string *header,
	       const struct string *messages, size_t count)
{
	const uint8_t *e = signature + G1_BYTES;
	uint32_t a[G1_WORDS], b[G1_WORDS], rest[G1_WORDS], product[HASHIGO_BLS12_381_GT_WORDS];
	uint32_t w[HASHIGO_BLS12_381_G2_WORDS], p2[HASHIGO_BLS12_381_G2_WORDS];
	const struct hashigo_pairing_term factors[] = {{a, w, NULL}, {rest, p2, NULL}};
	struct terms terms;

	TRY(decode_finite(G1, a, signature));
	TRY(hashigo_scalar_check_nonzero(G1, e, SCALAR_BYTES));
	TRY(decode_finite(G2, w, public_key));
	TRY(find_terms(&terms, public_key, header, messages, count));
	TRY(find_b(b, &terms, hashigo_msm_var));
	TRY(hashigo_ladder_mul_var(G1, rest, a, e, SCALAR_BYTES));
	hashigo_group_sub(G1, rest, rest, b);
	TRY(hashigo_curve_generator(G2, p2));
	TRY(hashigo_pairing_product_var(&hashigo_bls12_381, product, factors, 2));
	return hashigo_group_is_identity(&hashigo_bls12_381_gt, product) ? 0
									 : HASHIGO_ERR_SIGNATURE;
}
