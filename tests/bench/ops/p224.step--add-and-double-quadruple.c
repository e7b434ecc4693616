/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define STEP(formulas, g) (formulas)->add_and_double_quadruple(g, r, q, spare)
#define AFFINE_RESULT
#include "curve_step.h"
