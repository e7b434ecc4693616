/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief Erasing secrets that you hold.
 */

#ifndef HASHIGO_WIPE_H_
#define HASHIGO_WIPE_H_

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Zeroes a buffer. Unlike memset(), the optimiser cannot drop it. */
void hashigo_wipe(void *buffer, size_t len);

/**
 * @brief Zeroes what calls that have returned left in the @p depth bytes of stack below the caller.
 *
 * The schemes do that themselves. A protocol of yours needs it once it is done with the calls of
 * field.h, group.h, ladder.h, msm.h and pairing.h. The stack must have that much room, and
 * what docs/stack.md adds to every wipe. Give at most 48 KiB.
 */
void hashigo_wipe_frames(size_t depth);

#ifdef __cplusplus
}
#endif

#endif /* HASHIGO_WIPE_H_ */
