/* SPDX-License-Identifier: Apache-2.0 */

/**
 * @file
 * @brief What test and demo firmware needs from a board: two serial ports and the meter.
 *
 * Implemented for bare metal, for the host and for Zephyr (CONFIG_HASHIGO_BOARD, or
 * CONFIG_HASHIGO_METER for the meter alone). The host has no meter: its costs read zero.
 */

#ifndef HASHIGO_BOARD_H_
#define HASHIGO_BOARD_H_

#include <stddef.h>
#include <stdint.h>

/* The stack that main() has, at least. Without Zephyr, the build defines it. */
#ifdef CONFIG_MAIN_STACK_SIZE
#define BOARD_STACK_BYTES CONFIG_MAIN_STACK_SIZE
#endif

enum board_port {
	BOARD_CONSOLE, /**< To the user; printf() writes here too. */
	BOARD_LINK,    /**< To another board. On the host, descriptor $HASHIGO_LINK_FD. */
};

/** What one call took, from the function's first instruction to the end of its return. */
struct board_cost {
	uint32_t cycles;
	uint32_t instructions;
	uint32_t stack; /**< Bytes below the caller's stack pointer, to the deepest word written. */
};

/** Sends one byte. */
void board_write(enum board_port port, uint8_t byte);

/** Sleeps until a byte has arrived, and returns it. */
uint8_t board_read(enum board_port port);

/** Runs fn(arg) with interrupts masked. A call that overflows the stack is a fatal error. */
struct board_cost board_measure(void (*fn)(void *), void *arg);

#endif /* HASHIGO_BOARD_H_ */
