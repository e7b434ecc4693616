/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Erasing the frames that a scheme's callees have left. `./hashigo generate` measures how deep
 * they go, and docs/stack.md says how.
 */

#ifndef HASHIGO_BASE_WIPE_STACK_H_
#define HASHIGO_BASE_WIPE_STACK_H_

#include <stddef.h>
#include <stdint.h>

#include "base/wipe_depths.h"

/*
 * How many bytes below its caller's frame one kind of call reaches, in this build. The owner is the
 * descriptor that the call takes, or the scheme if it takes none. Either argument may be a macro.
 */
#define WIPE_DEPTH(owner, call) MEASURED_DEPTH(owner, call)

struct ecdh_wipe_depths {
	uint16_t key, agree, hardened;
};

/* ECDH's depths are measured for each ladder, and the build names one. */
#ifdef HASHIGO_ECDH_LADDER
#define WITH_LADDER(owner, call, ladder) MEASURED_LADDER_DEPTH(owner, call, ladder)
#define ECDH_DEPTH(group, call)          WITH_LADDER(group, call, HASHIGO_ECDH_LADDER)
#else
#define ECDH_DEPTH(group, call) 0
#endif

#define ECDH_WIPE_DEPTHS(group)                                                                    \
	{                                                                                          \
		ECDH_DEPTH(group, key), ECDH_DEPTH(group, agree), ECDH_DEPTH(group, hardened)      \
	}

/* Zeroes `depth` bytes below the caller's frame, and the room for an interrupt below those. */
void hashigo_wipe_stack(size_t depth);

#endif /* HASHIGO_BASE_WIPE_STACK_H_ */
