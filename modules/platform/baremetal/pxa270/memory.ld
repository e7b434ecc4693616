/* SPDX-License-Identifier: Apache-2.0 */

MEMORY
{
	FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 32M
	RAM (rw) : ORIGIN = 0xa0000000, LENGTH = 64M
}

INCLUDE sections.ld
