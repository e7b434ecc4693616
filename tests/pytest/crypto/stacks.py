# SPDX-License-Identifier: Apache-2.0
"""What a call leaves on the stack of a BareCpu."""

PAINT = b"\xa5"
WIPED = bytes(128)  # no frame has so many zeros at its bottom


def stack_after(cpu, function, *arguments):
    """Gives what the function returns, and the stack from its top down."""
    size = cpu.stack_top - cpu.free_ram
    cpu.uc.mem_write(cpu.free_ram, PAINT * size)
    return cpu.call(function, *arguments), bytes(cpu.uc.mem_read(cpu.free_ram, size))[::-1]


def traces(one, other):
    """Says what is wrong with the stacks that two secrets left.

    A word with few values may be alike for both, so the wipe must also be the deepest write.
    """
    found = []
    if depths := [depth for depth, (a, b) in enumerate(zip(one, other, strict=True)) if a != b]:
        found.append(f"{len(depths)} bytes differ, at depths {depths[0]} to {depths[-1]}")
    used = one.rstrip(PAINT)
    if not used.endswith(WIPED):
        found.append(f"it reaches {len(used)} bytes, and wipes {used.rfind(WIPED) + len(WIPED)}")
    return found
