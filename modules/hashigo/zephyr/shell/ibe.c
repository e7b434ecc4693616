/* SPDX-License-Identifier: Apache-2.0 */

/* The master key and the last ciphertext stay on the board: they are too long to type. */

#include <string.h>

#include <hashigo/bls12_381.h>
#include <hashigo/kss18.h>

#include "shell.h"

#define TEXT(text) (const uint8_t *)(text), strlen(text)

struct pairing {
	const char *name;
	const struct hashigo_ibe_suite *suite;
	size_t master_len, public_len, key_len;
	size_t sigma_len; /* 0 if it is as long as the message */
};

#define LENGTHS(family)                                                                            \
	HASHIGO_##family##_IBE_MASTER_KEY_BYTES, HASHIGO_##family##_IBE_PUBLIC_KEY_BYTES,          \
		HASHIGO_##family##_IBE_KEY_BYTES

/* The first is the default. */
static const struct pairing pairings[] = {
#ifdef CONFIG_HASHIGO_BLS12_381
	{"bls12-381", &hashigo_bls12_381_ibe, LENGTHS(BLS12_381), 0},
#endif
#ifdef CONFIG_HASHIGO_KSS18_II2
	{"kss18-ii2", &hashigo_kss18_ii2_ibe, LENGTHS(KSS18),
	 HASHIGO_KSS18_IBE_OVERHEAD_BYTES - HASHIGO_KSS18_IBE_PUBLIC_KEY_BYTES},
	{"kss18-ii2-compressed", &hashigo_kss18_ii2_compressed_ibe, LENGTHS(KSS18_COMPRESSED),
	 HASHIGO_KSS18_IBE_OVERHEAD_BYTES - HASHIGO_KSS18_IBE_PUBLIC_KEY_BYTES},
#endif
};

#ifdef CONFIG_HASHIGO_KSS18_II2
#define MOST(item) HASHIGO_KSS18_IBE_##item##_BYTES
#else
#define MOST(item) HASHIGO_BLS12_381_IBE_##item##_BYTES
#endif

static const struct pairing *chosen;
static uint8_t master_key[MOST(MASTER_KEY)];
static uint8_t public_key[MOST(PUBLIC_KEY)];
static uint8_t ciphertext[MOST(PUBLIC_KEY) + 2 * HASHIGO_IBE_MESSAGE_MAX_BYTES];
static size_t ciphertext_len;
static bool set_up;

static bool needs(const struct shell *sh, bool done, const char *step)
{
	if (!done) {
		shell_error(sh, "error: run `hashigo ibe %s` first", step);
	}
	return done;
}

static const struct pairing *find(const struct shell *sh, const char *name)
{
	ARRAY_FOR_EACH_PTR(pairings, pairing)
	{
		if (strcmp(name, pairing->name) == 0) {
			return pairing;
		}
	}
	shell_error(sh, "error: this build has no pairing `%s`; it has", name);
	ARRAY_FOR_EACH_PTR(pairings, pairing)
	{
		shell_error(sh, "  %s", pairing->name);
	}
	return NULL;
}

static int setup(const struct shell *sh, size_t argc, char **argv)
{
	const struct pairing *wanted = argc > 1 ? find(sh, argv[1]) : &pairings[0];

	if (wanted == NULL) {
		return -EINVAL;
	}
	chosen = wanted;
	ciphertext_len = 0;
	set_up = hashigo_shell_check(
		sh, hashigo_ibe_setup(chosen->suite, master_key, chosen->master_len, public_key,
				      chosen->public_len, hashigo_entropy, NULL));
	if (!set_up) {
		return -EIO;
	}
	hashigo_shell_print_hex(sh, "public", public_key, chosen->public_len);
	return 0;
}

static bool derive(const struct shell *sh, uint8_t *key, const char *name)
{
	return needs(sh, set_up, "setup") &&
	       hashigo_shell_check(sh,
				   hashigo_ibe_extract(chosen->suite, key, chosen->key_len,
						       master_key, chosen->master_len, TEXT(name)));
}

static int extract(const struct shell *sh, size_t argc, char **argv)
{
	uint8_t key[MOST(KEY)];

	if (!derive(sh, key, argv[1])) {
		return -EINVAL;
	}
	hashigo_shell_print_hex(sh, "key", key, chosen->key_len);
	return 0;
}

static int encrypt(const struct shell *sh, size_t argc, char **argv)
{
	uint8_t message[HASHIGO_IBE_MESSAGE_MAX_BYTES];
	size_t len = sizeof(message);

	ciphertext_len = 0;
	if (!needs(sh, set_up, "setup") || !hashigo_shell_read_hex(sh, argv[2], message, &len)) {
		return -EINVAL;
	}

	const size_t total =
		chosen->public_len + (chosen->sigma_len > 0 ? chosen->sigma_len : len) + len;
	int status = hashigo_ibe_encrypt(chosen->suite, ciphertext, total, public_key,
					 chosen->public_len, TEXT(argv[1]), message, len,
					 hashigo_entropy, NULL);

	if (!hashigo_shell_check(sh, status)) {
		return -EINVAL;
	}
	ciphertext_len = total;
	hashigo_shell_print_hex(sh, "ciphertext", ciphertext, ciphertext_len);
	return 0;
}

static int decrypt(const struct shell *sh, size_t argc, char **argv)
{
	uint8_t key[MOST(KEY)], message[HASHIGO_IBE_MESSAGE_MAX_BYTES];
	size_t len = sizeof(message);

	if (!needs(sh, ciphertext_len > 0, "encrypt") || !derive(sh, key, argv[1]) ||
	    !hashigo_shell_check(sh, hashigo_ibe_decrypt(chosen->suite, message, &len, key,
							 chosen->key_len, ciphertext,
							 ciphertext_len))) {
		return -EINVAL;
	}
	hashigo_shell_print_hex(sh, "message", message, len);
	return 0;
}

SHELL_STATIC_SUBCMD_SET_CREATE(
	steps,
	SHELL_CMD_ARG(setup, NULL, "[bls12-381|kss18-ii2|kss18-ii2-compressed]: make a master key",
		      setup, 1, 1),
	SHELL_CMD_ARG(extract, NULL, "<name>: derive that name's key", extract, 2, 0),
	SHELL_CMD_ARG(encrypt, NULL, "<name> <message>: encrypt 16 to 32 bytes, given in hex",
		      encrypt, 3, 0),
	SHELL_CMD_ARG(decrypt, NULL, "<name>: decrypt the last ciphertext with that name's key",
		      decrypt, 2, 0),
	SHELL_SUBCMD_SET_END);

SHELL_SUBCMD_ADD((hashigo), ibe, &steps, "Identity-based encryption", NULL, 2, 0);
