/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A sensor encrypts a session key to a name, and the gateway of that name decrypts it. In a product
 * the key generator, the sensor and the gateway are three machines.
 */

#include <stdio.h>
#include <string.h>

#include <hashigo/bls12_381.h>
#include <hashigo/etat97.h>
#include <hashigo/kss18.h>
#include <hashigo/wipe.h>

#define SESSION_KEY_BYTES 32

#ifdef CONFIG_SAMPLE_COMPRESSED
#define SUITE_OF(set)          (&hashigo_##set##_compressed_ibe)
#define BYTES_OF(family, item) HASHIGO_##family##_COMPRESSED_IBE_##item##_BYTES
#else
#define SUITE_OF(set)          (&hashigo_##set##_ibe)
#define BYTES_OF(family, item) HASHIGO_##family##_IBE_##item##_BYTES
#endif

#if defined(CONFIG_SAMPLE_PAIRING_ETAT97)
#define PAIRING          "eta-T over GF(3^97), which is broken and protects nothing"
#define SUITE            SUITE_OF(etat97)
#define BYTES(item)      BYTES_OF(ETAT97, item)
#define CIPHERTEXT_BYTES (BYTES(OVERHEAD) + SESSION_KEY_BYTES)
#elif defined(CONFIG_SAMPLE_PAIRING_KSS18)
#define PAIRING          "KSS18"
#define SUITE            SUITE_OF(kss18_ii2)
#define BYTES(item)      BYTES_OF(KSS18, item)
#define CIPHERTEXT_BYTES (BYTES(OVERHEAD) + SESSION_KEY_BYTES)
#else
#define PAIRING          "BLS12-381"
#define SUITE            (&hashigo_bls12_381_ibe)
#define BYTES(item)      HASHIGO_BLS12_381_IBE_##item##_BYTES
#define CIPHERTEXT_BYTES HASHIGO_BLS12_381_IBE_CIPHERTEXT_BYTES(SESSION_KEY_BYTES)
#endif

static const char gateway_name[] = "gateway@example.org";

/* These two may travel in the open, but the sensor must know that the public key is genuine. */
static uint8_t public_key[BYTES(PUBLIC_KEY)];
static uint8_t ciphertext[CIPHERTEXT_BYTES];

struct secrets {
	uint8_t master_key[BYTES(MASTER_KEY)]; /* decrypts for every name */
	uint8_t gateway_key[BYTES(KEY)];
	uint8_t sent[SESSION_KEY_BYTES];
	uint8_t received[SESSION_KEY_BYTES];
};

/* hashigo_entropy() fails on a board with no generator or seed. Never replace it with rand(). */
static int key_generator(struct secrets *s)
{
	int status = hashigo_ibe_setup(SUITE, s->master_key, sizeof(s->master_key), public_key,
				       sizeof(public_key), hashigo_entropy, NULL);

	if (status != 0) {
		return status;
	}
	return hashigo_ibe_extract(SUITE, s->gateway_key, sizeof(s->gateway_key), s->master_key,
				   sizeof(s->master_key), (const uint8_t *)gateway_name,
				   strlen(gateway_name));
}

static int sensor(struct secrets *s)
{
	int status = hashigo_entropy(NULL, s->sent, sizeof(s->sent));

	if (status != 0) {
		return status;
	}
	return hashigo_ibe_encrypt(SUITE, ciphertext, sizeof(ciphertext), public_key,
				   sizeof(public_key), (const uint8_t *)gateway_name,
				   strlen(gateway_name), s->sent, sizeof(s->sent), hashigo_entropy,
				   NULL);
}

/* Anyone can encrypt to a name, so success does not say who sent the key. */
static int gateway(struct secrets *s)
{
	size_t len = sizeof(s->received);
	int status = hashigo_ibe_decrypt(SUITE, s->received, &len, s->gateway_key,
					 sizeof(s->gateway_key), ciphertext, sizeof(ciphertext));

	return status == 0 && len != SESSION_KEY_BYTES ? HASHIGO_ERR_LENGTH : status;
}

int main(void)
{
	struct secrets s;

	puts("The pairing is " PAIRING);
	puts("Making the master key and the gateway's key");

	int status = key_generator(&s);

	if (status == 0) {
		printf("Encrypting a session key to %s\n", gateway_name);
		status = sensor(&s);
	}
	if (status == 0) {
		puts("Decrypting it");
		status = gateway(&s);
	}

	/* Only this sample has both copies to compare; memcmp() is not constant-time. */
	bool delivered = status == 0 && memcmp(s.sent, s.received, sizeof(s.sent)) == 0;

	hashigo_wipe(&s, sizeof(s));

	if (!delivered) {
		printf("IBE sample failed: %s\n",
		       status != 0 ? hashigo_strerror(status) : "keys differ");
		if (status == HASHIGO_ERR_RANDOM) {
			puts(HASHIGO_ENTROPY_ADVICE);
		}
		return 1;
	}
	puts("IBE sample passed");
	return 0;
}
