/* SPDX-License-Identifier: Apache-2.0 */

/* The MB9AF312K's work flash, shared by bare metal and Zephyr. */

#ifndef HASHIGO_FM3_WORK_FLASH_H_
#define HASHIGO_FM3_WORK_FLASH_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FM3_WORK_FLASH        0x200c0000U
#define FM3_WORK_FLASH_BYTES  0x8000U
#define FM3_WORK_SECTOR_BYTES 0x2000U

/* Offsets count from FM3_WORK_FLASH, and a write is of whole halfwords. */
bool fm3_work_flash_write(size_t offset, const void *in, size_t len);
bool fm3_work_flash_erase(size_t offset);

#endif /* HASHIGO_FM3_WORK_FLASH_H_ */
