/* SPDX-License-Identifier: Apache-2.0 */

/* What every optimal extension field does alike: bytes, the Frobenius map and inversion. */

#include <hashigo/oef.h>
#include <hashigo/yield.h>

#include "field/oef.h"

#define SLOT_WORDS 2 /* at most */

uint32_t hashigo_oef_decode(const struct hashigo_field *f, uint32_t *r, const uint8_t *in)
{
	const struct oef *o = oef_of(f);
	const uint32_t top = 1U << o->bits % 32;
	const uint32_t p[SLOT_WORDS] = {(o->bits < 32 ? top : 0) - o->c,
					o->bits < 32 ? 0 : top - 1};
	uint32_t in_range = TRUE_MASK;

	fe_zero(f, r);
	for (size_t at = 0; at < f->bytes; at += o->slot) {
		uint32_t coefficient[SLOT_WORDS];

		hashigo_words_load(coefficient, SLOT_WORDS, in + at, o->slot);
		in_range &= hashigo_words_less(coefficient, p, SLOT_WORDS);
		for (size_t i = 0; 4 * i < o->slot; i++) {
			r[at / 4 + i] |= coefficient[i] << 8 * (at % 4);
		}
	}
	fe_select(f, r, f->one, ~in_range);
	return in_range;
}

void hashigo_oef_encode(const struct hashigo_field *f, uint8_t *out, const uint32_t *a)
{
	const size_t reverse = oef_of(f)->slot - 1U;

	for (size_t at = 0; at < f->bytes; at++) {
		out[at ^ reverse] = (uint8_t)(a[at / 4] >> 8 * (at % 4));
	}
}

int hashigo_oef_frobenius(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	if (!is_oef(f)) {
		return hashigo_wipe_on_error(HASHIGO_ERR_UNSUPPORTED, r, f->words * sizeof(*r));
	}
	hashigo_words_move(r, a, f->words);
	oef_frobenius(f, r, r, 1);
	return 0;
}

/* r = a^(p - 2). That exponent is a run of ones and three more bits. r is not a. */
static void invert_in_subfield(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	field_binary_fn *const mul = oef_of(f)->subfield_mul;
	const unsigned int ones = oef_of(f)->bits - 3U, tail = 6U - oef_of(f)->c;

	hashigo_words_copy(r, a, SLOT_WORDS);
	for (unsigned int bit = top_bit_var(ones); bit-- > 0;) {
		const uint32_t run[SLOT_WORDS] = {r[0], r[1]};

		for (unsigned int i = ones >> (bit + 1); i > 0; i--) {
			mul(f, r, r, r);
		}
		mul(f, r, r, run);
		if (ones >> bit & 1U) {
			mul(f, r, r, r);
			mul(f, r, r, a);
		}
	}
	for (unsigned int bit = 3; bit-- > 0;) {
		mul(f, r, r, r);
		if (tail >> bit & 1U) {
			mul(f, r, r, a);
		}
	}
}

/* r = t / (a t), where a t lies in GF(p). */
static void divide_by_norm(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
			   const uint32_t *t)
{
	const size_t slot = oef_of(f)->slot;
	uint32_t inverse[SLOT_WORDS];

	f->mul(f, r, a, t);
	invert_in_subfield(f, inverse, r);
	if (slot == 2) {
		inverse[0] |= inverse[0] << 16;
	}
	for (size_t i = 0; i < f->words; i++) {
		r[i] = inverse[slot == 8 ? i % 2 : 0];
	}
	oef_of(f)->termwise(f, r, r, t);
	hashigo_yield();
}

void hashigo_oef_inv_itoh_tsujii(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	const unsigned int conjugates = f->degree - 1U;
	uint32_t t[f->words], mapped[f->words];

	/* t is the product of the first `conjugates >> bit` conjugates of a. */
	oef_frobenius(f, t, a, 1);
	for (unsigned int bit = top_bit_var(conjugates); bit-- > 0;) {
		oef_frobenius(f, mapped, t, conjugates >> (bit + 1));
		f->mul(f, t, t, mapped);
		if (conjugates >> bit & 1U) {
			f->mul(f, t, t, a);
			oef_frobenius(f, t, t, 1);
		}
	}
	divide_by_norm(f, r, a, t);
}

void hashigo_oef_inv_cramer(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	field_binary_fn *const mul = oef_of(f)->subfield_mul;
	const uint32_t *a0 = a, *a1 = a0 + SLOT_WORDS, *a2 = a1 + SLOT_WORDS;
	uint32_t omega_a2[SLOT_WORDS] = {oef_of(f)->omega};
	uint32_t t[3 * SLOT_WORDS], minus[3 * SLOT_WORDS];

	mul(f, omega_a2, omega_a2, a2);

	const uint32_t *const cofactors[3][4] = {
		{a0, a0, a1, omega_a2},
		{a2, omega_a2, a0, a1},
		{a1, a1, a0, a2},
	};

	for (size_t i = 0; i < 3; i++) {
		mul(f, t + i * SLOT_WORDS, cofactors[i][0], cofactors[i][1]);
		mul(f, minus + i * SLOT_WORDS, cofactors[i][2], cofactors[i][3]);
	}
	f->sub(f, t, t, minus);
	divide_by_norm(f, r, a, t);
}
