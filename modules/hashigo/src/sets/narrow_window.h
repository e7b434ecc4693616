/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A curve's window and ECDH's wipe depths, for curve_set.h. With HASHIGO_NARROW_WINDOW, a window of
 * 4 bits becomes one of 3, whose table has half as many points.
 */

#ifndef HASHIGO_SETS_NARROW_WINDOW_H_
#define HASHIGO_SETS_NARROW_WINDOW_H_

#include "base/scratch_frames.h"
#include "base/wipe_stack.h"

#if defined(HASHIGO_NARROW_WINDOW) && WINDOW == 4

/* The table and the entry beside it take 10 elements of the field, where they took 18. */
#define TABLE_SAVING (8 * WORDS * 4)

#define IS_TEN(count, unit) (count) == 10 ||
_Static_assert(CURVE_FRAME_SIZES(IS_TEN, WORDS) false, "the saving needs a frame of 10 elements");

/*
 * Only hardened ECDH runs the window. Whatever runs under its table is as before, but higher on the
 * stack. Whatever runs outside it also runs with the ladder coz, whose depth therefore covers it.
 */
#define UNDER_TABLE   (ECDH_DEPTH(SET(), hardened) - TABLE_SAVING)
#define OUTSIDE_TABLE WITH_LADDER(SET(), hardened, hashigo_ladder_coz)

#define WINDOW_MEMBERS                                                                             \
	.window = 3, .ecdh_wipe = {ECDH_DEPTH(SET(), key), ECDH_DEPTH(SET(), agree),               \
				   UNDER_TABLE > OUTSIDE_TABLE ? UNDER_TABLE : OUTSIDE_TABLE}

#else

#define WINDOW_MEMBERS .window = WINDOW, .ecdh_wipe = ECDH_WIPE_DEPTHS(SET())

#endif

#endif /* HASHIGO_SETS_NARROW_WINDOW_H_ */
