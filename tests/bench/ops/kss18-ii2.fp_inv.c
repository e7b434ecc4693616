/* SPDX-License-Identifier: Apache-2.0 */

#include "kss18_inputs.h"

#define UNARY_OP hashigo_field_inv
#include "pairing_field.h"
