/* SPDX-License-Identifier: Apache-2.0 */

#include "etat97_inputs.h"

#include "ibe_encrypt.h"
