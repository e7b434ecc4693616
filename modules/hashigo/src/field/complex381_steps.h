/* SPDX-License-Identifier: Apache-2.0 */

/* The short names in which the sums and the products of complex381.h are written. */

#ifndef HASHIGO_FIELD_COMPLEX381_STEPS_H_
#define HASHIGO_FIELD_COMPLEX381_STEPS_H_

#include "fp381.h"
#include "field/complex381.h"

#define N FP381_WORDS
#define W (2 * N)

/* The back end's calls, counted. */
#define ADD(...)          (COUNT(add), BACKEND(fp381, add)(__VA_ARGS__))
#define SUB(...)          (COUNT(add), BACKEND(fp381, sub)(__VA_ARGS__))
#define ADD_LOOSE(...)    (COUNT(add), hashigo_fp381_add_loose(__VA_ARGS__))
#define WIDE_ADD(fp, ...) BACKEND(fp381, wide_add)((fp)->wide, __VA_ARGS__)
#define WIDE_SUB(fp, ...) BACKEND(fp381, wide_sub)((fp)->wide, __VA_ARGS__)
#define MUL_WIDE(...)     (COUNT(mul), BACKEND(fp381, mul_wide)(__VA_ARGS__))

#endif /* HASHIGO_FIELD_COMPLEX381_STEPS_H_ */
