/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define MULTIPLY hashigo_ladder_mul
#include "curve_mul.h"
