/* SPDX-License-Identifier: Apache-2.0 */

#include <zephyr/drivers/uart.h>
#include <zephyr/ztest.h>

static const struct device *const link = DEVICE_DT_GET(DT_CHOSEN(hashigo_link_uart));

/* The interrupt is a level: left on, it would come straight back, and no thread would run again. */
ZTEST(uart, test_interrupt_without_a_callback_is_turned_off)
{
	if (!IS_ENABLED(CONFIG_UART_FM3) && !IS_ENABLED(CONFIG_UART_PXA270)) {
		TC_PRINT("this board has one of Zephyr's own drivers\n");
		ztest_test_skip();
	}
	zassert_ok(uart_irq_callback_user_data_set(link, NULL, NULL));
	uart_irq_tx_enable(link);
	k_msleep(1);
	zassert_false(uart_irq_tx_ready(link));
}

ZTEST_SUITE(uart, NULL, NULL, NULL, NULL, NULL);
