/* SPDX-License-Identifier: Apache-2.0 */

#include "fm3_work_flash.h"

#define WFASZR          (*(volatile uint32_t *)0x200e0000)
#define WORK_PROGRAM    0
#define WORK_READ       1
#define WORK(offset)    (*(volatile uint16_t *)(FM3_WORK_FLASH + (offset)))
#define WORK_TOGGLE     0x40
#define WORK_TIMED_OUT  0x20
#define COMMAND_WRITE   0xa0
#define COMMAND_ERASE   0x80
#define COMMAND_SECTOR  0x30
#define COMMAND_ABANDON 0xf0

static void set_work_mode(uint32_t mode)
{
	WFASZR = mode;
	(void)WFASZR; /* the change takes effect once it is read back */
}

static void unlock(void)
{
	WORK(0xaa8) = 0xaa;
	WORK(0x554) = 0x55;
}

static bool is_busy(size_t offset)
{
	uint16_t first = WORK(offset);

	return (first ^ WORK(offset)) & WORK_TOGGLE;
}

static bool finish(size_t offset)
{
	(void)WORK(offset); /* the first read after a command is not reliable */
	while (is_busy(offset)) {
		if ((WORK(offset) & WORK_TIMED_OUT) && is_busy(offset)) {
			WORK(0) = COMMAND_ABANDON;
			return false;
		}
	}
	return true;
}

bool fm3_work_flash_write(size_t offset, const void *in, size_t len)
{
	const uint8_t *bytes = in;
	bool done = true;

	set_work_mode(WORK_PROGRAM);
	for (size_t i = 0; i < len && done; i += 2) {
		unlock();
		WORK(0xaa8) = COMMAND_WRITE;
		WORK(offset + i) = (uint16_t)(bytes[i] | bytes[i + 1] << 8);
		done = finish(offset + i);
	}
	set_work_mode(WORK_READ);
	return done;
}

bool fm3_work_flash_erase(size_t offset)
{
	set_work_mode(WORK_PROGRAM);
	unlock();
	WORK(0xaa8) = COMMAND_ERASE;
	unlock();
	WORK(offset) = COMMAND_SECTOR;

	bool done = finish(offset);

	set_work_mode(WORK_READ);
	return done;
}
