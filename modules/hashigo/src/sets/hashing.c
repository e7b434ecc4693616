/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of pairing.h that hash. */

#include "base/expand_message.h"
#include "sets/bls12_381.h"

/*
 * BLS12-381's maps take 7 kB, so its pairing does not point at them. They are linked by a suite, or
 * by these calls in a program that has the curve: a weak reference does not bring in the curve.
 */
#ifdef HASHIGO_HAS_BLS12_381
#pragma weak hashigo_bls12_381_hash_to_g1
#pragma weak hashigo_bls12_381_hash_to_g2
#define ON_BLS12_381(e, hash) ((e)->hash_to_g1 == NULL ? hashigo_bls12_381_##hash : NULL)
#else
#define ON_BLS12_381(e, hash) NULL
#endif

static int checked(const struct point_hash *hash, uint32_t *r, struct bytes message,
		   size_t longest_tag)
{
	int status = 0;

	if (hash->run == NULL) {
		status = HASHIGO_ERR_UNSUPPORTED;
	} else if (hash->tag.len == 0 || hash->tag.len > longest_tag) {
		status = HASHIGO_ERR_LENGTH;
	} else {
		hash_to_point(hash, r, message);
	}
	return group_wipe_on_error(hash->g, status, r);
}

int hashigo_pairing_hash_to_g1(const struct hashigo_pairing *e, uint32_t *r, const uint8_t *message,
			       size_t message_len, const uint8_t *tag, size_t tag_len)
{
	const bool has_own = e->hash_to_g1 != NULL;
	const struct point_hash hash = {
		e->g1, has_own ? e->hash_to_g1 : ON_BLS12_381(e, hash_to_g1), {tag, tag_len}};

	return checked(&hash, r, (struct bytes){message, message_len},
		       has_own ? UINT8_MAX : SIZE_MAX);
}

int hashigo_pairing_hash_to_g2(const struct hashigo_pairing *e, uint32_t *r, const uint8_t *message,
			       size_t message_len, const uint8_t *tag, size_t tag_len)
{
	const struct point_hash hash = {e->g2, ON_BLS12_381(e, hash_to_g2), {tag, tag_len}};

	if (e->g2 == e->g1) {
		return hashigo_pairing_hash_to_g1(e, r, message, message_len, tag, tag_len);
	}
	return checked(&hash, r, (struct bytes){message, message_len}, SIZE_MAX);
}

int hashigo_expand_message_xmd(uint8_t *out, size_t len, const uint8_t *message, size_t message_len,
			       const uint8_t *tag, size_t tag_len)
{
	if (len > HASHIGO_EXPAND_MAX_BYTES || tag_len == 0) {
		return hashigo_wipe_on_error(HASHIGO_ERR_LENGTH, out, len);
	}
	if (overlap(out, len, tag, tag_len)) {
		return hashigo_wipe_on_error(HASHIGO_ERR_OVERLAP, out, len);
	}
	hashigo_expand_message(out, len, (struct bytes){message, message_len},
			       (struct bytes){tag, tag_len});
	return 0;
}
