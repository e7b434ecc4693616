/* SPDX-License-Identifier: Apache-2.0 */

/* Handlers that serve any pairing. */

#ifndef HASHIGO_TESTS_OPS_PAIRING_H_
#define HASHIGO_TESTS_OPS_PAIRING_H_

#include <hashigo/pairing.h>

#include "ops_algebra.h"

typedef void ops_pairing_fn(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			    const uint32_t *q);

/* (p, q) */
int ops_pair(const struct hashigo_pairing *e, ops_pairing_fn *pairing, struct op_call *call);

/* (p, q, p, q) */
int ops_pair_product(const struct hashigo_pairing *e, struct op_call *call);

/* (message, tag) */
int ops_hash_to_g1(const struct hashigo_pairing *e, struct op_call *call);
int ops_hash_to_g2(const struct hashigo_pairing *e, struct op_call *call);

/* What every pairing has. The file that uses these defines SUITE, E, G1 and GT. */
#define PAIRING_HANDLERS                                                                           \
	HANDLER(g1_generator, ops_generator(G1, call))                                             \
	HANDLER(g1_add, ops_group_add(G1, call))                                                   \
	HANDLER(g1_mul, ops_group_mul(G1, hashigo_ladder_mul, call))                               \
	HANDLER(gt_mul, ops_group_add(GT, call))                                                   \
	HANDLER(gt_pow, ops_group_mul(GT, hashigo_ladder_mul, call))                               \
	HANDLER(product, ops_pair_product(E, call))                                                \
	HANDLER(hash_to_g1, ops_hash_to_g1(E, call))

#define PAIRING_OPS                                                                                \
	OP(SUITE, g1_generator, 0), OP(SUITE, g1_add, 2), OP(SUITE, g1_mul, 2),                    \
		OP(SUITE, gt_mul, 2), OP(SUITE, gt_pow, 2), OP(SUITE, product, 4),                 \
		OP(SUITE, hash_to_g1, 2)

/* And one with a G2 of its own. */
#define ASYMMETRIC_HANDLERS                                                                        \
	HANDLER(g2_generator, ops_generator(G2, call))                                             \
	HANDLER(g2_add, ops_group_add(G2, call))                                                   \
	HANDLER(g2_mul, ops_group_mul(G2, hashigo_ladder_mul, call))                               \
	HANDLER(pairing, ops_pair(E, hashigo_pairing, call))

#define ASYMMETRIC_OPS                                                                             \
	OP(SUITE, g2_generator, 0), OP(SUITE, g2_add, 2), OP(SUITE, g2_mul, 2),                    \
		OP(SUITE, pairing, 2)

#endif /* HASHIGO_TESTS_OPS_PAIRING_H_ */
