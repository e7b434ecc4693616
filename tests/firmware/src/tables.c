/* SPDX-License-Identifier: Apache-2.0 */

/* Which operations an image holds. */

#include <string.h>

#include <board.h>
#include <hashigo/stack.h>

#include "ops.h"

/*
 * A microcontroller's flash holds the papers or the standard curves, and the linker drops the
 * rest. tools/hashigo/firmware.py knows which image has an operation.
 */
#if defined(FIRMWARE_STANDARD)
#define HAS_PAPERS   0
#define HAS_STANDARD 1
#elif defined(__ARM_ARCH_7M__)
#define HAS_PAPERS   1
#define HAS_STANDARD 0
#else
#define HAS_PAPERS   1
#define HAS_STANDARD 1
#endif

/* A small board has no stack for KSS18, and no flash left for the OEF curves. */
#define IS_LARGE (BOARD_STACK_BYTES >= HASHIGO_STACK_IBE)

static const struct op *const tables[] = {
	platform_ops,
#if HAS_PAPERS
	hmac_ops,     p224_ops,     hec3_ops,      etat97_ops,
#endif
#if HAS_PAPERS && IS_LARGE
	kss18_i1_ops, kss18_i2_ops, kss18_ii1_ops, kss18_ii2_ops, oef14_ops, oef29_ops, oef61_ops,
#endif
#if HAS_STANDARD
	p256_ops,     x25519_ops,   ecdsa_ops,     bls12_381_ops,
#endif
};

const struct op *ops_at(size_t index)
{
	for (size_t i = 0; i < sizeof(tables) / sizeof(tables[0]); i++) {
		for (const struct op *op = tables[i]; op->name != NULL; op++) {
			if (index-- == 0) {
				return op;
			}
		}
	}
	return NULL;
}

const struct op *ops_find(const char *name)
{
	const struct op *op = ops_at(0);

	for (size_t i = 1; op != NULL && strcmp(op->name, name) != 0; i++) {
		op = ops_at(i);
	}
	return op;
}
