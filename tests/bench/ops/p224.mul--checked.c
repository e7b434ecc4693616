/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define MULTIPLY(...)                                                                              \
	hashigo_ladder_run_hardened(&hashigo_ladder_window, __VA_ARGS__,                           \
				    P224_HARDENING(HASHIGO_CHECK_RESULT))
#include "curve_mul.h"
