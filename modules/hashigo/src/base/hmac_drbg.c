/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "base/hmac_drbg.h"

#define KEY(drbg)   ((struct bytes){(drbg)->key, (drbg)->hash->digest_bytes})
#define VALUE(drbg) ((struct bytes){(drbg)->value, (drbg)->hash->digest_bytes})

static void next_value(const struct hmac_drbg *drbg)
{
	hashigo_hmac(drbg->hash, drbg->value, &KEY(drbg), &VALUE(drbg), 1);
}

/* One round of the standard's Update, whose provided data is the seed and then the nonce. */
static OWN_FRAME void update(const struct hmac_drbg *drbg, uint8_t round, struct bytes seed,
			     struct bytes nonce)
{
	const struct bytes parts[] = {VALUE(drbg), {&round, 1}, seed, nonce};

	hashigo_hmac(drbg->hash, drbg->key, &KEY(drbg), parts, 4);
	next_value(drbg);
}

void hashigo_hmac_drbg_start(const struct hmac_drbg *drbg, struct bytes seed, struct bytes nonce)
{
	memset(drbg->key, 0, drbg->hash->digest_bytes);
	memset(drbg->value, 1, drbg->hash->digest_bytes);
	for (uint8_t round = 0; round < 2; round++) {
		update(drbg, round, seed, nonce);
	}
}

void hashigo_hmac_drbg_read(const struct hmac_drbg *drbg, uint8_t *out, size_t len)
{
	const size_t step = drbg->hash->digest_bytes;

	for (size_t done = 0; done < len; done += step) {
		next_value(drbg);
		memcpy(&out[done], drbg->value, len - done < step ? len - done : step);
	}
}

void hashigo_hmac_drbg_advance(const struct hmac_drbg *drbg)
{
	update(drbg, 0, NO_BYTES, NO_BYTES);
}
