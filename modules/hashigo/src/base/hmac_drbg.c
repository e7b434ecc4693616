/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "base/hmac_drbg.h"
#include "base/secret.h"

#define KEY(drbg)   ((struct bytes){(drbg)->key, (drbg)->len})
#define VALUE(drbg) ((struct bytes){(drbg)->value, (drbg)->len})

static void next_value(const struct hmac_drbg *drbg)
{
	hashigo_hmac(drbg->value, drbg->len, KEY(drbg), &VALUE(drbg), 1);
}

/* One round of the standard's Update, whose provided data is the seed and then the nonce. */
static OWN_FRAME void stir(const struct hmac_drbg *drbg, uint8_t round, struct bytes seed,
			   struct bytes nonce)
{
	const struct bytes parts[] = {VALUE(drbg), {&round, 1}, seed, nonce};

	hashigo_hmac(drbg->key, drbg->len, KEY(drbg), parts, 4);
	next_value(drbg);
}

void hashigo_hmac_drbg_start(const struct hmac_drbg *drbg, struct bytes seed, struct bytes nonce)
{
	memset(drbg->key, 0, drbg->len);
	memset(drbg->value, 1, drbg->len);
	for (uint8_t round = 0; round < 2; round++) {
		stir(drbg, round, seed, nonce);
	}
}

void hashigo_hmac_drbg_read(const struct hmac_drbg *drbg, uint8_t *out, size_t len)
{
	for (size_t done = 0; done < len; done += drbg->len) {
		next_value(drbg);
		memcpy(&out[done], drbg->value, len - done < drbg->len ? len - done : drbg->len);
	}
}

void hashigo_hmac_drbg_advance(const struct hmac_drbg *drbg)
{
	stir(drbg, 0, NO_BYTES, NO_BYTES);
}
