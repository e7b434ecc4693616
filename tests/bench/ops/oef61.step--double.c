/* SPDX-License-Identifier: Apache-2.0 */

#include "oef61_inputs.h"

#define STEP(formulas, g) hashigo_twice(g, r)
#include "curve_step.h"
