/* SPDX-License-Identifier: Apache-2.0 */

#include "ops_pairing.h"

/* Decodes the pair that starts at that argument, and replies if that fails. */
static int load_pair(const struct hashigo_pairing *e, uint32_t *p, uint32_t *q,
		     struct op_call *call, int first)
{
	const struct hashigo_group *g1 = hashigo_pairing_g1(e), *g2 = hashigo_pairing_g2(e);
	int status = hashigo_group_decode(g1, p, ARG(first));

	if (status != 0) {
		return ops_group_reply(g1, call, p, status);
	}
	status = hashigo_group_decode(g2, q, ARG(first + 1));
	return status != 0 ? ops_group_reply(g2, call, q, status) : 0;
}

#define WORDS(group) hashigo_group_words(hashigo_pairing_##group(e))

int ops_pair(const struct hashigo_pairing *e, ops_pairing_fn *pairing, struct op_call *call)
{
	uint32_t p[WORDS(g1)], q[WORDS(g2)], r[WORDS(gt)];
	int status = load_pair(e, p, q, call, 0);

	if (status != 0) {
		return status;
	}
	pairing(e, r, p, q);
	return ops_group_reply(hashigo_pairing_gt(e), call, r, 0);
}

int ops_pair_product(const struct hashigo_pairing *e, struct op_call *call)
{
	uint32_t p1[WORDS(g1)], q1[WORDS(g2)], p2[WORDS(g1)], q2[WORDS(g2)], r[WORDS(gt)];
	const struct hashigo_pairing_term terms[] = {{.p = p1, .q = q1}, {.p = p2, .q = q2}};
	int status = load_pair(e, p1, q1, call, 0);

	if (status == 0) {
		status = load_pair(e, p2, q2, call, 2);
	}
	if (status != 0) {
		return status;
	}
	return ops_group_reply(hashigo_pairing_gt(e), call, r,
			       hashigo_pairing_product(e, r, terms, 2));
}

int ops_hash_to_g1(const struct hashigo_pairing *e, struct op_call *call)
{
	uint32_t r[WORDS(g1)];

	return ops_group_reply(hashigo_pairing_g1(e), call, r,
			       hashigo_pairing_hash_to_g1(e, r, ARG(0), ARG(1)));
}

int ops_hash_to_g2(const struct hashigo_pairing *e, struct op_call *call)
{
	uint32_t r[WORDS(g2)];

	return ops_group_reply(hashigo_pairing_g2(e), call, r,
			       hashigo_pairing_hash_to_g2(e, r, ARG(0), ARG(1)));
}
