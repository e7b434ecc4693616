/* SPDX-License-Identifier: Apache-2.0 */

/* Hashing to a curve of prime order, which has no cofactor to clear. */

#include "curve/hasher.h"
#include "field/hash_to_field.h"

#define SECURITY_MAX_BITS 256

_Static_assert(ORDER_MAX_WORDS <= ROOT_FIELD_WORDS, "the map's temporaries hold any curve's field");

/* A root_fn for any prime. It takes one power if p = 3 mod 4, and two roots otherwise. */
static uint32_t root(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
		     const struct nonsquare *z)
{
	uint32_t t[ORDER_MAX_WORDS], other[ORDER_MAX_WORDS];

	hashigo_prime_sqrt(f, r, a);
	if (z->root != NULL) {
		/* If a has no root, r is a root of -a. */
		fe_mul(f, other, r, z->root);
	} else {
		fe_mul(f, t, a, z->value);
		hashigo_prime_sqrt(f, other, t);
	}
	fe_sqr(f, t, r);

	const uint32_t is_square = fe_equal(f, t, a);

	fe_select(f, r, other, ~is_square);
	return is_square;
}

static OWN_FRAME void hash_to_two_elements(const struct hashigo_curve_hasher *hasher, uint32_t *u,
					   const struct hash_input *in)
{
	const struct hashigo_field *f = hasher->g->field;
	uint8_t uniform[2 * UNIFORM_BYTES(32 * ORDER_MAX_WORDS, SECURITY_MAX_BITS)];

	hash_to_field(f, u, hasher->hash, in, uniform,
		      UNIFORM_BYTES(f->prime->bits, hasher->security_bits));
}

/* The scratch holds the two elements, and then the entry that the second maps to. */
SCRATCH_STEP(hash, const struct hashigo_curve_hasher *hasher, uint32_t *r,
	     const struct hash_input *in, uint32_t *u)
{
	const struct hashigo_group *g = hasher->g;
	const struct hashigo_field *f = g->field;
	uint32_t *entry = u + 2 * (size_t)f->words;

	hash_to_two_elements(hasher, u, in);
	hashigo_sswu_map(f, &hasher->map, r, u, root);
	g->ops->load_entry(g, r, r);
	hashigo_sswu_map(f, &hasher->map, entry, u + f->words, root);
	hashigo_jacobian_add_entry_by_chord(g, r, entry);
}

ENTRY_POINT
int hashigo_hash_to_curve(const struct hashigo_curve_hasher *hasher, uint32_t *r,
			  const uint8_t *message, size_t message_len, const uint8_t *tag,
			  size_t tag_len)
{
	const struct hash_input in = {NO_BYTES, {message, message_len}, {tag, tag_len}};

	if (tag_len == 0) {
		return group_wipe_on_error(hasher->g, HASHIGO_ERR_LENGTH, r);
	}
	with_elements(hasher->g->field, 4, hash, hasher, r, &in);
	return 0;
}
