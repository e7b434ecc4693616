/* SPDX-License-Identifier: Apache-2.0 */

#define USES_NO_GROUP_LAW

#include "scheme/given_nonce.h"
#include "scheme/compact_schemes.h"
#include "scheme/ecdsa.h"
#include "scheme/keys.h"

struct request {
	const uint8_t *key, *digest, *nonce;
	size_t len;
	int status;
};

/* The scratch holds d, z, r and k, as in ecdsa_sign.c. */
SCRATCH_STEP(sign, const struct compact_curve *curve, uint8_t *signature, struct request *request,
	     uint32_t *numbers)
{
	const struct order *n = &curve->order;
	uint32_t *d = numbers, *z = d + n->words, *r = z + n->words, *k = r + n->words;

	request->status = hashigo_key_load_scalar(n, d, request->key, request->len);
	if (request->status != 0) {
		return;
	}
	request->status = HASHIGO_ERR_RANDOM;
	if (hashigo_key_load_scalar(n, k, request->nonce, n->bytes) != 0) {
		return;
	}
	load_digest(n, z, (struct bytes){request->digest, n->bytes});
	hashigo_compact_sign(curve, numbers);
	if (store_signature(n, signature, r, k)) {
		request->status = 0;
	}
}

ENTRY_POINT
int hashigo_compact_sign_with_nonce(const struct hashigo_ecdsa_signer *signer, uint8_t *signature,
				    const uint8_t *private_key, const uint8_t *digest,
				    const uint8_t *nonce, size_t len)
{
	struct request request = {private_key, digest, nonce, len, 0};

	with_scratch(signer->frames, 4 * (size_t)signer->curve.order.words, sign, &signer->curve,
		     signature, &request);
	hashigo_wipe_stack(signer->sign_wipe);
	return request.status;
}
