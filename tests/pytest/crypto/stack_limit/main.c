/* SPDX-License-Identifier: Apache-2.0 */

/*
 * For QEMU's Cortex-M33 board, mps2-an505. Lowers the room above the stack limit until ECDH faults,
 * and exits with 0 if nothing below the limit was ever written.
 */

#include <hashigo/ecdh.h>
#include <hashigo/p256.h>

#define FIRST_ROOM  2048
#define GUARD_BYTES 4096
#define PAINT       0xa5

static uint8_t key[32] = {1, 2, 3}, peer[65], shared[32];
static volatile uint8_t *limit;
static unsigned int successes;

/* Through semihosting's SYS_EXIT, with the reason "application exit" or "run-time error". */
static void leave(int passed)
{
	register int operation __asm__("r0") = 0x18;
	register int reason __asm__("r1") = passed ? 0x20026 : 0x20023;

	__asm__ volatile("bkpt 0xab" : : "r"(operation), "r"(reason));
}

static int guard_is_intact(void)
{
	for (int i = 1; i <= GUARD_BYTES; i++) {
		if (limit[-i] != PAINT) {
			return 0;
		}
	}
	return 1;
}

__attribute__((used)) static void judge(void)
{
	leave(successes > 0 && guard_is_intact());
}

/* The handler needs stack of its own, well away from the guard. */
__attribute__((naked)) static void fault(void)
{
	__asm__("movs r0, #0; msr msplim, r0; add sp, #256; b judge");
}

void reset(void)
{
	int status = hashigo_ecdh_public_key(&hashigo_p256, peer, 65, key, 32);

	for (unsigned int room = FIRST_ROOM; status == 0; room -= 16) {
		__asm__ volatile("mov %0, sp" : "=r"(limit));
		limit -= room;
		for (int i = 1; i <= GUARD_BYTES; i++) {
			limit[-i] = PAINT;
		}
		__asm__ volatile("msr msplim, %0" : : "r"(limit) : "memory");
		status = hashigo_ecdh(&hashigo_p256, shared, 32, key, 32, peer, 65);
		__asm__ volatile("msr msplim, %0" : : "r"(0) : "memory");
		status |= !guard_is_intact();
		successes++;
	}
	leave(0);
}

__attribute__((used, section(".vectors"))) void (*const vectors[])(void) = {
	(void (*)(void))0x10200000, reset, fault, fault, fault, fault, fault};
