/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A phone pairs with a device by the code on its label. In a product, each runs its own half, and
 * the device stops answering after a few failures. docs/protocols.md explains how this is built.
 */

#include <stdio.h>
#include <string.h>

#include <hashigo/hkdf.h>
#include <hashigo/wipe.h>

#include "spake2plus.h"

static const struct spake_names names = {"Hashigo SPAKE2+ sample", "phone", "sensor-17"};

/*
 * HKDF keeps this sample short, but it makes guessing cheap for a thief of the record. A product
 * stretches the code with a salt and a slow hash, such as scrypt. The device never has to.
 */
static int enter_code(struct spake_secret *secret, const char *code)
{
	uint8_t stretched[SPAKE_STRETCHED_BYTES];
	int status = hashigo_hkdf(stretched, sizeof(stretched), (const uint8_t *)code, strlen(code),
				  NULL, 0, (const uint8_t *)names.verifier, strlen(names.verifier));

	if (status == 0) {
		status = spake_derive(secret, stretched);
	}
	hashigo_wipe(stretched, sizeof(stretched));
	return status;
}

/* In the factory. */
static int make_device(struct spake_record *record, const char *code)
{
	struct spake_secret secret;
	int status = enter_code(&secret, code);

	if (status == 0) {
		status = spake_register(record, &secret);
	}
	hashigo_wipe(&secret, sizeof(secret));
	return status;
}

static int pair(const struct spake_record *record, const char *code)
{
	static struct {
		struct spake_session session;
		struct spake_secret secret;
		uint8_t key[HASH_BYTES];
	} phone;
	static struct {
		struct spake_session session;
		uint8_t key[HASH_BYTES];
	} device;
	uint8_t share_p[POINT_BYTES], share_v[POINT_BYTES];
	uint8_t confirm_p[HASH_BYTES], confirm_v[HASH_BYTES];
	int status = enter_code(&phone.secret, code);

	if (status == 0) {
		status = spake_start(&phone.session, share_p, &phone.secret, hashigo_entropy, NULL);
	}
	if (status == 0) {
		status = spake_respond(&device.session, share_v, confirm_v, record, &names, share_p,
				       hashigo_entropy, NULL);
	}
	if (status == 0) {
		status = spake_confirm(&phone.session, phone.key, confirm_p, &phone.secret, &names,
				       share_v, confirm_v);
	}
	if (status == 0) {
		status = spake_accept(&device.session, device.key, confirm_p);
	}
	/* Only this sample has both keys to compare; memcmp() is not constant-time. */
	if (status == 0 && memcmp(phone.key, device.key, HASH_BYTES) != 0) {
		status = HASHIGO_ERR_FAULT;
	}
	hashigo_wipe(&phone, sizeof(phone));
	hashigo_wipe(&device, sizeof(device));
	return status;
}

int main(void)
{
	static struct spake_record record;
	const int made = make_device(&record, "3497-0112");
	const int right = made == 0 ? pair(&record, "3497-0112") : made;
	const int wrong = made == 0 ? pair(&record, "3497-0113") : made;

	printf("The right code: %s\n", hashigo_strerror(right));
	printf("A wrong code: %s\n", hashigo_strerror(wrong));
	if (right == HASHIGO_ERR_RANDOM) {
		puts(HASHIGO_ENTROPY_ADVICE);
	}
	if (right != 0 || wrong != HASHIGO_ERR_SIGNATURE) {
		puts("SPAKE2PLUS sample failed");
		return 1;
	}
	puts("SPAKE2PLUS sample passed");
	return 0;
}
