/* SPDX-License-Identifier: Apache-2.0 */

/* Importing, generating and exporting keys. Only a public key's export multiplies. */

#include <string.h>

#include "curves.h"

#if defined(PSA_WANT_KEY_TYPE_ECC_PUBLIC_KEY)

static bool is_served_pair(const psa_key_attributes_t *attributes)
{
#if defined(PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_BASIC)
	return PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes));
#else
	(void)attributes;
	return false;
#endif
}

/* Checks a private key, and brings it into the form in which PSA exports it. */
static int accept_private_key(curve_id curve, uint8_t *key)
{
	if (is_x25519(curve)) {
		key[0] &= 0xF8;
		key[HASHIGO_X25519_BYTES - 1] = (key[HASHIGO_X25519_BYTES - 1] & 0x7F) | 0x40;
		return 0;
	}
#if defined(HASHIGO_PSA_SIGNS)
	if (is_our_weierstrass(curve)) {
		return hashigo_ecdsa_check_private_key(signer_of(curve), key, curve_bytes(curve));
	}
#elif defined(DRIVER_HAS_GROUPS)
	if (is_our_weierstrass(curve)) {
		return hashigo_ecdh_check_private_key(group_of(curve), key, curve_bytes(curve));
	}
#endif
	return HASHIGO_ERR_UNSUPPORTED;
}

/* The same for a public key. */
static int accept_public_key(curve_id curve, uint8_t *key)
{
	if (!is_our_weierstrass(curve)) {
		key[HASHIGO_X25519_BYTES - 1] &= 0x7F; /* RFC 7748 ignores this bit. */
		return 0;
	}
#if defined(DRIVER_HAS_GROUPS)
	return hashigo_ecdh_check_public_key(group_of(curve), key, public_key_bytes(curve));
#else
	return hashigo_ecdsa_check_public_key(verifier_of(curve), key, public_key_bytes(curve));
#endif
}

/* The size of the family's curve whose coordinates have that many bytes, or 0 if it has none. */
static size_t standard_bits(psa_ecc_family_t family, size_t bytes)
{
	static const curve_id standard[] = {
		CURVE_ID(PSA_ECC_FAMILY_SECP_R1, 192),
		CURVE_ID(PSA_ECC_FAMILY_SECP_R1, 224),
		CURVE_ID(PSA_ECC_FAMILY_SECP_R1, 256),
		CURVE_ID(PSA_ECC_FAMILY_SECP_R1, 384),
		CURVE_ID(PSA_ECC_FAMILY_SECP_R1, 521),
		CURVE_ID(PSA_ECC_FAMILY_SECP_K1, 192),
		CURVE_ID(PSA_ECC_FAMILY_SECP_K1, 256),
		CURVE_ID(PSA_ECC_FAMILY_BRAINPOOL_P_R1, 256),
		CURVE_ID(PSA_ECC_FAMILY_BRAINPOOL_P_R1, 384),
		CURVE_ID(PSA_ECC_FAMILY_BRAINPOOL_P_R1, 512),
		CURVE_ID(PSA_ECC_FAMILY_MONTGOMERY, 255),
		CURVE_ID(PSA_ECC_FAMILY_MONTGOMERY, 448),
	};

	for (size_t i = 0; i < sizeof(standard) / sizeof(standard[0]); i++) {
		if (standard[i] >> 16 == family && curve_bytes(standard[i]) == bytes) {
			return curve_bits(standard[i]);
		}
	}
	return 0;
}

#define IS_FAMILY(name, its_family, bits) family == (its_family) ||

static bool is_our_family(psa_ecc_family_t family)
{
	return HASHIGO_PSA_CURVES(IS_FAMILY) is_x25519(CURVE_ID(family, 255));
}

psa_status_t hashigo_psa_import_key(const psa_key_attributes_t *attributes, const uint8_t *data,
				    size_t data_len, uint8_t *key, size_t key_size, size_t *key_len,
				    size_t *bits)
{
	const psa_key_type_t type = psa_get_key_type(attributes);
	const psa_ecc_family_t family = family_of(attributes);
	const bool is_public = PSA_KEY_TYPE_IS_PUBLIC_KEY(type);

	if (!is_our_family(family) || !(is_public || is_served_pair(attributes))) {
		return PSA_ERROR_NOT_SUPPORTED;
	}

	/* The attributes need not give the size, so the data's length does. */
	const bool is_point = is_public && family != PSA_ECC_FAMILY_MONTGOMERY;
	const size_t found_bits = standard_bits(family, is_point ? data_len / 2 : data_len);
	const size_t stated_bits = psa_get_key_bits(attributes);
	const curve_id curve = CURVE_ID(family, found_bits);

	if (found_bits == 0 || (is_point && data_len % 2 == 0) ||
	    (stated_bits != 0 && stated_bits != found_bits)) {
		return PSA_ERROR_INVALID_ARGUMENT;
	}
	if (!is_ours(curve)) {
		return PSA_ERROR_NOT_SUPPORTED;
	}
	if (key_size < data_len) {
		return PSA_ERROR_BUFFER_TOO_SMALL;
	}

	/* What is checked is the copy, which cannot change afterwards. */
	memcpy(key, data, data_len);
	*key_len = data_len;
	*bits = found_bits;
	return to_psa_status(is_public ? accept_public_key(curve, key)
				       : accept_private_key(curve, key));
}

psa_status_t hashigo_psa_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
				      size_t key_size, size_t *key_len)
{
	const curve_id curve = curve_of(attributes);
	const size_t len = curve_bytes(curve);

	if (!is_ours(curve) || !is_served_pair(attributes)) {
		return PSA_ERROR_NOT_SUPPORTED;
	}
	if (key_size < len) {
		return PSA_ERROR_BUFFER_TOO_SMALL;
	}
	for (int i = 0; i < MAX_TRIES; i++) {
		const psa_status_t status = psa_generate_random(key, len);

		if (status != PSA_SUCCESS) {
			return status;
		}
		if (is_our_weierstrass(curve)) {
			key[0] &= 0xFFU >> (0U - curve_bits(curve)) % 8;
		}
		if (accept_private_key(curve, key) == 0) {
			*key_len = len;
			return PSA_SUCCESS;
		}
	}
	return PSA_ERROR_INSUFFICIENT_ENTROPY;
}

/* Where the signer's table is linked anyway, it is three times as fast as ECDH's ladder. */
static int derive_public_key(curve_id curve, uint8_t *out, const uint8_t *key, size_t key_len)
{
	const size_t len = public_key_bytes(curve);

#if defined(DRIVER_HAS_X25519)
	if (is_x25519(curve)) {
		return hashigo_x25519_public_key(out, len, key, key_len);
	}
#endif
#if defined(HASHIGO_PSA_SIGNS)
	if (is_our_weierstrass(curve)) {
		return hashigo_ecdsa_public_key(signer_of(curve), out, len, key, key_len);
	}
#elif defined(DRIVER_HAS_GROUPS)
	if (is_our_weierstrass(curve)) {
		return hashigo_ecdh_public_key(group_of(curve), out, len, key, key_len);
	}
#else
	(void)out, (void)len, (void)key, (void)key_len;
#endif
	return HASHIGO_ERR_UNSUPPORTED;
}

/* The core itself exports a key that is already public. */
psa_status_t hashigo_psa_export_public_key(const psa_key_attributes_t *attributes,
					   const uint8_t *key, size_t key_len, uint8_t *out,
					   size_t out_size, size_t *out_len)
{
	const curve_id curve = curve_of(attributes);

	if (!is_ours(curve) || !is_served_pair(attributes)) {
		return PSA_ERROR_NOT_SUPPORTED;
	}
	if (out_size < public_key_bytes(curve)) {
		return PSA_ERROR_BUFFER_TOO_SMALL;
	}

	const int status = derive_public_key(curve, out, key, key_len);

	*out_len = status == 0 ? public_key_bytes(curve) : 0;
	return to_psa_status(status);
}

#endif
