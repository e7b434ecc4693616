/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define STEP(formulas, g) hashigo_twice(g, r)
#include "curve_step.h"
