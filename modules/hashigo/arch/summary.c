/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Says what the preprocessor has chosen for this target. cmake/summary.cmake finds the sentence in
 * the built library and prints it; nothing refers to it, so no image holds it.
 */

#include "multiplier.h"

/*
 * This stays a warning under -Werror, because the code is right and may well be constant-time.
 * Only whoever knows the chip can tell.
 */
#ifdef MULTIPLIER_UNKNOWN
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wcpp"
#pragma GCC diagnostic ignored "-Wpedantic"
#warning Hashigo cannot vouch that this core multiplies in constant time. \
Set HASHIGO_MULTIPLIER to none, which is safe and slow, or to long or short if the manual of the \
core gives those multiplies a fixed time. Under Zephyr these are CONFIG_HASHIGO_MULTIPLIER_NONE, \
_LONG and _SHORT. See docs/choosing.md.
#pragma GCC diagnostic pop
#define CAVEAT ", whose timing on this core is UNKNOWN"
#else
#define CAVEAT ""
#endif

#if defined(HASHIGO_PROFILE_PORTABLE)
#define PROFILE "portable"
#elif defined(HASHIGO_PROFILE_FAST)
#define PROFILE "fast"
#elif defined(HASHIGO_PROFILE_SMALL)
#define PROFILE "small"
#else
#define PROFILE "constant-time"
#endif

#if defined(PRODUCT_LONG)
#define PRODUCTS "long multiplies"
#elif defined(PRODUCT_BY_HALVES)
#define PRODUCTS "16-bit multiplies"
#else
#define PRODUCTS "shifts and additions in place of multiplies"
#endif

const char hashigo_build_summary[] =
	"\nHashigo: " PROFILE " profile, " BACKEND_TITLE " back end, " PRODUCTS CAVEAT "\n";
