/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of pairing.h that hash. */

#include "base/expand_message.h"
#include "pairing/bls12.h"
#include "sets/hashing.h"

/*
 * As in curve/twin.c, a weak reference brings no set into a program. One that hashes to a set's G2
 * has named that set, and so finds its function.
 */
#ifdef __ELF__
#pragma weak hashigo_kss18_i1_hash_to_g2
#pragma weak hashigo_kss18_i2_hash_to_g2
#pragma weak hashigo_kss18_ii1_hash_to_g2
#pragma weak hashigo_kss18_ii2_hash_to_g2
#endif

/*
 * A descriptor links all that it points at. BLS12-381's maps take 7 kB and that of KSS18's twist
 * some 3 kB, which a program that only pairs must not pay for. So no descriptor points at them, and
 * these two functions name them.
 */
static group_hash_fn *hash_to_g1_of(const struct hashigo_pairing *e)
{
#ifdef HASHIGO_HAS_BLS12_381
	if (e->hashes == HASHES_OF_BLS12_381) {
		return hashigo_bls12_381_hash_to_g1;
	}
#endif
	return e->hash_to_g1;
}

static group_hash_fn *hash_to_g2_of(const struct hashigo_pairing *e)
{
	group_hash_fn *const named[HASHES_COUNT] = {
		[HASHES_IN_DESCRIPTOR] = e->hash_to_g2,
#ifdef HASHIGO_HAS_BLS12_381
		[HASHES_OF_BLS12_381] = hashigo_bls12_381_hash_to_g2,
#endif
#ifdef HASHIGO_HAS_KSS18_I1
		[HASHES_OF_KSS18_I1] = hashigo_kss18_i1_hash_to_g2,
#endif
#ifdef HASHIGO_HAS_KSS18_I2
		[HASHES_OF_KSS18_I2] = hashigo_kss18_i2_hash_to_g2,
#endif
#ifdef HASHIGO_HAS_KSS18_II1
		[HASHES_OF_KSS18_II1] = hashigo_kss18_ii1_hash_to_g2,
#endif
#ifdef HASHIGO_HAS_KSS18_II2
		[HASHES_OF_KSS18_II2] = hashigo_kss18_ii2_hash_to_g2,
#endif
	};

	return named[e->hashes];
}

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
	const struct point_hash hash = {e->g1, hash_to_g1_of(e), {tag, tag_len}, NO_BYTES};

	return check_and_hash(e, &hash, r, (struct bytes){message, message_len});
}

int hashigo_pairing_hash_to_g2(const struct hashigo_pairing *e, uint32_t *r, const uint8_t *message,
			       size_t message_len, const uint8_t *tag, size_t tag_len)
{
	const struct point_hash hash = {e->g2, hash_to_g2_of(e), {tag, tag_len}, NO_BYTES};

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
