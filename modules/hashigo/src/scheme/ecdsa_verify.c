/* SPDX-License-Identifier: Apache-2.0 */

/* A signature is good if r is the x of (z G + r Q) / s, modulo n. */

#include "field/divide_var.h"
#include "scheme/ecdsa.h"
#include "scheme/keys.h"

struct claim {
	struct bytes public_key, digest;
	const uint8_t *signature;
	int status;
};

/* Reads r, and leaves k = r / s and j = z / s after it, if both numbers of the signature are in
 * range. */
COMPACT
static OWN_FRAME bool find_scalars(const struct hashigo_ecdsa_verifier *verifier, uint32_t *r,
				   const struct claim *claim)
{
	const struct order *n = verifier->g->order;
	const uint8_t *signature = claim->signature;
	uint32_t *z = r + n->words, *s = z + n->words;

	if (hashigo_key_load_scalar(n, r, signature, n->bytes) != 0 ||
	    hashigo_key_load_scalar(n, s, signature + n->bytes, n->bytes) != 0) {
		return false;
	}
	load_leftmost_bits(n, z, claim->digest.data, claim->digest.len);
	hashigo_divide_var(&(struct division){n->word, verifier->minus_inverse, r, n->words, 2}, z,
			   s, verifier->g->field->frames);
	return true;
}

/*
 * Whether the point's x is r modulo n. To spare an inversion, it compares X with x Z^2 for each of
 * x = r and x = r + n that is below p. `x` holds r, and has room for one word more than the order.
 * Destroys the point and x.
 */
COMPACT
static OWN_FRAME bool has_x_var(const struct hashigo_group *g, uint32_t *point, uint32_t *x)
{
	const struct hashigo_field *f = g->field;
	const struct order *n = g->order;
	uint32_t *scaled = point + f->words, *z = scaled + f->words;

	if (g->ops->is_identity(g, point)) {
		return false;
	}
	fe_sqr(f, z, z);
	fe_mul(f, z, z, f->prime->r_squared);

	x[n->words] = 0;
	while (hashigo_words_are_zero(x + f->words, n->words + 1U - f->words) &&
	       hashigo_words_less(x, f->prime->modulus, f->words)) {
		fe_mul(f, scaled, x, z);
		fe_sub(f, scaled, scaled, point);
		if (fe_is_zero(f, scaled)) {
			return true;
		}
		x[n->words] += hashigo_words_add(x, x, n->word, TRUE_MASK, n->words);
	}
	return false;
}

/* The scratch holds a point, and three numbers as long as the order. */
COMPACT
SCRATCH_STEP(verify, const struct hashigo_ecdsa_verifier *verifier, struct claim *claim, NO_OPERAND,
	     uint32_t *point)
{
	const struct hashigo_group *g = verifier->g;
	/* Read once: with one r in the sum and another in the comparison, anyone could sign. */
	uint32_t *r = point + g->words;
	/* These follow r, which grows into k once the sum is computed. */
	uint32_t *k = r + g->order->words, *j = k + g->order->words;

	claim->status =
		hashigo_key_load_point(g, point, claim->public_key.data, claim->public_key.len);
	if (claim->status != 0) {
		return;
	}
	claim->status = HASHIGO_ERR_SIGNATURE;
	if (find_scalars(verifier, r, claim)) {
		hashigo_straus_var(g, point, &(struct straus_terms){g->generator, j, k});
		if (has_x_var(g, point, r)) {
			claim->status = 0;
		}
	}
}

COMPACT
int hashigo_ecdsa_verify(const struct hashigo_ecdsa_verifier *verifier, const uint8_t *public_key,
			 size_t public_len, const uint8_t *digest, size_t digest_len,
			 const uint8_t *signature, size_t signature_len)
{
	const struct hashigo_group *g = verifier->g;
	struct claim claim = {
		{public_key, public_len}, {digest, digest_len}, signature, HASHIGO_ERR_LENGTH};

	if (signature_len == 2U * g->order->bytes && is_digest_length(digest_len)) {
		with_scratch(g->field->frames, g->words + 3 * (size_t)g->order->words, verify,
			     verifier, &claim, NULL);
	}
	return claim.status;
}
