/* SPDX-License-Identifier: Apache-2.0 */

#define SET(part)     hashigo_kss18_ii1##part
#define SET_TAG       "KSS18II1"
#define SET_NAME      "kss18-ii1"
#define SET_HASHES    HASHES_OF_KSS18_II1
#define SET_CONSTANTS "sets/kss18_ii1_constants.h"
#include "sets/kss18_set.h"
