/* SPDX-License-Identifier: Apache-2.0 */

#define SET(part)     hashigo_kss18_ii2##part
#define SET_TAG       "KSS18II2"
#define SET_NAME      "kss18-ii2"
#define SET_HASHES    HASHES_OF_KSS18_II2
#define SET_CONSTANTS "sets/kss18_ii2_constants.h"
#include "sets/kss18_set.h"
