/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The order is a prime, so the portable field does the work. A group's descriptor links all that it
 * points at, and few programs need that field's constants. So each call derives the ones that it
 * needs from the order, which is public. With R = 2^(32 words), the field's product is a b / R.
 */

#include <hashigo/yield.h>

#include "backend.h"
#include "curve/order.h"

#define MAX_LIMBS ((32 * ORDER_MAX_WORDS + LIMB_BITS - 1) / LIMB_BITS)

struct scalar_field {
	struct hashigo_field field;
	struct prime prime;
};

/* Returns the field, with what its sums and products read. */
static const struct hashigo_field *describe(struct scalar_field *room, const struct order *n)
{
	const uint32_t low = n->word[0];
	uint32_t inverse = low;

	/* An odd number is its own inverse modulo 8, and Newton's step doubles the good bits. */
	for (unsigned int good_bits = 3; good_bits < 32; good_bits *= 2) {
		inverse = mul_low32(inverse, 2 - mul_low32(inverse, low));
	}
	hashigo_wipe(room, sizeof(*room));
	room->prime.modulus = n->word;
	room->prime.minus_inverse = 0U - inverse;
	room->prime.bits = n->bits;
	room->field.prime = &room->prime;
	room->field.words = n->words;
	return &room->field;
}

static void set_power_of_two(const struct hashigo_field *f, uint32_t *r, size_t exponent)
{
	fe_zero(f, r);
	r[exponent / 32] = (uint32_t)1 << (exponent % 32);
}

static void multiply(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	hashigo_portable_mul(f, r, r, a);
	hashigo_yield();
}

/* Doubles up to 2^words R. Five squarings then raise that factor to 2^(32 words), which is R. */
static void find_r_squared(const struct hashigo_field *f, uint32_t *r)
{
	size_t exponent = f->prime->bits - 1U;

	set_power_of_two(f, r, exponent);
	for (; exponent < 33U * f->words; exponent++) {
		hashigo_portable_add(f, r, r, r);
	}
	for (int i = 0; i < 5; i++) {
		multiply(f, r, r);
	}
}

void hashigo_order_add(const struct order *n, uint32_t *r, const uint32_t *a)
{
	struct scalar_field room;

	hashigo_portable_add(describe(&room, n), r, r, a);
}

void hashigo_order_sub(const struct order *n, uint32_t *r, const uint32_t *a)
{
	struct scalar_field room;

	hashigo_portable_sub(describe(&room, n), r, r, a);
}

void hashigo_order_mul(const struct order *n, uint32_t *r, const uint32_t *a)
{
	struct scalar_field room;
	const struct hashigo_field *f = describe(&room, n);
	uint32_t r_squared[ORDER_MAX_WORDS];

	find_r_squared(f, r_squared);
	multiply(f, r, a);
	multiply(f, r, r_squared);
}

/* Adds what the division steps read. The generator does the same for the other primes. */
static void describe_limbs(struct prime *p, limb_t *limbs)
{
	/* The bound that Wuille and O'Connor proved is (45907 bits + 30179) / 19929 steps. */
	const uint32_t bound = 45907U * p->bits + 30179U;
	int32_t carry = 0;

	while ((14U * p->runs + 1) * 19929U <= bound) {
		p->runs++;
	}
	/* Every limb but the top one is centred on zero, and lends to the next if it is too large.
	 */
	for (size_t position = 0; position < p->bits; position += LIMB_BITS) {
		int32_t limb = carry;

		for (size_t i = 0; i < LIMB_BITS && position + i < p->bits; i++) {
			limb += (int32_t)(words_bit(p->modulus, position + i) << i);
		}
		carry = position + LIMB_BITS < p->bits && limb >= 1 << (LIMB_BITS - 1);
		limbs[p->limb_count++] = (limb_t)(limb - (carry << LIMB_BITS));
	}
	p->limbs = limbs;
}

/* r = 2^e / r. Returns e. It has a frame of its own so that the next product reuses the room. */
static OWN_FRAME size_t invert_unscaled(struct scalar_field *room, uint32_t *r)
{
	uint32_t scratch[INVERSION_WORDS(MAX_LIMBS)];
	limb_t limbs[MAX_LIMBS];

	describe_limbs(&room->prime, limbs);
	hashigo_prime_inv_unscaled(&room->prime, room->field.words, r, scratch);
	room->prime.limbs = NULL;
	return (size_t)LIMB_BITS * (room->prime.limb_count - 1U);
}

void hashigo_order_inv(const struct order *n, uint32_t *r)
{
	struct scalar_field room;
	const struct hashigo_field *f = describe(&room, n);
	uint32_t scale[ORDER_MAX_WORDS];

	set_power_of_two(f, scale, (size_t)32 * n->words - invert_unscaled(&room, r));
	multiply(f, r, scale);
}
