/* SPDX-License-Identifier: Apache-2.0 */

#include "oef14_inputs.h"

#define BINARY_OP hashigo_field_mul
#include "curve_field.h"
