/* SPDX-License-Identifier: Apache-2.0 */

/* The names are those of RFC 9383, section 3. The curve's cofactor h is 1. */

#include <string.h>

#include <hashigo/hkdf.h>
#include <hashigo/hmac.h>
#include <hashigo/ladder.h>
#include <hashigo/msm.h>
#include <hashigo/scalar.h>
#include <hashigo/wipe.h>

#include "spake2plus.h"

/* Returns at the first failure. The public calls at the end of this file clean up. */
#define TRY(call)                                                                                  \
	do {                                                                                       \
		const int failure = (call);                                                        \
                                                                                                   \
		if (failure != 0) {                                                                \
			return failure;                                                            \
		}                                                                                  \
	} while (0)

/* Keeps a function's secrets in a frame below its caller's, where hashigo_wipe_frames() reaches. */
#define OWN_FRAME __attribute__((noinline))

#define SIZED(array) (array), sizeof(array)
#define TEXT(string) (const uint8_t *)(string), strlen(string)

/* The identity has a shorter encoding, and no honest exchange meets it. */
static int encode(uint8_t out[POINT_BYTES], const uint32_t *point)
{
	size_t len = POINT_BYTES;

	TRY(hashigo_group_encode(GROUP, out, &len, point));
	return len == POINT_BYTES ? 0 : HASHIGO_ERR_IDENTITY;
}

/* share = nonce P + w0 mask, for a new nonce. The mask is M or N. */
static OWN_FRAME int make_share(uint8_t *share, uint8_t *nonce, const uint8_t *w0,
				const uint8_t *mask, hashigo_random_fn *random, void *context)
{
	uint32_t p[POINT_WORDS], m[POINT_WORDS], work[HASHIGO_MSM_WORDS(POINT_WORDS, 2)];
	const struct hashigo_msm_term terms[] = {{p, nonce, SCALAR_BYTES}, {m, w0, SCALAR_BYTES}};

	TRY(hashigo_scalar_random(GROUP, nonce, SCALAR_BYTES, random, context));
	TRY(hashigo_curve_generator(GROUP, p));
	TRY(hashigo_group_decode(GROUP, m, mask, sizeof(point_m)));
	TRY(hashigo_msm(GROUP, p, terms, 2, work, sizeof(work) / sizeof(work[0])));
	return encode(share, p);
}

/* r = share - w0 mask. Decoding checks that the other party's share is in the group. */
static OWN_FRAME int unmask(uint32_t *r, const uint8_t *share, const uint8_t *w0,
			    const uint8_t *mask)
{
	uint32_t m[POINT_WORDS];

	TRY(hashigo_group_decode(GROUP, r, share, POINT_BYTES));
	TRY(hashigo_group_decode(GROUP, m, mask, sizeof(point_m)));
	TRY(hashigo_ladder_mul(GROUP, m, m, w0, SCALAR_BYTES));
	hashigo_group_sub(GROUP, r, r, m);
	return 0;
}

/* Each part of the transcript follows its length, in 8 little-endian bytes. */
static void absorb(struct hashigo_hash_state *transcript, const uint8_t *part, size_t len)
{
	uint8_t prefix[8];

	for (size_t i = 0, rest = len; i < sizeof(prefix); i++, rest >>= 8) {
		prefix[i] = (uint8_t)rest;
	}
	hashigo_hash_add(transcript, SIZED(prefix));
	hashigo_hash_add(transcript, part, len);
}

static int absorb_point(struct hashigo_hash_state *transcript, const uint32_t *point)
{
	uint8_t encoded[POINT_BYTES];

	TRY(encode(encoded, point));
	absorb(transcript, SIZED(encoded));
	return 0;
}

static OWN_FRAME int derive_keys(struct spake_session *s, const struct spake_names *names,
				 const uint32_t *z, const uint32_t *v, const uint8_t *w0)
{
	struct hashigo_hash_state transcript;
	uint32_t mask[POINT_WORDS];
	uint8_t k_main[HASH_BYTES];

	hashigo_hash_start(&transcript, HASH);
	absorb(&transcript, TEXT(names->context));
	absorb(&transcript, TEXT(names->prover));
	absorb(&transcript, TEXT(names->verifier));
	TRY(hashigo_group_decode(GROUP, mask, SIZED(point_m)));
	TRY(absorb_point(&transcript, mask));
	TRY(hashigo_group_decode(GROUP, mask, SIZED(point_n)));
	TRY(absorb_point(&transcript, mask));
	absorb(&transcript, SIZED(s->share_p));
	absorb(&transcript, SIZED(s->share_v));
	TRY(absorb_point(&transcript, z));
	TRY(absorb_point(&transcript, v));
	absorb(&transcript, w0, SCALAR_BYTES);
	TRY(hashigo_hash_finish(&transcript, SIZED(k_main)));

	TRY(hashigo_hkdf_with_hash(HASH, (uint8_t *)s->confirmation_keys,
				   sizeof(s->confirmation_keys), SIZED(k_main), NULL, 0,
				   TEXT("ConfirmationKeys")));
	return hashigo_hkdf_with_hash(HASH, SIZED(s->key), SIZED(k_main), NULL, 0,
				      TEXT("SharedKey"));
}

static OWN_FRAME int check_tag(const uint8_t *key, const uint8_t *share, const uint8_t *tag)
{
	struct hashigo_hmac_state mac;

	hashigo_hmac_start(&mac, HASH, key, HASH_BYTES);
	hashigo_hmac_add(&mac, share, POINT_BYTES);
	return hashigo_hmac_check(&mac, tag, HASH_BYTES);
}

/* L = w1 P */
static OWN_FRAME int make_record(struct spake_record *record, const struct spake_secret *secret)
{
	uint32_t l[POINT_WORDS];

	memcpy(record->w0, SIZED(secret->w0));
	TRY(hashigo_curve_generator(GROUP, l));
	TRY(hashigo_ladder_mul(GROUP, l, l, SIZED(secret->w1)));
	return encode(record->l, l);
}

/* Z = y (shareP - w0 M) and V = y L */
static OWN_FRAME int respond(struct spake_session *s, uint8_t *confirm_v,
			     const struct spake_record *record, const struct spake_names *names)
{
	uint32_t z[POINT_WORDS], v[POINT_WORDS];

	TRY(unmask(z, s->share_p, record->w0, point_m));
	TRY(hashigo_ladder_mul(GROUP, z, z, SIZED(s->nonce)));
	TRY(hashigo_group_decode(GROUP, v, SIZED(record->l)));
	TRY(hashigo_ladder_mul(GROUP, v, v, SIZED(s->nonce)));
	TRY(derive_keys(s, names, z, v, record->w0));
	return hashigo_hmac(HASH, confirm_v, HASH_BYTES, SIZED(s->confirmation_keys[1]),
			    SIZED(s->share_p));
}

/* Z = x (shareV - w0 N) and V = w1 (shareV - w0 N) */
static OWN_FRAME int confirm(struct spake_session *s, uint8_t *confirm_p,
			     const struct spake_secret *secret, const struct spake_names *names,
			     const uint8_t *confirm_v)
{
	uint32_t z[POINT_WORDS], v[POINT_WORDS];

	TRY(unmask(v, s->share_v, secret->w0, point_n));
	TRY(hashigo_ladder_mul(GROUP, z, v, SIZED(s->nonce)));
	TRY(hashigo_ladder_mul(GROUP, v, v, SIZED(secret->w1)));
	TRY(derive_keys(s, names, z, v, secret->w0));
	TRY(check_tag(s->confirmation_keys[1], s->share_p, confirm_v));
	return hashigo_hmac(HASH, confirm_p, HASH_BYTES, SIZED(s->confirmation_keys[0]),
			    SIZED(s->share_v));
}

/* Ends a step: gives out a part of the session, or zeros if the step has failed. */
static int give(struct spake_session *s, int status, uint8_t *out, const uint8_t *part, size_t len)
{
	if (status != 0) {
		hashigo_wipe(s, sizeof(*s));
	}
	memcpy(out, part, len);
	return status;
}

int spake_derive(struct spake_secret *secret, const uint8_t stretched[SPAKE_STRETCHED_BYTES])
{
	const size_t half = SPAKE_STRETCHED_BYTES / 2;

	TRY(hashigo_scalar_reduce(GROUP, SIZED(secret->w0), stretched, half));
	return hashigo_scalar_reduce(GROUP, SIZED(secret->w1), stretched + half, half);
}

int spake_register(struct spake_record *record, const struct spake_secret *secret)
{
	const int status = make_record(record, secret);

	hashigo_wipe_frames(SPAKE_STACK_BYTES);
	return status;
}

int spake_start(struct spake_session *s, uint8_t share_p[POINT_BYTES],
		const struct spake_secret *secret, hashigo_random_fn *random, void *context)
{
	const int status = make_share(s->share_p, s->nonce, secret->w0, point_m, random, context);

	hashigo_wipe_frames(SPAKE_STACK_BYTES);
	s->state = SPAKE_STARTED;
	return give(s, status, share_p, SIZED(s->share_p));
}

int spake_respond(struct spake_session *s, uint8_t share_v[POINT_BYTES],
		  uint8_t confirm_v[HASH_BYTES], const struct spake_record *record,
		  const struct spake_names *names, const uint8_t share_p[POINT_BYTES],
		  hashigo_random_fn *random, void *context)
{
	int status = make_share(s->share_v, s->nonce, record->w0, point_n, random, context);

	memcpy(s->share_p, share_p, POINT_BYTES);
	if (status == 0) {
		status = respond(s, confirm_v, record, names);
	}
	hashigo_wipe_frames(SPAKE_STACK_BYTES);
	s->state = SPAKE_RESPONDED;
	return give(s, status, share_v, SIZED(s->share_v));
}

int spake_confirm(struct spake_session *s, uint8_t key[HASH_BYTES], uint8_t confirm_p[HASH_BYTES],
		  const struct spake_secret *secret, const struct spake_names *names,
		  const uint8_t share_v[POINT_BYTES], const uint8_t confirm_v[HASH_BYTES])
{
	int status = HASHIGO_ERR_STATE;

	if (s->state == SPAKE_STARTED) {
		memcpy(s->share_v, share_v, POINT_BYTES);
		status = confirm(s, confirm_p, secret, names, confirm_v);
		hashigo_wipe_frames(SPAKE_STACK_BYTES);
	}
	give(s, status, key, SIZED(s->key));
	hashigo_wipe(s, sizeof(*s));
	return status;
}

int spake_accept(struct spake_session *s, uint8_t key[HASH_BYTES],
		 const uint8_t confirm_p[HASH_BYTES])
{
	int status = HASHIGO_ERR_STATE;

	/* A wiped session has a key of zeros, under which anyone could make a tag. */
	if (s->state == SPAKE_RESPONDED) {
		status = check_tag(s->confirmation_keys[0], s->share_v, confirm_p);
	}
	give(s, status, key, SIZED(s->key));
	hashigo_wipe(s, sizeof(*s));
	return status;
}
