/* SPDX-License-Identifier: Apache-2.0 */

#include "oef14_inputs.h"

#define AFFINE_RESULT
#define STEP(formulas, g) (formulas)->affine_add(g, r, q)
#include "curve_step.h"
