/* SPDX-License-Identifier: Apache-2.0 */

/* Follows a board's memory.ld, which gives FLASH and RAM. */

ENTRY(runtime_reset)
EXTERN(runtime_reset)

SECTIONS
{
	.text : {
		KEEP(*(.vectors))
		*(.text .text.*)
	} > FLASH

	.rodata : {
		/* The host reads a benchmark's inputs from the image, even if code inlined them. */
		KEEP(*(.rodata.bench_in_*))
		*(.rodata .rodata.*)
	} > FLASH

	.data : {
		runtime_data_start = .;
		*(.data .data.*)
		runtime_data_end = .;
	} > RAM AT > FLASH
	runtime_data_load = LOADADDR(.data);

	.bss (NOLOAD) : {
		runtime_bss_start = .;
		*(.bss .bss.* COMMON)
		. = ALIGN(4);
		runtime_bss_end = .;
	} > RAM AT > RAM

	/DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}

runtime_stack_top = ORIGIN(RAM) + LENGTH(RAM);
runtime_stack_limit = MAX(runtime_bss_end, runtime_stack_top - 64K);
