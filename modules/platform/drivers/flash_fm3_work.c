/* SPDX-License-Identifier: Apache-2.0 */

#define DT_DRV_COMPAT fujitsu_fm3_work_flash

#include "flash_mapped.h"
#include "fm3_work_flash.h"

FLASH_MAPPED_DEFINE(FM3_WORK_FLASH, FM3_WORK_FLASH_BYTES, FM3_WORK_SECTOR_BYTES,
		    fm3_work_flash_write, fm3_work_flash_erase);
