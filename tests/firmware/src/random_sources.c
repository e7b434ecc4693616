/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "random_sources.h"

int ops_scripted(void *context, uint8_t *out, size_t len)
{
	struct ops_script *script = context;

	if (len > script->left) {
		return -1;
	}
	memcpy(out, script->next, len);
	script->next += len;
	script->left -= len;
	return 0;
}

int ops_fixed_bytes(void *context, uint8_t *out, size_t len)
{
	(void)context;
	for (size_t i = 0; i < len; i++) {
		out[i] = (uint8_t)(167 * i + 13);
	}
	return 0;
}
