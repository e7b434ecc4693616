/* SPDX-License-Identifier: Apache-2.0 */

/* The last 2 KiB of flash hold the seed. */
MEMORY
{
	FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 126K
	RAM (rw) : ORIGIN = 0x20000000, LENGTH = 20K
}

INCLUDE sections.ld
