/* SPDX-License-Identifier: Apache-2.0 */

#include "oef14_inputs.h"

#define GROUP             (&hashigo_oef14_scalar)
#define STEP(formulas, g) hashigo_twice(g, r)
#include "curve_step.h"
