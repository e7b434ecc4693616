/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define UNARY_OP hashigo_field_inv
#include "curve_field.h"
