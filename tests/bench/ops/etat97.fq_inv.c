/* SPDX-License-Identifier: Apache-2.0 */

#include "etat97_inputs.h"

#define UNARY_OP hashigo_field_inv
#include "etat97_field.h"
