/* SPDX-License-Identifier: Apache-2.0 */

#include "kss18_inputs.h"

#include "ibe_extract.h"
