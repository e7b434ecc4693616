/* SPDX-License-Identifier: Apache-2.0 */

/*
 * XScale idles through CP14. Renode has none, and takes ARM's CP15 instruction instead, which
 * the silicon lacks. So that one image serves both, start-up tries to read CP14.
 */

#include <zephyr/kernel.h>
#include <zephyr/tracing/tracing.h>

#include "core.h"

#define POWER_MODE_IDLE 1

extern const uint32_t z_xscale_cp14_probe[];

static bool lacks_cp14;

__noinline void z_xscale_idle_init(void)
{
	uint32_t clock_configuration;

	/* Global, since LTO may put the label and its reader in different units. */
	__asm__ volatile(".global z_xscale_cp14_probe\n"
			 "z_xscale_cp14_probe: mrc p14, 0, %0, c6, c0, 0"
			 : "=r"(clock_configuration)
			 :
			 : "memory");
}

bool z_xscale_idle_probe_failed(struct arch_esf *esf)
{
	if (esf->pc != (uint32_t)z_xscale_cp14_probe) {
		return false;
	}
	lacks_cp14 = true;
	esf->pc += 4;
	return true;
}

/* Interrupts are masked, and one that is pending still ends the wait: none can be missed. */
static void wait_for_interrupt(void)
{
	sys_trace_idle();
	if (lacks_cp14) {
		CP15_WRITE(CP15_WAIT_FOR_INTERRUPT, 0);
	} else {
		__asm__ volatile("mcr p14, 0, %0, c7, c0, 0" : : "r"(POWER_MODE_IDLE) : "memory");
	}
	sys_trace_idle_exit();
}

void arch_cpu_idle(void)
{
	(void)arch_irq_lock();
	wait_for_interrupt();
	arch_irq_unlock(0);
}

void arch_cpu_atomic_idle(unsigned int key)
{
	arch_cpu_idle();
	if (!arch_irq_unlocked(key)) {
		(void)arch_irq_lock();
	}
}
