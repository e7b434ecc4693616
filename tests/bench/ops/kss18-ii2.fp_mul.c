/* SPDX-License-Identifier: Apache-2.0 */

#include "kss18_inputs.h"

#define BINARY_OP hashigo_field_mul
#include "pairing_field.h"
