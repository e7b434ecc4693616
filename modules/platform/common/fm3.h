/* SPDX-License-Identifier: Apache-2.0 */

/* The MB9AF312K's clocks, pins and serial channels, shared by bare metal and Zephyr. */

#ifndef HASHIGO_FM3_H_
#define HASHIGO_FM3_H_

#include <stdint.h>

#define FM3_CRYSTAL_HZ 4000000
#define FM3_CORE_HZ    40000000
#define FM3_BUS_HZ     (FM3_CORE_HZ / 2)

/* One channel of the multi-function serial interface, in UART mode. */
struct fm3_uart {
	uint8_t mode;    /* SMR */
	uint8_t control; /* SCR */
	uint16_t reserved0;
	uint8_t format; /* ESCR */
	uint8_t status; /* SSR */
	uint16_t reserved1;
	uint16_t data; /* RDR and TDR */
	uint16_t reserved2;
	uint16_t baud; /* BGR */
};

#define FM3_UART(channel) ((volatile struct fm3_uart *)(0x40038000U + 0x100U * (channel)))

#define FM3_CONTROL_TX_INTERRUPT 0x08
#define FM3_CONTROL_RX_INTERRUPT 0x10
#define FM3_STATUS_TX_IDLE       0x01
#define FM3_STATUS_TX_EMPTY      0x02
#define FM3_STATUS_RX_FULL       0x04
#define FM3_STATUS_OVERRUN       0x08
#define FM3_STATUS_FRAMING       0x10
#define FM3_STATUS_PARITY        0x20

/* Where a channel's SIN and SOT come out. */
struct fm3_uart_pins {
	uint8_t location; /* the n of SIN0_n */
	uint8_t port;
	uint16_t pins;
	uint16_t analog_inputs; /* the ADC's claims on those pins */
};

/* Stops the hardware watchdog, which runs from reset, and moves the core to the PLL. */
void fm3_start(void);

/* Eight data bits, no parity, one stop bit. */
void fm3_uart_start(unsigned int channel, uint32_t baud, const struct fm3_uart_pins *pins);

/* Returns the error flags, and clears them: a channel receives nothing while one is set. */
uint8_t fm3_uart_take_errors(volatile struct fm3_uart *uart);

#endif /* HASHIGO_FM3_H_ */
