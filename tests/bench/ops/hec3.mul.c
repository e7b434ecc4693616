/* SPDX-License-Identifier: Apache-2.0 */

#include "hec3_inputs.h"

#define MULTIPLY hashigo_ladder_mul
#include "hec3_mul.h"
