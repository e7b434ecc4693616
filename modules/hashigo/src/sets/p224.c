/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/p224.h>

#include "curve/curve.h"
#include "field/prime.h"
#include "sets/p224_constants.h"

#define SET(part) hashigo_p224##part
#define KIND      p224
#define WORDS     HASHIGO_P224_FIELD_WORDS

#include "sets/nist_set.h"
