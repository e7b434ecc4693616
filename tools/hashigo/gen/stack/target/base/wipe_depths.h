/* SPDX-License-Identifier: Apache-2.0 */

/* Stands in for the generated header while its figures are measured. No frame depends on them. */

#ifndef HASHIGO_BASE_WIPE_DEPTHS_H_
#define HASHIGO_BASE_WIPE_DEPTHS_H_

#define MEASURED_DEPTH(owner, call)                1000
#define MEASURED_LADDER_DEPTH(owner, call, ladder) 1000

/* One image serves every ladder: the emulator copies each here in turn. */
extern const struct hashigo_ladder probe_ladder;
#undef HASHIGO_ECDH_LADDER
#define HASHIGO_ECDH_LADDER probe_ladder

#endif /* HASHIGO_BASE_WIPE_DEPTHS_H_ */
