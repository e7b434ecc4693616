/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define BINARY_OP hashigo_field_add
#include "curve_field.h"
