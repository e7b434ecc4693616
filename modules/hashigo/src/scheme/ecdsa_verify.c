/* SPDX-License-Identifier: Apache-2.0 */

/* A signature is good if r is the x of (z G + r Q) / s, modulo n. */

#include "scheme/ecdsa.h"
#include "scheme/keys.h"

/* Reads r, and leaves j = z / s and k = r / s, if both numbers of the signature are in range. */
static OWN_FRAME bool find_scalars(const struct hashigo_ecdsa_verifier *verifier, uint32_t *j,
				   uint32_t *k, uint32_t *r, struct bytes digest,
				   const uint8_t *signature)
{
	const struct hashigo_field *f = verifier->scalars;
	const struct order *n = verifier->g->order;

	if (hashigo_key_load_scalar(n, r, signature, n->bytes) != 0 ||
	    hashigo_key_load_scalar(n, j, signature + n->bytes, n->bytes) != 0) {
		return false;
	}
	hashigo_prime_inv(f, j, j);
	hashigo_scalar_lower(f, k, j);

	load_digest(n, j, digest.data, digest.len);
	hashigo_scalar_mul(f, j, j, k);
	hashigo_scalar_mul(f, k, k, r);
	return true;
}

/*
 * Whether the point's x is r modulo n. To spare an inversion, it compares X with x Z^2 for each of
 * x = r and x = r + n that is below p. `x` holds r, and has room for one word more than the order.
 * Destroys the point and x.
 */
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
		if (fe_equal(f, scaled, point)) {
			return true;
		}
		x[n->words] += hashigo_words_add(x, x, n->word, TRUE_MASK, n->words);
	}
	return false;
}

int hashigo_ecdsa_verify(const struct hashigo_ecdsa_verifier *verifier, const uint8_t *public_key,
			 size_t public_len, const uint8_t *digest, size_t digest_len,
			 const uint8_t *signature, size_t signature_len)
{
	const struct hashigo_group *g = verifier->g;
	uint32_t point[g->words + 3U * g->order->words];
	/* Read once: with one r in the sum and another in the comparison, anyone could sign. */
	uint32_t *r = point + g->words;
	/* These follow r, which grows into j once the sum is computed. */
	uint32_t *j = r + g->order->words, *k = j + g->order->words;

	if (signature_len != 2U * g->order->bytes || !is_digest_length(digest_len)) {
		return HASHIGO_ERR_LENGTH;
	}

	int status = hashigo_key_load_point(g, point, public_key, public_len);

	if (status != 0) {
		return status;
	}
	if (!find_scalars(verifier, j, k, r, (struct bytes){digest, digest_len}, signature)) {
		return HASHIGO_ERR_SIGNATURE;
	}
	hashigo_straus_var(g, point, &verifier->generator, j, k);
	return has_x_var(g, point, r) ? 0 : HASHIGO_ERR_SIGNATURE;
}
