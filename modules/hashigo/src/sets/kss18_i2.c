/* SPDX-License-Identifier: Apache-2.0 */

#define SET(part)     hashigo_kss18_i2##part
#define SET_TAG       "KSS18I2"
#define SET_NAME      "kss18-i2"
#define SET_HASHES    HASHES_OF_KSS18_I2
#define SET_CONSTANTS "sets/kss18_i2_constants.h"
#include "sets/kss18_set.h"
