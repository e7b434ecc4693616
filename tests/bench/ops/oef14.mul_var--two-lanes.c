/* SPDX-License-Identifier: Apache-2.0 */

#include "oef14_inputs.h"

#define MULTIPLY(g, ...) hashigo_oef14_mul_two_lanes_var(__VA_ARGS__)
#include "curve_mul.h"
