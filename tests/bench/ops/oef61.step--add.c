/* SPDX-License-Identifier: Apache-2.0 */

#include "oef61_inputs.h"

#define STEP(formulas, g) (formulas)->add(g, r, q)
#include "curve_step.h"
