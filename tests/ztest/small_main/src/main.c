/* SPDX-License-Identifier: Apache-2.0 */

/* P-256 key generation and ECDH in a main thread of 1,400 bytes. */

#include <zephyr/kernel.h>

#include <hashigo/ecdh.h>
#include <hashigo/p256.h>

static uint8_t secret[32], public[65], shared[32];

int main(void)
{
	printk("keygen %d\n",
	       hashigo_ecdh_keygen(&hashigo_p256, secret, 32, public, 65, hashigo_entropy, NULL));
	k_msleep(1); /* The sentinel is checked at a context switch. */
	printk("ecdh %d\n", hashigo_ecdh(&hashigo_p256, shared, 32, secret, 32, public, 65));
	k_msleep(1);
	printk("done\n");
	return 0;
}
