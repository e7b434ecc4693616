/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define STEP(formulas, g) (formulas)->affine_double(g, r)
#define AFFINE_RESULT
#include "curve_step.h"
