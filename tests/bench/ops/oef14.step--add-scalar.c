/* SPDX-License-Identifier: Apache-2.0 */

#include "oef14_inputs.h"

#define GROUP             (&hashigo_oef14_scalar)
#define STEP(formulas, g) (formulas)->add(g, r, q)
#include "curve_step.h"
