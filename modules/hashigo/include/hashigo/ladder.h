/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Scalar multiplication in any group, by the fastest method or by one of your choice.
 *
 * A scalar has hashigo_group_scalar_bytes() bytes, and any other length gives HASHIGO_ERR_LENGTH.
 * Every value is valid and acts modulo the order. Unlike the schemes, these calls do not wipe the
 * stack. docs/ladders.md compares the methods.
 */

#ifndef HASHIGO_LADDER_H_
#define HASHIGO_LADDER_H_

#include <hashigo/entropy.h>
#include <hashigo/group.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * r = k a, with both secret. It uses Hamburg's ladder on a curve of prime order, and elsewhere the
 * group's endomorphism if there is one.
 */
HASHIGO_MUST_CHECK
int hashigo_ladder_mul(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
		       const uint8_t *k, size_t k_len);

/**
 * @brief r = k a for public values, in the fastest way. Its time depends on both.
 *
 * It takes a sliding window, the group's endomorphism if there is one, and long multiplies. A
 * research group has the method that its header names.
 */
HASHIGO_MUST_CHECK
int hashigo_ladder_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			   const uint8_t *k, size_t k_len);

/** A method of multiplication. Each works in every group and for every scalar. */
struct hashigo_ladder;

/** A regular signed window: what hashigo_ladder_mul() uses if it has nothing better. */
extern const struct hashigo_ladder hashigo_ladder_window;

/** Montgomery's ladder on co-Z coordinates. */
extern const struct hashigo_ladder hashigo_ladder_coz;

/** Joye's double-add. */
extern const struct hashigo_ladder hashigo_ladder_double_add;

/**
 * @name The rows of Kito and Miyaji's Table 9
 * A name ends in its coordinates: affine, Jacobian, or both.
 * @{
 */
extern const struct hashigo_ladder hashigo_ladder_montgomery_j;
extern const struct hashigo_ladder hashigo_ladder_joye_lr2_a, hashigo_ladder_joye_lr2_aj;
extern const struct hashigo_ladder hashigo_ladder_joye_lr4_a, hashigo_ladder_joye_lr4_aj;
extern const struct hashigo_ladder hashigo_ladder_joye_rl2_aj, hashigo_ladder_joye_rl2_j;
extern const struct hashigo_ladder hashigo_ladder_joye_rl4_aj, hashigo_ladder_joye_rl4_j;
extern const struct hashigo_ladder hashigo_ladder_kito_miyaji_a, hashigo_ladder_kito_miyaji_aj;
/** @} */

/** Kito and Miyaji's ladder on co-Z coordinates, with no inversion: their paper's future work. */
extern const struct hashigo_ladder hashigo_ladder_kito_miyaji_coz;

/** For study only: its branches give the scalar away. */
extern const struct hashigo_ladder hashigo_ladder_binary_var;

/** For study only: double-and-add-always, whose dummy additions give the scalar away to faults. */
extern const struct hashigo_ladder hashigo_ladder_always;

/** r = k a, by that method. */
HASHIGO_MUST_CHECK
int hashigo_ladder_run(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
		       uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len);

/** Measures against power analysis and faults. Combine them with `|`. */
enum hashigo_measure {
	HASHIGO_RANDOMISE_COORDINATES = 1, /**< Gives each Jacobian accumulator a random Z. */
	HASHIGO_BLIND_SCALAR = 2,          /**< Adds the order times 128 random bits. */
	HASHIGO_CHECK_RESULT = 4,          /**< Tests the result against the curve's equation. */
	HASHIGO_ALL_MEASURES = 7,
};

struct hashigo_hardening {
	unsigned int measures;
	hashigo_random_fn *random; /**< Not needed for HASHIGO_CHECK_RESULT alone. */
	void *random_context;
};

/**
 * @retval HASHIGO_ERR_RANDOM The random source failed.
 * @retval HASHIGO_ERR_FAULT The result failed its check.
 * @retval HASHIGO_ERR_UNSUPPORTED A measure is unknown, needs a curve and @p g is none, or needs
 *         Jacobian coordinates over a prime field or its tower, and has none.
 */
HASHIGO_MUST_CHECK
int hashigo_ladder_run_hardened(const struct hashigo_ladder *ladder, const struct hashigo_group *g,
				uint32_t *r, const uint32_t *a, const uint8_t *k, size_t k_len,
				const struct hashigo_hardening *hardening);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_LADDER_H_ */
