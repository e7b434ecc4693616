/* SPDX-License-Identifier: Apache-2.0 */

/* Upper bounds by the owner's family. The generator's measurements replace this file. */

#ifndef HASHIGO_BASE_WIPE_DEPTHS_H_
#define HASHIGO_BASE_WIPE_DEPTHS_H_

#define IS_OF(owner, family) (__builtin_strncmp(#owner, "hashigo_" family, sizeof(family) + 7) == 0)
#define MEASURED_DEPTH(owner, call)                                                                \
	(IS_OF(owner, "kss18")    ? 18432                                                          \
	 : IS_OF(owner, "bls12")  ? 5888                                                           \
	 : IS_OF(owner, "etat97") ? 2560                                                           \
	 : IS_OF(owner, "x25519") ? 352                                                            \
	 : IS_OF(owner, "sha256") ? 384                                                            \
	 : IS_OF(owner, "sha512") ? 640                                                            \
	 : IS_OF(owner, "p2")     ? 1168                                                           \
				  : 2304)
#define MEASURED_LADDER_DEPTH(owner, call, ladder) (MEASURED_DEPTH(owner, call) + EXTRA_##call)
#define EXTRA_key                                  96
#define EXTRA_agree                                0
#define EXTRA_hardened                             640

#endif /* HASHIGO_BASE_WIPE_DEPTHS_H_ */
