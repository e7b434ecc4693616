/* SPDX-License-Identifier: Apache-2.0 */

#include "p224_inputs.h"

#define MULTIPLY(...) hashigo_ladder_run(&hashigo_ladder_kito_miyaji_a, __VA_ARGS__)
#include "curve_mul.h"
