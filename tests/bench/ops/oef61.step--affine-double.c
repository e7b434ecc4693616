/* SPDX-License-Identifier: Apache-2.0 */

#include "oef61_inputs.h"

#define AFFINE_RESULT
#define STEP(formulas, g) (formulas)->affine_double(g, r)
#include "curve_step.h"
