/* SPDX-License-Identifier: Apache-2.0 */

#include "oef14_inputs.h"

#define UNARY_OP hashigo_field_inv
#include "curve_field.h"
