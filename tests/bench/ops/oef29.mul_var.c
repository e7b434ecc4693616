/* SPDX-License-Identifier: Apache-2.0 */

#include "oef29_inputs.h"

#define MULTIPLY hashigo_ladder_mul_var
#include "curve_mul.h"
