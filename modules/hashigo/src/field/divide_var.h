/* SPDX-License-Identifier: Apache-2.0 */

/* Division of public numbers modulo a prime. Its time depends on them. */

#ifndef HASHIGO_FIELD_DIVIDE_VAR_H_
#define HASHIGO_FIELD_DIVIDE_VAR_H_

#include "field/prime.h"

/* Several numbers over one divisor. Each has `words` words. */
struct division {
	const uint32_t *modulus;   /* an odd prime p */
	uint32_t minus_inverse;    /* -1/p mod 2^32 */
	const uint32_t *dividends; /* end to end, each below 2 p */
	uint16_t words;
	uint16_t count;
};

/*
 * Writes the quotients end to end, where they may lie over any input. Each is below p, except that
 * p may stand for the quotient of a multiple of p. The divisor is below p, and zero gives zeros.
 */
void hashigo_divide_var(const struct division *division, uint32_t *quotients,
			const uint32_t *divisor, const struct scratch_frame *frames);

/* A field's `inv`. */
field_unary_fn hashigo_prime_inv_var;

#endif /* HASHIGO_FIELD_DIVIDE_VAR_H_ */
