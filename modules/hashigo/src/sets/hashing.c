/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of pairing.h that hash. */

#include "base/expand_message.h"
#include "sets/bls12_381.h"

/*
 * A descriptor links all that it points at. BLS12-381's maps take 7 kB, which a program that only
 * pairs must not pay for, so its descriptor does not point at them and these calls name them.
 */
#ifdef HASHIGO_HAS_BLS12_381
#define HASH_OF(e, name) ((e)->hashes == HASHES_OF_BLS12_381 ? hashigo_bls12_381_##name : (e)->name)
#else
#define HASH_OF(e, name) ((e)->name)
#endif

static int check_and_hash(const struct hashigo_pairing *e, const struct point_hash *hash,
			  uint32_t *r, struct bytes message)
{
	const size_t longest_tag = e->hashes == HASHES_OF_BLS12_381 ? SIZE_MAX : UINT8_MAX;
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
	const struct point_hash hash = {e->g1, HASH_OF(e, hash_to_g1), {tag, tag_len}, NO_BYTES};

	return check_and_hash(e, &hash, r, (struct bytes){message, message_len});
}

int hashigo_pairing_hash_to_g2(const struct hashigo_pairing *e, uint32_t *r, const uint8_t *message,
			       size_t message_len, const uint8_t *tag, size_t tag_len)
{
	const struct point_hash hash = {e->g2, HASH_OF(e, hash_to_g2), {tag, tag_len}, NO_BYTES};

	return check_and_hash(e, &hash, r, (struct bytes){message, message_len});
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
