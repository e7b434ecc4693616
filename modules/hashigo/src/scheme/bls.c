/* SPDX-License-Identifier: Apache-2.0 */

/* With the private key s and the public key s G, the signature is s H(m). */

#include "scheme/bls.h"
#include "scheme/pairing_keys.h"

ENTRY_POINT
int hashigo_bls_keygen(const struct hashigo_bls_suite *suite, uint8_t *private_key,
		       size_t private_len, uint8_t *public_key, size_t public_len,
		       hashigo_random_fn *random, void *random_context)
{
	const struct key_recipe recipe = pairing_key_recipe(suite->keys, suite->key_wipe);

	return key_make_pair(&recipe, private_key, private_len, public_key, public_len, random,
			     random_context);
}

ENTRY_POINT
int hashigo_bls_public_key(const struct hashigo_bls_suite *suite, uint8_t *public_key,
			   size_t public_len, const uint8_t *private_key, size_t private_len)
{
	const struct key_recipe recipe = pairing_key_recipe(suite->keys, suite->key_wipe);

	return key_make_public(&recipe, public_key, public_len,
			       (struct bytes){private_key, private_len});
}

ENTRY_POINT
int hashigo_bls_sign(const struct hashigo_bls_suite *suite, uint8_t *signature,
		     size_t signature_len, const uint8_t *private_key, size_t private_len,
		     const uint8_t *message, size_t message_len)
{
	if (suite->sign_augmented != NULL) {
		return suite->sign_augmented(suite, &suite->hash.tag, signature, signature_len,
					     (struct bytes){private_key, private_len},
					     (struct bytes){message, message_len});
	}
	return hashigo_key_sign(&suite->hash, suite->sign_wipe, signature, signature_len,
				(struct bytes){private_key, private_len},
				(struct bytes){message, message_len});
}

/*
 * The two halves wipe their own frames. This one holds the private key, since both must see the
 * same, and the public key.
 */
int hashigo_bls_sign_after_key(const struct hashigo_bls_suite *suite, const struct bytes *tag,
			       uint8_t *signature, size_t signature_len, struct bytes private_key,
			       struct bytes message)
{
	uint8_t secret[BLS_SECRET_MAX_BYTES], key[BLS_KEY_MAX_BYTES];
	const struct point_hash hash = {
		suite->hash.g, suite->hash.run, *tag, {key, suite->keys->bytes}};
	const size_t len = private_key.len;
	int status = HASHIGO_ERR_LENGTH;

	if (len == suite->keys->order->bytes && signature_len == hash.g->bytes) {
		copy_bytes(secret, private_key.data, len);
		status = hashigo_bls_public_key(suite, key, hash.prefix.len, secret, len);
	}
	if (status == 0) {
		status = hashigo_key_sign(&hash, suite->sign_wipe, signature, signature_len,
					  (struct bytes){secret, len}, message);
	}
	hashigo_wipe(secret, sizeof(secret));
	hashigo_wipe(key, sizeof(key));
	return hashigo_wipe_on_error(status, signature, signature_len);
}
