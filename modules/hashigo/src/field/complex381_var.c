/* SPDX-License-Identifier: Apache-2.0 */

/* The products of complex381.h once more, with long multiplies, for the twins of curve/twin.h. */

#include "assembly.h"

#if defined(BACKEND_HAS_TWINS) && defined(HAS_ASM_hashigo_fp381_divide_var)

#define hashigo_fp381_mul_wide         hashigo_fp381_mul_wide_var
#define hashigo_fp381_sqr_wide         hashigo_fp381_sqr_wide_var
#define hashigo_fp381_divide           hashigo_fp381_divide_var
#define hashigo_real381_mul            hashigo_real381_mul_var
#define hashigo_real381_sqr            hashigo_real381_sqr_var
#define hashigo_complex381_mul         hashigo_complex381_mul_var
#define hashigo_complex381_sqr         hashigo_complex381_sqr_var
#define hashigo_complex381_mul_wide    hashigo_complex381_mul_wide_var
#define hashigo_complex381_sqr_wide    hashigo_complex381_sqr_wide_var
#define hashigo_complex381_reduce      hashigo_complex381_reduce_var
#define hashigo_complex381_square_pair hashigo_complex381_square_pair_var

#include "field/complex381_products.c" /* NOLINT(bugprone-suspicious-include) */

#endif
