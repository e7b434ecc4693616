/* SPDX-License-Identifier: Apache-2.0 */

#include "oef29_inputs.h"

#define MULTIPLY(...) hashigo_oef_mul_var(__VA_ARGS__, 5, false)
#include "curve_mul.h"
