/* SPDX-License-Identifier: Apache-2.0 */

#define SET(part)     hashigo_kss18_i1##part
#define SET_TAG       "KSS18I1"
#define SET_NAME      "kss18-i1"
#define SET_HASHES    HASHES_OF_KSS18_I1
#define SET_CONSTANTS "sets/kss18_i1_constants.h"
#include "sets/kss18_set.h"
