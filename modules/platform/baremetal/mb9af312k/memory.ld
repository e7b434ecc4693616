/* SPDX-License-Identifier: Apache-2.0 */

/* The RAM is two banks of 8 KiB, which meet at 0x20000000. */
MEMORY
{
	FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 128K
	RAM (rw) : ORIGIN = 0x1fffe000, LENGTH = 16K
}

INCLUDE sections.ld
