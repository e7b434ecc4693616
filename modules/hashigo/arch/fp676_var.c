/* SPDX-License-Identifier: Apache-2.0 */

/* fp676.c once more, with long multiplies, for the twins of curve/twin.h. */

#include "assembly.h"

#ifdef BACKEND_HAS_TWINS

#ifdef HAS_ASM_hashigo_fp676_block_mul_var
#define hashigo_fp676_block_mul hashigo_fp676_block_mul_var
#endif
#ifdef HAS_ASM_hashigo_fp676_block_mul_low_var
#define hashigo_fp676_block_mul_low hashigo_fp676_block_mul_low_var
#endif
#ifdef HAS_ASM_hashigo_fp676_block_sqr_var
#define hashigo_fp676_block_sqr hashigo_fp676_block_sqr_var
#endif

#define hashigo_fp676_mul_wide hashigo_fp676_mul_wide_var
#define hashigo_fp676_sqr_wide hashigo_fp676_sqr_wide_var
#define hashigo_fp676_reduce   hashigo_fp676_reduce_var

#include "fp676.c" /* NOLINT(bugprone-suspicious-include) */

#endif
