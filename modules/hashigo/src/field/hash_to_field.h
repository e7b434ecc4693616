/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's hash_to_field, for the two elements that a hash to a curve maps. */

#ifndef HASHIGO_FIELD_HASH_TO_FIELD_H_
#define HASHIGO_FIELD_HASH_TO_FIELD_H_

#include "base/expand_message.h"
#include "field/prime.h"

/* The RFC's L: the bytes that are reduced to one coefficient. */
#define UNIFORM_BYTES(prime_bits, security_bits) (((size_t)(prime_bits) + (security_bits) + 7) / 8)

/* `uniform` is the caller's room for `each` bytes for every prime coefficient of the two. */
static IN_CALLERS_FRAME void hash_to_field(const struct hashigo_field *f, uint32_t *u,
					   const struct hashigo_hash *hash,
					   const struct hash_input *in, uint8_t *uniform,
					   size_t each)
{
	const struct hashigo_field *fp = f->base != NULL ? f->base : f;
	const size_t count = f->base != NULL ? 2U * f->degree : 2;

	hashigo_expand(hash, uniform, count * each, in);
	for (size_t i = 0; i < count; i++) {
		hashigo_prime_load_mod(fp, u + i * fp->words, uniform + i * each, each);
	}
}

#endif /* HASHIGO_FIELD_HASH_TO_FIELD_H_ */
