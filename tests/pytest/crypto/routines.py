# SPDX-License-Identifier: Apache-2.0
"""Calls the assembly routines one at a time, and checks what they leave around their arguments."""

import random
import re

from bare_cpu import BareCpu
from reference import carry_heavy

from hashigo import build, firmware
from hashigo.boards import BOARDS
from hashigo.project import LIBRARY

TRUE = 0xFFFFFFFF
GUARD = b"\xa5" * 8


def firmware_image(board, profile, op="p224.mul"):
    """The image of the test firmware that holds that operation."""
    application = firmware.application_for(op, BOARDS[board])
    return build.application(application, BOARDS[board], profile, bare_metal=True).elf


def routines_in(*patterns):
    """The names that those files of arch/ define outright."""
    paths = [path for pattern in patterns for path in LIBRARY.rglob(f"arch/{pattern}")]
    assert paths, patterns
    return {name for path in paths for name in re.findall(r"ROUTINE\((\w+)\)", path.read_text())}


class Routines:
    """Calls a routine on numbers. An argument is an address, or a (value, words) to lay out."""

    def __init__(self, board, profile, op="p224.mul"):
        self.cpu = BareCpu(board, firmware_image(board, profile, op))
        self.rng = random.Random(2)
        self.called = set()
        self.first_array = self.cpu.free_ram + 64

    def number(self, words):
        return self.rng.choice([self.rng.getrandbits(32 * words), carry_heavy(self.rng, words)])

    def element(self, p, words):
        near = self.rng.choice([0, 1, 2, p - 1, p - 2, p // 2, p // 2 + 1])
        shaped = self.number(words) % 2 ** p.bit_length() % p
        return self.rng.choice([near, shaped, shaped, shaped, (p - shaped) % p])

    def __call__(self, name, *arguments):
        """Returns the first array afterwards. The same tuple twice is the same array."""
        places, address = {}, self.first_array
        for array in (a for a in arguments if isinstance(a, tuple) and id(a) not in places):
            value, words = array
            data = (value % 2 ** (32 * words)).to_bytes(4 * words, "little")
            self.cpu.uc.mem_write(address - len(GUARD), GUARD + data + GUARD)
            places[id(array)] = (address, data)
            address += 256
        addresses = [places[id(a)][0] if isinstance(a, tuple) else a for a in arguments]
        self.returned = self.cpu.call(f"hashigo_{name}", *addresses)
        self.called.add(f"hashigo_{name}")

        results = []
        for address, data in places.values():
            found = bytes(self.cpu.uc.mem_read(address - len(GUARD), len(data) + 2 * len(GUARD)))
            results.append(found[len(GUARD) : -len(GUARD)])
            assert found == GUARD + (data if len(results) > 1 else results[0]) + GUARD, name
        return int.from_bytes(results[0], "little")
