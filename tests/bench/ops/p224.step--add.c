/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define STEP(formulas, g) (formulas)->add(g, r, q)
#include "curve_step.h"
