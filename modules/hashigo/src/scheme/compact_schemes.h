/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What the small profile's schemes offer to the files that every profile has.
 *
 * ECDH's public calls are weak aliases of the three functions here. A program with generic code
 * links ecdh.c, whose calls replace the aliases, serve every group, and pass these curves on.
 */

#ifndef HASHIGO_SCHEME_COMPACT_SCHEMES_H_
#define HASHIGO_SCHEME_COMPACT_SCHEMES_H_

#include <hashigo/ecdh.h>

#include "curve/compact_curve.h"

__typeof__(hashigo_ecdh) hashigo_compact_ecdh;
__typeof__(hashigo_ecdh_public_key) hashigo_compact_public_key;
__typeof__(hashigo_ecdh_keygen) hashigo_compact_keygen;

/* Only the curves of prime order lack `encode`. */
#ifdef HASHIGO_PROFILE_SMALL
#define IS_COMPACT(g) ((g)->ops->encode == NULL)
#else
#define IS_COMPACT(g) false
#endif

/* Gives the function its public name. Where there are no aliases, ecdh.c is always linked. */
#if defined(__ELF__) && defined(HASHIGO_HAS_ECDH)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the name is being declared. */
#define ALSO_NAMED(name, function) __typeof__(name) name __attribute__((weak, alias(#function)))
#else
#define ALSO_NAMED(name, function) __typeof__(name) function
#endif

/* The numbers are d, z, r and k, each as long as the order. Finds r, and turns k into s. */
void hashigo_compact_sign(const struct compact_curve *curve, uint32_t *numbers);

#endif /* HASHIGO_SCHEME_COMPACT_SCHEMES_H_ */
