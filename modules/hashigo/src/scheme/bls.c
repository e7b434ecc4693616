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
	return hashigo_key_sign(&suite->hash, suite->sign_wipe, signature, signature_len,
				(struct bytes){private_key, private_len},
				(struct bytes){message, message_len});
}

SCRATCH_STEP(add_signatures, const struct hashigo_group *g, uint8_t *aggregate,
	     struct encoded *signatures, uint32_t *scratch)
{
	uint32_t *sum = scratch, *point = sum + g->words;

	g->ops->identity(g, sum);
	for (size_t done = 0; done < signatures->len; done += g->bytes) {
		if (signatures->len - done < g->bytes) {
			signatures->status = HASHIGO_ERR_LENGTH;
			return;
		}
		if (hashigo_group_parse(g, point, signatures->in + done, g->bytes) != 0) {
			signatures->status = HASHIGO_ERR_SIGNATURE;
			return;
		}
		g->ops->add(g, sum, point);
	}
	g->ops->encode(g, aggregate, sum);
}

int hashigo_bls_aggregate(const struct hashigo_bls_suite *suite, uint8_t *aggregate,
			  size_t aggregate_len, const uint8_t *signatures, size_t signatures_len)
{
	const struct hashigo_group *g = suite->hash.g;
	struct encoded encoded = {.in = signatures, .len = signatures_len};

	if (aggregate_len != g->bytes || signatures_len == 0) {
		return hashigo_wipe_on_error(HASHIGO_ERR_LENGTH, aggregate, aggregate_len);
	}
	with_points(g, 2, add_signatures, g, aggregate, &encoded);
	return hashigo_wipe_on_error(encoded.status, aggregate, aggregate_len);
}
