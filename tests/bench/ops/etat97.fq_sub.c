/* SPDX-License-Identifier: Apache-2.0 */

#include "etat97_inputs.h"

#define BINARY_OP hashigo_field_sub
#include "etat97_field.h"
