/* SPDX-License-Identifier: Apache-2.0 */

#include "etat97_inputs.h"

#define FIELD     (&hashigo_etat97_fq_comb)
#define BINARY_OP hashigo_field_mul
#include "etat97_field.h"
