/* SPDX-License-Identifier: Apache-2.0 */

/* The pairing interface. Schemes are written over it; a family of curves implements it. */

#ifndef HASHIGO_PAIRING_PAIRING_H_
#define HASHIGO_PAIRING_PAIRING_H_

#include <hashigo/pairing.h>

#include "base/expand_message.h"
#include "curve/curve.h"

/* Of at least one term. A point at infinity makes its factor 1. */
typedef void pairing_product_fn(const struct hashigo_pairing *e, uint32_t *r,
				const struct hashigo_pairing_term *terms, size_t count);
typedef void pairing_fn(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			const uint32_t *q);

/* The final exponentiation. */
typedef void pairing_finish_fn(const struct hashigo_group *gt, uint32_t *f);

/* r may overlap the prefix and the message. */
typedef void group_hash_fn(const struct hashigo_group *g, uint32_t *r, const struct hash_input *in);

/* Where the public calls of sets/hashing.c find a pairing's ways to hash to its groups. */
enum pairing_hashes {
	HASHES_IN_DESCRIPTOR,
	HASHES_OF_BLS12_381,
	HASHES_OF_KSS18_I1, /* these four have the hash to G1 in their descriptors */
	HASHES_OF_KSS18_I2,
	HASHES_OF_KSS18_II1,
	HASHES_OF_KSS18_II2,
	HASHES_COUNT,
};

struct hashigo_pairing {
	const struct hashigo_group *g1, *g2, *gt;
	pairing_product_fn *product; /* before `finish` */
	pairing_finish_fn *finish;
	pairing_fn *scaled; /* or NULL */
	size_t lines_words; /* of the stored lines of a point, or 0 */
	enum pairing_hashes hashes;
	group_hash_fn *hash_to_g1, *hash_to_g2; /* NULL if the group has none here */
	const struct ate *ate;                  /* for miller.h */
};

/* A scheme's way from a message to a point. */
struct point_hash {
	const struct hashigo_group *g;
	group_hash_fn *run;
	struct bytes tag;
	struct bytes prefix; /* goes before every message; empty in a suite's descriptor */
};

#define POINT_HASH(group, function, literal_tag)                                                   \
	{                                                                                          \
		.g = (group), .run = (function), .tag = BYTES_LINKED_ALONE(literal_tag)            \
	}

static inline void hash_to_point(const struct point_hash *hash, uint32_t *r, struct bytes message)
{
	hash->run(hash->g, r, &(struct hash_input){hash->prefix, message, hash->tag});
}

#endif /* HASHIGO_PAIRING_PAIRING_H_ */
