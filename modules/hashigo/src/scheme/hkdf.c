/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/hkdf.h>

#include "base/hmac.h"
#include "base/secret.h"
#include "base/wipe_stack.h"

int hashigo_hkdf(uint8_t *key, size_t key_len, const uint8_t *secret, size_t secret_len,
		 const uint8_t *salt, size_t salt_len, const uint8_t *info, size_t info_len)
{
	if (key_len > HASHIGO_HKDF_MAX_BYTES) {
		return hashigo_wipe_on_error(HASHIGO_ERR_LENGTH, key, key_len);
	}
	if (key_len > SHA256_BYTES && overlap(key, key_len, info, info_len)) {
		return hashigo_wipe_on_error(HASHIGO_ERR_OVERLAP, key, key_len);
	}
	hashigo_hmac_derive(key, key_len, &(struct bytes){salt, salt_len},
			    (struct bytes[]){{secret, secret_len}, NO_BYTES},
			    (struct bytes[]){{info, info_len}, NO_BYTES});
	hashigo_wipe_stack(WIPE_DEPTH(hashigo_hkdf, derive));
	return 0;
}
