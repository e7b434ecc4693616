/* SPDX-License-Identifier: Apache-2.0 */

/* Inversion of z modulo p = 2^255 - 19 as the power p - 2, in 254 squares and 15 products. */

#ifndef HASHIGO_FIELD_FP25519_FERMAT_H_
#define HASHIGO_FIELD_FP25519_FERMAT_H_

#include <stdint.h>

/*
 * The exponent is 250 ones followed by 01011. Each link of this chain squares that many times and
 * then multiplies. After one or two squares the factor is z, which appends 1 or 01 to the exponent.
 * After more it is the power so far, which doubles the run of ones.
 */
static const uint8_t fermat_chain[] = {1, 1, 3, 1, 7, 1, 15, 1, 31, 62, 1, 125, 2, 2, 1};

#endif /* HASHIGO_FIELD_FP25519_FERMAT_H_ */
