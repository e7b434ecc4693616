/* SPDX-License-Identifier: Apache-2.0 */

/*
 * ECDSA's arithmetic modulo the order n, on the small profile's machine. It needs no product.
 *
 * Signing and verification both divide by the binary form of Euclid's algorithm. Z and T1 hold its
 * pair, which starts as the divisor and n. The elements after each hold it times each quotient. T1
 * stays odd. A round takes it from Z if that is odd, after an exchange if Z is the smaller, and
 * then halves Z. In the end Z and its elements are zero, T1 is 1, and its elements are the
 * quotients.
 */

#ifndef HASHIGO_SCHEME_COMPACT_DIVISION_H_
#define HASHIGO_SCHEME_COMPACT_DIVISION_H_

#include "curve/compact.h"

/* r /= 2 mod n. An even r only shifts. */
void hashigo_machine_halve_mod(const struct machine *m, uint32_t *r);

#endif /* HASHIGO_SCHEME_COMPACT_DIVISION_H_ */
