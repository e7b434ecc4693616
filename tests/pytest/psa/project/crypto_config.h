/* SPDX-License-Identifier: Apache-2.0 */

/* By itself this wants no elliptic-curve mechanism but ours. The tests add others with -D. */

#define PSA_WANT_ECC_MONTGOMERY_255 1
#define PSA_WANT_ECC_SECP_R1_224    1
#define PSA_WANT_ECC_SECP_R1_256    1

/* Either of these makes the driver link the library's own hashes. */
#ifndef SMALL_SIGNER
#define PSA_WANT_ECC_SECP_R1_384         1
#define PSA_WANT_ALG_DETERMINISTIC_ECDSA 1
#endif

#define PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_EXPORT   1
#define PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_GENERATE 1
#define PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_IMPORT   1

#define PSA_WANT_ALG_ECDH  1
#define PSA_WANT_ALG_ECDSA 1

#define PSA_WANT_ALG_ECB_NO_PADDING 1
#define PSA_WANT_ALG_GCM            1
#define PSA_WANT_ALG_HKDF           1
#define PSA_WANT_ALG_HKDF_EXPAND    1
#define PSA_WANT_ALG_HKDF_EXTRACT   1
#define PSA_WANT_ALG_HMAC           1
#define PSA_WANT_ALG_SHA_224        1
#define PSA_WANT_ALG_SHA_256        1
#define PSA_WANT_ALG_SHA_384        1
#define PSA_WANT_ALG_SHA_512        1
#define PSA_WANT_ALG_TLS12_PRF      1

#define PSA_WANT_KEY_TYPE_AES  1
#define PSA_WANT_KEY_TYPE_HMAC 1
