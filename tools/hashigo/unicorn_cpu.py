# SPDX-License-Identifier: Apache-2.0
"""Makes a core in the Unicorn emulator, with no memory and no peripheral."""

import unicorn
from unicorn import arm_const

from hashigo.cores import Core

# CP15's coprocessor access register, with the value that opens coprocessors 0 and 1.
ENABLE_WIRELESS_MMX = (15, 0, 0, 15, 1, 0, 0, 3)


def mode_and_model(core: Core) -> tuple[int, int]:
    mode = getattr(unicorn, f"UC_MODE_{core.isa.state.upper()}")
    return mode, getattr(arm_const, f"UC_CPU_ARM_{core.unicorn_cpu}")


def unicorn_cpu(core: Core) -> unicorn.Uc:
    cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, *mode_and_model(core))
    if core.has_wireless_mmx:
        cpu.reg_write(arm_const.UC_ARM_REG_CP_REG, ENABLE_WIRELESS_MMX)
    return cpu
