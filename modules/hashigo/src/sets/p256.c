/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/p256.h>

#include "curve/curve.h"
#include "field/prime.h"
#include "sets/p256_constants.h"

#define SET(part) hashigo_p256##part
#define KIND      p256
#define WORDS     HASHIGO_P256_FIELD_WORDS
#include "sets/nist_set.h"
