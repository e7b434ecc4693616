/* SPDX-License-Identifier: Apache-2.0 */

#include "etat97_inputs.h"

#define UNARY_OP hashigo_etat97_cube
#include "etat97_field.h"
