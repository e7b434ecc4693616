/* SPDX-License-Identifier: Apache-2.0 */

#include "bls12_381_inputs.h"

#include "ibe_encrypt.h"
