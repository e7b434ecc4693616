/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/x25519.h>

#include "base/bytes.h"
#include "base/random.h"
#include "base/wipe_stack.h"
#include "ladder/x_only.h"

#define BYTES HASHIGO_X25519_BYTES

static const uint8_t base_point[BYTES] = {9};

/* Shifts x out as bytes. Returns a mask: whether x was zero, as it is for infinity. */
COMPACT
static OWN_FRAME uint32_t store(uint8_t *out, uint32_t *x)
{
	uint32_t any = 0;

	for (size_t i = 0; i < BYTES; i++) {
		const uint32_t rest = x[i / 4];

		any |= rest;
		x[i / 4] = rest >> 8;
		out[i] = (uint8_t)rest;
	}
	return mask_if_zero(any);
}

COMPACT
ENTRY_POINT
int hashigo_x25519(uint8_t *shared, size_t shared_len, const uint8_t *private_key,
		   size_t private_len, const uint8_t *peer_key, size_t peer_len)
{
	int status = HASHIGO_ERR_LENGTH;
	struct x_point point;

	if (shared_len == BYTES && private_len == BYTES && peer_len == BYTES) {
		hashigo_x_only_mul(&point, private_key, peer_key);
		hashigo_x_only_to_affine(&point);
		/* The verdict outlives the wipe, so it becomes public first. */
		status = hashigo_declassify(
			require(0, ~store(shared, point.x), HASHIGO_ERR_IDENTITY));
		hashigo_wipe(&point, sizeof(point));
		hashigo_wipe_stack(WIPE_DEPTH(hashigo_x25519, agree));
	}
	return hashigo_wipe_on_error(status, shared, shared_len);
}

ENTRY_POINT
int hashigo_x25519_public_key(uint8_t *public_key, size_t public_len, const uint8_t *private_key,
			      size_t private_len)
{
	return hashigo_x25519(public_key, public_len, private_key, private_len, base_point, BYTES);
}

ENTRY_POINT
int hashigo_x25519_keygen(uint8_t *private_key, size_t private_len, uint8_t *public_key,
			  size_t public_len, hashigo_random_fn *random, void *random_context)
{
	int status = HASHIGO_ERR_LENGTH;

	if (overlap(private_key, private_len, public_key, public_len)) {
		status = HASHIGO_ERR_OVERLAP;
	} else if (private_len == BYTES) {
		status = draw_bytes(private_key, BYTES, random, random_context);
	}
	if (status == 0) {
		private_key[0] &= 0xF8;
		private_key[BYTES - 1] = (private_key[BYTES - 1] & 0x7F) | 0x40;
		status = hashigo_x25519_public_key(public_key, public_len, private_key, BYTES);
	}
	hashigo_wipe_on_error(status, private_key, private_len);
	return hashigo_wipe_on_error(status, public_key, public_len);
}
