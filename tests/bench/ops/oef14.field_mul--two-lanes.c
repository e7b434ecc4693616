/* SPDX-License-Identifier: Apache-2.0 */

#include "oef14_inputs.h"

static uint32_t spare[SIZE(FIELD_WORDS)];

#define BINARY_OP(f, r, a, b) hashigo_oef14_mul_pair(spare, r, a, a, a, b)
#include "curve_field.h"
