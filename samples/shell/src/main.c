/* SPDX-License-Identifier: Apache-2.0 */

/* CONFIG_HASHIGO_SHELL provides the command. Any application with a shell can turn it on. */

#include <zephyr/kernel.h>
#include <zephyr/shell/shell_uart.h>

int main(void)
{
	const struct shell *sh = shell_backend_uart_get_ptr();

	while (!shell_ready(sh)) {
		k_msleep(1);
	}
	if (!IS_ENABLED(CONFIG_HASHIGO_IBE)) {
		shell_print(sh, "IBE is left out: CONFIG_SAMPLE_IBE=y adds it.");
	}
	shell_print(sh, "Type `hashigo` for the commands.");
	return 0;
}
