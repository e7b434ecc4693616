/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/p224.h>

#define SET(part)  hashigo_p224##part
#define SIZE(part) HASHIGO_P224##part
#include "ops_nist.h"

/* (k, p) */
static int run(const struct hashigo_ladder *ladder, const struct hashigo_hardening *hardening,
	       struct op_call *call)
{
	uint32_t r[HASHIGO_P224_POINT_WORDS];
	int status = hashigo_group_decode(GROUP, r, ARG(1));

	if (status == 0) {
		status = hardening == NULL ? hashigo_ladder_run(ladder, GROUP, r, r, ARG(0))
					   : hashigo_ladder_run_hardened(ladder, GROUP, r, r,
									 ARG(0), hardening);
	}
	return ops_group_reply(GROUP, call, r, status);
}

#define LADDER_HANDLER(name) HANDLER(name, run(&hashigo_ladder_##name, NULL, call))

LADDER_HANDLER(binary_var)
LADDER_HANDLER(always)
LADDER_HANDLER(coz)
LADDER_HANDLER(double_add)
LADDER_HANDLER(montgomery_j)
LADDER_HANDLER(joye_lr2_a)
LADDER_HANDLER(joye_lr2_aj)
LADDER_HANDLER(joye_lr4_a)
LADDER_HANDLER(joye_lr4_aj)
LADDER_HANDLER(joye_rl2_aj)
LADDER_HANDLER(joye_rl2_j)
LADDER_HANDLER(joye_rl4_aj)
LADDER_HANDLER(joye_rl4_j)
LADDER_HANDLER(kito_miyaji_a)
LADDER_HANDLER(kito_miyaji_aj)
HANDLER(hardened, run(&hashigo_ladder_window, &ops_hardening, call))

const struct op p224_ops[] = {
	NIST_OPS("p224"),
	{"p224.mul/binary", 2, binary_var},
	{"p224.mul/always", 2, always},
	{"p224.mul/coz", 2, coz},
	{"p224.mul/double-add", 2, double_add},
	{"p224.mul/montgomery-j", 2, montgomery_j},
	{"p224.mul/joye-lr2-a", 2, joye_lr2_a},
	{"p224.mul/joye-lr2-aj", 2, joye_lr2_aj},
	{"p224.mul/joye-lr4-a", 2, joye_lr4_a},
	{"p224.mul/joye-lr4-aj", 2, joye_lr4_aj},
	{"p224.mul/joye-rl2-aj", 2, joye_rl2_aj},
	{"p224.mul/joye-rl2-j", 2, joye_rl2_j},
	{"p224.mul/joye-rl4-aj", 2, joye_rl4_aj},
	{"p224.mul/joye-rl4-j", 2, joye_rl4_j},
	{"p224.mul/kito-miyaji-a", 2, kito_miyaji_a},
	{"p224.mul/kito-miyaji-aj", 2, kito_miyaji_aj},
	{"p224.mul/hardened", 2, hardened},
	{NULL},
};
