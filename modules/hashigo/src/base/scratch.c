/* SPDX-License-Identifier: Apache-2.0 */

#include "base/scratch.h"

void hashigo_no_frame_fits(const void *first, const void *second, const void *third,
			   scratch_step_fn *step)
{
	(void)first;
	(void)second;
	(void)third;
	(void)step;
	__builtin_trap();
}
