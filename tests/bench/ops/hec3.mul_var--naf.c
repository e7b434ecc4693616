/* SPDX-License-Identifier: Apache-2.0 */

#include "hec3_inputs.h"

#define MULTIPLY(g, ...) hashigo_hec3_mul_var(__VA_ARGS__, HASHIGO_HEC3_NAF, 5)
#include "hec3_mul.h"
