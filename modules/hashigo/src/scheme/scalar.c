/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of scalar.h. Each reads all of its operands before it writes its result. */

#include <hashigo/scalar.h>

#include "base/expand_message.h"
#include "curve/order.h"
#include "scheme/keys.h"

/* RFC 9380's margin k, which keeps the bias of a reduced hash below 2^-128. */
#define HASH_MARGIN_BYTES 16

/* Ends a call whose work was done in a frame below this one. */
static IN_CALLERS_FRAME int wipe_and_return(int status, uint8_t *r, size_t r_len)
{
	hashigo_wipe_stack(WIPE_DEPTH(hashigo_scalar, any));
	return hashigo_wipe_on_error(status, r, r_len);
}

/* Also wipes k, and with it the registers that the caller may push. */
static void store(const struct order *n, uint8_t *r, uint32_t *k)
{
	hashigo_words_store(r, n->bytes, k);
	hashigo_wipe(k, n->words * sizeof(*k));
}

int hashigo_scalar_order(const struct hashigo_group *g, uint8_t *out, size_t len)
{
	if (len != g->order->bytes) {
		return hashigo_wipe_on_error(HASHIGO_ERR_LENGTH, out, len);
	}
	hashigo_words_store(out, len, g->order->word);
	return 0;
}

static OWN_FRAME int check(const struct order *n, const uint8_t *a, size_t a_len, bool nonzero)
{
	uint32_t k[ORDER_MAX_WORDS];

	if (nonzero) {
		return hashigo_key_load_scalar(n, k, a, a_len);
	}
	if (a_len != n->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	hashigo_words_load(k, n->words, a, a_len);
	return hashigo_declassify(
		require(0, hashigo_words_less(k, n->word, n->words), HASHIGO_ERR_RANGE));
}

ENTRY_POINT
int hashigo_scalar_check(const struct hashigo_group *g, const uint8_t *a, size_t a_len)
{
	return wipe_and_return(check(g->order, a, a_len, false), NULL, 0);
}

ENTRY_POINT
int hashigo_scalar_check_nonzero(const struct hashigo_group *g, const uint8_t *a, size_t a_len)
{
	return wipe_and_return(check(g->order, a, a_len, true), NULL, 0);
}

static OWN_FRAME int combine(order_binary_fn *operation, const struct order *n, uint8_t *r,
			     size_t r_len, const uint8_t *a, size_t a_len, const uint8_t *b,
			     size_t b_len)
{
	uint32_t first[ORDER_MAX_WORDS], second[ORDER_MAX_WORDS];

	if (r_len != n->bytes || a_len != n->bytes || b_len != n->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	hashigo_order_load(n, first, a);
	hashigo_order_load(n, second, b);
	operation(n, first, second);
	store(n, r, first);
	return 0;
}

ENTRY_POINT
int hashigo_scalar_add(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len, const uint8_t *b, size_t b_len)
{
	const int status = combine(hashigo_order_add, g->order, r, r_len, a, a_len, b, b_len);

	return wipe_and_return(status, r, r_len);
}

ENTRY_POINT
int hashigo_scalar_sub(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len, const uint8_t *b, size_t b_len)
{
	const int status = combine(hashigo_order_sub, g->order, r, r_len, a, a_len, b, b_len);

	return wipe_and_return(status, r, r_len);
}

ENTRY_POINT
int hashigo_scalar_mul(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len, const uint8_t *b, size_t b_len)
{
	const int status = combine(hashigo_order_mul, g->order, r, r_len, a, a_len, b, b_len);

	return wipe_and_return(status, r, r_len);
}

static OWN_FRAME int invert(const struct order *n, uint8_t *r, size_t r_len, const uint8_t *a,
			    size_t a_len)
{
	uint32_t k[ORDER_MAX_WORDS];

	if (r_len != n->bytes || a_len != n->bytes) {
		return HASHIGO_ERR_LENGTH;
	}
	hashigo_order_load(n, k, a);
	if (hashigo_declassify((int)hashigo_words_are_zero(k, n->words)) != 0) {
		return HASHIGO_ERR_ZERO;
	}
	hashigo_order_inv(n, k);
	store(n, r, k);
	return 0;
}

ENTRY_POINT
int hashigo_scalar_inv(const struct hashigo_group *g, uint8_t *r, size_t r_len, const uint8_t *a,
		       size_t a_len)
{
	return wipe_and_return(invert(g->order, r, r_len, a, a_len), r, r_len);
}

static OWN_FRAME int reduce(const struct order *n, uint8_t *r, size_t r_len, const uint8_t *in,
			    size_t in_len)
{
	uint32_t k[ORDER_MAX_WORDS];

	if (r_len != n->bytes || in_len > 2 * r_len) {
		return HASHIGO_ERR_LENGTH;
	}
	hashigo_words_load_mod(k, in, in_len, n->word, n->bits);
	store(n, r, k);
	return 0;
}

ENTRY_POINT
int hashigo_scalar_reduce(const struct hashigo_group *g, uint8_t *r, size_t r_len,
			  const uint8_t *in, size_t in_len)
{
	return wipe_and_return(reduce(g->order, r, r_len, in, in_len), r, r_len);
}

ENTRY_POINT
int hashigo_scalar_random(const struct hashigo_group *g, uint8_t *r, size_t r_len,
			  hashigo_random_fn *random, void *random_context)
{
	const int status = hashigo_key_draw_scalar(g->order, r, r_len, random, random_context);

	return wipe_and_return(status, r, r_len);
}

static OWN_FRAME int hash(const struct order *n, uint8_t *r, size_t r_len,
			  const struct bytes *message, const struct bytes *tag)
{
	uint8_t uniform[4 * ORDER_MAX_WORDS + HASH_MARGIN_BYTES];
	const size_t len = (size_t)n->bytes + HASH_MARGIN_BYTES;

	if (tag->len == 0) {
		return HASHIGO_ERR_LENGTH;
	}
	hashigo_expand_message(uniform, len, *message, *tag);

	const int status = reduce(n, r, r_len, uniform, len);

	hashigo_wipe(uniform, len);
	return status;
}

ENTRY_POINT
int hashigo_scalar_hash(const struct hashigo_group *g, uint8_t *r, size_t r_len,
			const uint8_t *message, size_t message_len, const uint8_t *tag,
			size_t tag_len)
{
	const int status = hash(g->order, r, r_len, &(struct bytes){message, message_len},
				&(struct bytes){tag, tag_len});

	return wipe_and_return(status, r, r_len);
}
