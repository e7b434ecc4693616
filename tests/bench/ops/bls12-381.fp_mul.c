/* SPDX-License-Identifier: Apache-2.0 */

#include "bls12_381_inputs.h"

#define BINARY_OP hashigo_field_mul
#include "pairing_field.h"
