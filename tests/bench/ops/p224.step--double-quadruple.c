/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define STEP(formulas, g) (formulas)->double_quadruple(g, r, spare)
#define AFFINE_RESULT
#include "curve_step.h"
