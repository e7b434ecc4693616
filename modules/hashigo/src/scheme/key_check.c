/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Checks a key of ECDH or ECDSA without multiplying by it. Each descriptor has its own call, so
 * that a program links no descriptor but the one that it goes on to use.
 */

#include <hashigo/ecdh.h>

#include "scheme/ecdsa.h"
#include "scheme/keys.h"

static OWN_FRAME int load_and_discard(const struct order *n, const uint8_t *key, size_t len)
{
	uint32_t k[ORDER_MAX_WORDS];

	return hashigo_key_load_scalar(n, k, key, len);
}

/* It wipes as deep as deriving the public key does, which spares the descriptors another depth. */
static int check_private(const struct order *n, const uint8_t *key, size_t len, size_t wipe_depth)
{
	const int status = load_and_discard(n, key, len);

	hashigo_wipe_stack(wipe_depth);
	return status;
}

SCRATCH_STEP(load_point, const struct hashigo_group *g, struct encoded *key, NO_OPERAND,
	     uint32_t *point)
{
	key->status = hashigo_key_load_point(g, point, key->in, key->len);
}

static int check_public(const struct hashigo_group *g, const uint8_t *public_key, size_t len)
{
	struct encoded key = {.in = public_key, .len = len};

	with_points(g, 1, load_point, g, &key, NULL);
	return key.status;
}

ENTRY_POINT
int hashigo_ecdh_check_private_key(const struct hashigo_group *curve, const uint8_t *private_key,
				   size_t private_len)
{
	if (curve->ecdh_wipe.key == 0) {
		return HASHIGO_ERR_UNSUPPORTED;
	}
	return check_private(curve->order, private_key, private_len, curve->ecdh_wipe.key);
}

int hashigo_ecdh_check_public_key(const struct hashigo_group *curve, const uint8_t *public_key,
				  size_t public_len)
{
	if (curve->ecdh_wipe.key == 0) {
		return HASHIGO_ERR_UNSUPPORTED;
	}
	return check_public(curve, public_key, public_len);
}

#ifdef HASHIGO_PROFILE_SMALL

/* compact_keys.c has ECDSA's checks. sets/generic_code.c asks for this file by this name. */
const char hashigo_key_check_file = 0;

#else

ENTRY_POINT
int hashigo_ecdsa_check_private_key(const struct hashigo_ecdsa_signer *signer,
				    const uint8_t *private_key, size_t private_len)
{
	return check_private(signer->comb->g->order, private_key, private_len, signer->key_wipe);
}

int hashigo_ecdsa_check_public_key(const struct hashigo_ecdsa_verifier *verifier,
				   const uint8_t *public_key, size_t public_len)
{
	return check_public(verifier->g, public_key, public_len);
}

#endif /* HASHIGO_PROFILE_SMALL */
