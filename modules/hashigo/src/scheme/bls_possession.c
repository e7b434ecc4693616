/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Proofs of possession. A proof is a signature on the signer's own public key, under a tag of its
 * own. That is what the augmented scheme makes of an empty message, so the two share their code.
 */

#include "scheme/bls.h"

ENTRY_POINT
int hashigo_bls_pop_prove(const struct hashigo_bls_suite *suite, uint8_t *proof, size_t proof_len,
			  const uint8_t *private_key, size_t private_len)
{
	if (suite->scheme != BLS_POSSESSION) {
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, proof, proof_len);
	}
	return hashigo_bls_sign_after_key(suite, &suite->proof_tag, proof, proof_len,
					  (struct bytes){private_key, private_len}, NO_BYTES);
}

int hashigo_bls_pop_verify(const struct hashigo_bls_suite *suite, const uint8_t *public_key,
			   size_t public_len, const uint8_t *proof, size_t proof_len)
{
	struct hashigo_bls_suite of_proofs = *suite;

	if (suite->scheme != BLS_POSSESSION) {
		return HASHIGO_ERR_UNSUPPORTED;
	}
	of_proofs.scheme = BLS_AUGMENTED;
	of_proofs.hash.tag = suite->proof_tag;
	return hashigo_bls_verify(&of_proofs, public_key, public_len, NULL, 0, proof, proof_len);
}

int hashigo_bls_fast_aggregate_verify(const struct hashigo_bls_suite *suite,
				      const uint8_t *public_keys, size_t keys_len,
				      const uint8_t *message, size_t message_len,
				      const uint8_t *signature, size_t signature_len)
{
	const size_t len = suite->keys->bytes;
	uint8_t sum[BLS_KEY_MAX_BYTES];

	/* This comes first, since another scheme's keys may not fit the buffer. */
	if (suite->scheme != BLS_POSSESSION) {
		return HASHIGO_ERR_UNSUPPORTED;
	}

	const int status = hashigo_bls_aggregate_keys(suite, sum, len, public_keys, keys_len);

	if (status != 0) {
		return status;
	}
	return hashigo_bls_verify(suite, sum, len, message, message_len, signature, signature_len);
}
