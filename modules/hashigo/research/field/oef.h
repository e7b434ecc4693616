/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Optimal extension fields GF(p)[x] / (x^m - omega), with p = 2^bits - c and m the field's degree.
 *
 * Coefficients lie lowest first in slots of 2, 4 or 8 bytes, each below p. A slot left over is
 * zero.
 */

#ifndef HASHIGO_FIELD_OEF_H_
#define HASHIGO_FIELD_OEF_H_

#include "field/field.h"

/* The `constants` of such a field. */
struct oef {
	const uint32_t *frobenius_factors; /* m - 1 elements: the factor of each power of the map */
	field_binary_fn *termwise;         /* r_i = a_i b_i */
	field_binary_fn *subfield_mul;     /* r_0 = a_0 b_0; touches only the words of those */
	uint8_t bits;
	uint8_t c;
	uint8_t omega;
	uint8_t slot; /* bytes */
};

field_decode_fn hashigo_oef_decode;
field_encode_fn hashigo_oef_encode;
field_unary_fn hashigo_oef_inv_itoh_tsujii;
field_unary_fn hashigo_oef_inv_cramer; /* for degree 3, with slots of 8 bytes */

static inline bool is_oef(const struct hashigo_field *f)
{
	return f->decode == hashigo_oef_decode;
}

static inline const struct oef *oef_of(const struct hashigo_field *f)
{
	return f->constants;
}

/* r = a^(p^power), for a power from 1 to m - 1. */
static inline void oef_frobenius(const struct hashigo_field *f, uint32_t *r, const uint32_t *a,
				 unsigned int power)
{
	const struct oef *o = oef_of(f);

	o->termwise(f, r, a, o->frobenius_factors + (size_t)(power - 1) * f->words);
}

/* The position of the highest bit that is set. */
static inline unsigned int top_bit_var(unsigned int n)
{
	unsigned int position = 0;

	while (n >> position > 1) {
		position++;
	}
	return position;
}

#endif /* HASHIGO_FIELD_OEF_H_ */
