/* SPDX-License-Identifier: Apache-2.0 */

/* Register names are those of the vendor's MB9AF31xK description. */

#include "fm3.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

#define SCM_CTL   REGISTER(0x40010000)
#define SCM_STR   REGISTER(0x40010004)
#define APBC0_PSR REGISTER(0x40010014)
#define APBC1_PSR REGISTER(0x40010018)
#define APBC2_PSR REGISTER(0x4001001c)
#define SWC_PSR   REGISTER(0x40010020)
#define CSW_TMR   REGISTER(0x40010030)
#define PLL_CTL1  REGISTER(0x40010038)
#define PLL_CTL2  REGISTER(0x4001003c)

#define CLOCK_CRYSTAL  0x02 /* enabled in SCM_CTL, stable in SCM_STR */
#define CLOCK_PLL      0x10
#define CLOCK_FROM_PLL 0x40
#define BUS_HALF_SPEED 0x01
#define BUS_ENABLE     0x80
#define SWC_UNDIVIDED  0x80 /* bit 7 must be written as 1 */
#define CRYSTAL_WAIT   0x0c /* the vendor's default */
#define PLL_M          5    /* the oscillator runs at M times the core's clock */
#define PLL_N          (FM3_CORE_HZ / FM3_CRYSTAL_HZ)

#define WDG_CTL REGISTER(0x40011008)
#define WDG_LCK REGISTER(0x40011c00)
#define WDG_KEY 0x1acce551U

#define PFR(port)     REGISTER(0x40033000U + 4U * (port))
#define ADE           REGISTER(0x40033500)
#define EPFR(channel) REGISTER(0x4003361cU + 4U * ((channel) / 4))

#define MODE_OUTPUT_ENABLE 0x01
#define CONTROL_RESET      0x80
#define CONTROL_ENABLE     0x03 /* the receiver and the transmitter */
#define STATUS_CLEAR       0x80

static void start_clock(uint32_t bit)
{
	SCM_CTL |= bit;
	while (!(SCM_STR & bit)) {
	}
}

void fm3_start(void)
{
	WDG_LCK = WDG_KEY;
	WDG_LCK = ~WDG_KEY;
	WDG_CTL = 0;

	APBC0_PSR = BUS_HALF_SPEED;
	APBC1_PSR = BUS_ENABLE | BUS_HALF_SPEED;
	APBC2_PSR = BUS_ENABLE | BUS_HALF_SPEED;
	SWC_PSR = SWC_UNDIVIDED;
	CSW_TMR = CRYSTAL_WAIT;
	start_clock(CLOCK_CRYSTAL);
	PLL_CTL1 = PLL_M - 1;
	PLL_CTL2 = PLL_N - 1;
	start_clock(CLOCK_PLL);
	start_clock(CLOCK_FROM_PLL);
}

void fm3_uart_start(unsigned int channel, uint32_t baud, const struct fm3_uart_pins *pins)
{
	volatile struct fm3_uart *uart = FM3_UART(channel);
	unsigned int shift = 4 + 6 * (channel % 4); /* two bits for SIN, then two for SOT */

	uart->control = CONTROL_RESET;
	uart->mode = MODE_OUTPUT_ENABLE;
	uart->format = 0;
	uart->baud = (uint16_t)((FM3_BUS_HZ + baud / 2) / baud - 1);

	ADE &= ~(uint32_t)pins->analog_inputs;
	EPFR(channel) = (EPFR(channel) & ~(0xfU << shift)) | (pins->location + 1U) * 0x5U << shift;
	PFR(pins->port) |= pins->pins;
	uart->control = CONTROL_ENABLE;
}

uint8_t fm3_uart_take_errors(volatile struct fm3_uart *uart)
{
	uint8_t errors =
		uart->status & (FM3_STATUS_OVERRUN | FM3_STATUS_FRAMING | FM3_STATUS_PARITY);

	if (errors != 0) {
		uart->status = STATUS_CLEAR;
	}
	return errors;
}
