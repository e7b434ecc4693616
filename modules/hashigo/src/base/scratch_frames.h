/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Defines a parameter set's list of frames, which base/scratch.h explains.
 *
 * A size that the list lacks is rounded up to the next, which wastes stack. A request above the
 * largest traps. Each size costs about 26 bytes of flash.
 */

#ifndef HASHIGO_BASE_SCRATCH_FRAMES_H_
#define HASHIGO_BASE_SCRATCH_FRAMES_H_

#include "base/scratch.h"

/*
 * ECDH asks for a point and a padded scalar, which is one word more than 4 elements. At 256 bits
 * that frame has the word, since the next would not let P-256 fit Bluetooth's work queue.
 */
#define FRAME_WORDS(count, unit) ((size_t)(count) * (unit) + ((count) == 4 && (unit) == 8))

#define DEFINE_FRAME(count, unit)                                                                  \
	COMPACT static void frame_of_##count(const void *first, const void *second,                \
					     const void *third, scratch_step_fn *step)             \
	{                                                                                          \
		uint32_t scratch[FRAME_WORDS(count, unit)];                                        \
                                                                                                   \
		step(first, second, third, scratch);                                               \
	}

#define LIST_FRAME(count, unit) {FRAME_WORDS(count, unit), frame_of_##count},

/*
 * Defines the list `name`, and with `linkage` as `static` keeps it to its file. `sizes(X, unit)`
 * applies X to each size, in rising order and in elements of `unit` words.
 */
/* clang-format off */
#define DEFINE_FRAMES(linkage, name, sizes, unit)                                                  \
	sizes(DEFINE_FRAME, unit)                                                                  \
	linkage const struct scratch_frame name[] = {                                              \
		sizes(LIST_FRAME, unit) {SIZE_MAX, hashigo_no_frame_fits}};                        \
	_Static_assert(sizeof(name) / sizeof((name)[0]) > 6,                                       \
		       "WITH_COORDINATES() may start its search at the sixth frame")

/*
 * The sizes for a curve over a field that has no tower. A point takes 3 elements and an inversion
 * 5. The table of a window of 4 bits takes 16, or 18 with the entry that is looked up.
 */
#define CURVE_FRAME_SIZES(X, unit)                                                                 \
	X(1, unit) X(2, unit) X(3, unit) X(4, unit) X(5, unit) X(6, unit) X(10, unit) X(16, unit)  \
	X(18, unit)

/* The same for a narrower window. The largest is then for Joye's ladders with four buckets. */
#define LEAN_CURVE_FRAME_SIZES(X, unit)                                                            \
	X(1, unit) X(2, unit) X(3, unit) X(4, unit) X(5, unit) X(6, unit) X(8, unit) X(10, unit)   \
	X(12, unit)
/* clang-format on */

#endif /* HASHIGO_BASE_SCRATCH_FRAMES_H_ */
