/* SPDX-License-Identifier: Apache-2.0 */

/* The seed is in the first two sectors of the work flash. */

#include <string.h>

#include "fm3_work_flash.h"
#include "runtime.h"
#include "seed_store.h"

static bool read_flash(size_t offset, void *out, size_t len)
{
	memcpy(out, (const void *)(FM3_WORK_FLASH + offset), len);
	return true;
}

const struct seed_flash runtime_seed_flash = {
	.block_bytes = FM3_WORK_SECTOR_BYTES,
	.read = read_flash,
	.write = fm3_work_flash_write,
	.erase = fm3_work_flash_erase,
};
