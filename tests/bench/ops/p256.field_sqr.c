/* SPDX-License-Identifier: Apache-2.0 */

#include "p256_inputs.h"

#define UNARY_OP hashigo_field_sqr
#include "curve_field.h"
