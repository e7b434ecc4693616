/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's hash_to_curve on a KSS18 curve. */

#include "base/expand_message.h"
#include "field/prime.h"
#include "ladder/naf.h"
#include "pairing/kss18.h"

/* RFC 9380's L, for 676 bits of p and 192 of security. */
#define HASH_BYTES 109

void hashigo_kss18_hash_to_g1(const struct hashigo_group *g, uint32_t *r,
			      const struct hash_input *in)
{
	const struct kss18 *set = g->family;
	uint8_t uniform[2 * HASH_BYTES];
	uint32_t u[HASHIGO_KSS18_FP_WORDS], sum[HASHIGO_KSS18_G1_WORDS];

	hashigo_expand(&hashigo_sha256, uniform, sizeof(uniform), in);
	hashigo_prime_load_mod(g->field, u, uniform, HASH_BYTES);
	hashigo_curve_map_svdw(g, &set->map, sum, u);
	hashigo_prime_load_mod(g->field, u, uniform + HASH_BYTES, HASH_BYTES);
	hashigo_curve_map_svdw(g, &set->map, r, u);
	g->ops->add(g, sum, r);
	hashigo_naf_mul(g, r, sum, &set->cofactor);
}
