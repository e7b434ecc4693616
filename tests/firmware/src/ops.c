/* SPDX-License-Identifier: Apache-2.0 */

/* Looks up the operations that an image holds. */

#include <string.h>

#include "ops.h"

const struct op *ops_at(size_t index)
{
	for (size_t i = 0; ops_tables[i] != NULL; i++) {
		for (const struct op *op = ops_tables[i]; op->name != NULL; op++) {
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
