/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Boneh-Lynn-Shacham signatures, in the three schemes of the IETF's draft.
 *
 * A suite has signatures in G1 and public keys in G2, unless its name has _bls_g2. It is the basic
 * scheme, unless its name ends in _aug for message augmentation or _pop for proofs of possession.
 * Signing is deterministic. The suite's header has the lengths, and any other is
 * refused. Every call validates its inputs and zeroes its outputs if it fails; those
 * with a private key wipe the stack that they used. An output may overlap an input, at any address.
 * The two halves of a new key pair may not overlap: that gives HASHIGO_ERR_OVERLAP.
 *
 * A signature in G1 is an IBE key: where a BLS suite and an IBE suite hash under the same tag, the
 * signature on a name decrypts all that is sent to that name. Never sign with an IBE master key.
 * Nor pass an IBE key as a signature: the time to verify or to aggregate depends on every input.
 */

#ifndef HASHIGO_BLS_H_
#define HASHIGO_BLS_H_

#include <hashigo/entropy.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A pairing, a scheme, and the tag under which messages are hashed. */
struct hashigo_bls_suite;

/** @retval HASHIGO_ERR_RANDOM @p random failed, or gave no usable key in 128 tries. */
HASHIGO_MUST_CHECK
int hashigo_bls_keygen(const struct hashigo_bls_suite *suite, uint8_t *private_key,
		       size_t private_len, uint8_t *public_key, size_t public_len,
		       hashigo_random_fn *random, void *random_context);

#define HASHIGO_BLS_SEED_MIN_BYTES 32

/**
 * @brief The draft's KeyGen: a private key from a secret seed.
 *
 * @param info Tells apart the keys of one seed. May be empty.
 * @retval HASHIGO_ERR_LENGTH The seed is shorter than HASHIGO_BLS_SEED_MIN_BYTES.
 */
HASHIGO_MUST_CHECK
int hashigo_bls_derive_key(const struct hashigo_bls_suite *suite, uint8_t *private_key,
			   size_t private_len, const uint8_t *seed, size_t seed_len,
			   const uint8_t *info, size_t info_len);

/** @retval HASHIGO_ERR_KEY The private key is out of range. */
HASHIGO_MUST_CHECK
int hashigo_bls_public_key(const struct hashigo_bls_suite *suite, uint8_t *public_key,
			   size_t public_len, const uint8_t *private_key, size_t private_len);

/** @retval HASHIGO_ERR_KEY The private key is out of range. */
HASHIGO_MUST_CHECK
int hashigo_bls_sign(const struct hashigo_bls_suite *suite, uint8_t *signature,
		     size_t signature_len, const uint8_t *private_key, size_t private_len,
		     const uint8_t *message, size_t message_len);

/**
 * @retval 0 The signature is good.
 * @retval HASHIGO_ERR_SIGNATURE It is not, or is no point of its group.
 * @retval HASHIGO_ERR_IDENTITY The public key is the point at infinity.
 * @return Otherwise, the status of hashigo_group_decode() on the public key.
 */
HASHIGO_MUST_CHECK
int hashigo_bls_verify(const struct hashigo_bls_suite *suite, const uint8_t *public_key,
		       size_t public_len, const uint8_t *message, size_t message_len,
		       const uint8_t *signature, size_t signature_len);

/**
 * @brief Adds up signatures or aggregates, which @p signatures holds end to end.
 *
 * @retval HASHIGO_ERR_LENGTH There is none, or a part of one.
 * @retval HASHIGO_ERR_SIGNATURE One is no point of its group.
 */
HASHIGO_MUST_CHECK
int hashigo_bls_aggregate(const struct hashigo_bls_suite *suite, uint8_t *aggregate,
			  size_t aggregate_len, const uint8_t *signatures, size_t signatures_len);

/** That this key signed this message. */
struct hashigo_bls_claim {
	const uint8_t *public_key;
	size_t public_len;
	const uint8_t *message;
	size_t message_len;
};

/**
 * @brief Checks an aggregate against all its claims, in a stack that does not grow with them.
 *
 * The basic scheme forbids a repeated message, so there it compares every pair of claims,
 * count (count - 1) / 2 in all. Beyond about a thousand claims, call
 * hashigo_bls_aggregate_verify_many(). The messages are read once for that check and again to hash
 * them, so nothing may change them during the call.
 *
 * Under a _pop suite, every key must have passed hashigo_bls_pop_verify().
 *
 * @retval HASHIGO_ERR_LENGTH There is no claim.
 * @retval HASHIGO_ERR_SIGNATURE The scheme is the basic one, and two claims have one message.
 * @return Otherwise, as hashigo_bls_verify().
 */
HASHIGO_MUST_CHECK
int hashigo_bls_aggregate_verify(const struct hashigo_bls_suite *suite,
				 const struct hashigo_bls_claim *claims, size_t count,
				 const uint8_t *signature, size_t signature_len);

/**
 * @brief The same, in about 2 count log2(count) comparisons: it sorts the claims in lent memory.
 *
 * @param scratch Room for one index a claim. What it holds afterwards means nothing.
 * @retval HASHIGO_ERR_LENGTH @p scratch_count is less than @p count.
 * @retval HASHIGO_ERR_OVERLAP @p scratch overlaps an input.
 * @return Otherwise, as hashigo_bls_aggregate_verify().
 */
HASHIGO_MUST_CHECK
int hashigo_bls_aggregate_verify_many(const struct hashigo_bls_suite *suite, size_t *scratch,
				      size_t scratch_count, const struct hashigo_bls_claim *claims,
				      size_t count, const uint8_t *signature, size_t signature_len);

/**
 * @brief The draft's PopProve: shows that the owner of a public key knows its private key.
 *
 * A proof has the length of a signature.
 *
 * @retval HASHIGO_ERR_UNSUPPORTED The suite's name does not end in _pop.
 * @retval HASHIGO_ERR_KEY The private key is out of range.
 */
HASHIGO_MUST_CHECK
int hashigo_bls_pop_prove(const struct hashigo_bls_suite *suite, uint8_t *proof, size_t proof_len,
			  const uint8_t *private_key, size_t private_len);

/**
 * @brief The draft's PopVerify. Call it once for each key, before that key joins any aggregate.
 *
 * @retval HASHIGO_ERR_UNSUPPORTED The suite's name does not end in _pop.
 * @return Otherwise, as hashigo_bls_verify().
 */
HASHIGO_MUST_CHECK
int hashigo_bls_pop_verify(const struct hashigo_bls_suite *suite, const uint8_t *public_key,
			   size_t public_len, const uint8_t *proof, size_t proof_len);

/**
 * @brief Adds up public keys, which @p public_keys holds end to end.
 *
 * Under the sum, hashigo_bls_verify() takes an aggregate of all their signatures on one message.
 * Every key must have passed hashigo_bls_pop_verify(), or its owner can forge such an aggregate.
 *
 * @retval HASHIGO_ERR_UNSUPPORTED The suite's name does not end in _pop.
 * @retval HASHIGO_ERR_LENGTH There is no key, or a part of one.
 * @retval HASHIGO_ERR_IDENTITY A key, or the sum, is the point at infinity.
 * @return Otherwise, the status of hashigo_group_decode() on the first bad key.
 */
HASHIGO_MUST_CHECK
int hashigo_bls_aggregate_keys(const struct hashigo_bls_suite *suite, uint8_t *aggregate,
			       size_t aggregate_len, const uint8_t *public_keys, size_t keys_len);

/**
 * @brief The draft's FastAggregateVerify: that all these keys signed one message, in two pairings.
 *
 * It is hashigo_bls_aggregate_keys() and then hashigo_bls_verify(), with their conditions and
 * their statuses.
 */
HASHIGO_MUST_CHECK
int hashigo_bls_fast_aggregate_verify(const struct hashigo_bls_suite *suite,
				      const uint8_t *public_keys, size_t keys_len,
				      const uint8_t *message, size_t message_len,
				      const uint8_t *signature, size_t signature_len);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_BLS_H_ */
