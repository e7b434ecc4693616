# SPDX-License-Identifier: Apache-2.0
"""What follows from a block profile: the multiplier's share, and the cost of slow flash."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from hashigo.audit import listing
from hashigo.audit.listing import Instruction
from hashigo.bench.measurement import Measurement
from hashigo.boards import BOARDS
from hashigo.elf import Elf
from hashigo.project import HashigoError

BRANCH = re.compile(r"b|bl|bl?x|cbn?z|tb[bh]")
TARGET = re.compile(r"([0-9a-f]+) <")
PAGE_BYTES = 1024  # Renode ends a block at the end of a page
FLASH_LINE_BYTES = 8


@dataclass
class Stretch:
    """Instructions up to and including a branch, over all the times that they ran."""

    cycles: int = 0
    code_bytes: int = 0
    literal_loads: int = 0
    taken_branches: int = 0


class Execution:
    """How often each instruction of a measured operation ran.

    The profile says only where blocks began. A block runs on to the next branch, unless Renode
    cut it short, and then the next block is its rest and no new arrival.
    """

    def __init__(self, measurement: Measurement) -> None:
        row = measurement.row
        self._core = core = BOARDS[row["board"]].core
        self._names: Counter[str] = Counter()
        self._stretches = [Stretch()]
        code = listing.read(Path(row["elf"]), core, wireless_mmx=core.has_wireless_mmx)
        labels = {symbol.address for symbol in Elf(Path(row["elf"])).symbols.values()}
        labels |= {
            int(found[1], 16)
            for each in code.values()
            if _branches(each) and (found := TARGET.search(each.text))
        }
        entries: Counter[int] = Counter()
        cycles: Counter[int] = Counter()
        for block in measurement.blocks:
            entries[block.address] += block.entries
            cycles[block.address] += block.cycles

        runs, page = 0, 0
        for address, instruction in sorted(code.items()):
            if runs == 0 or address // PAGE_BYTES != page:
                runs, page = entries[address], address // PAGE_BYTES
            elif address in labels:
                runs += entries[address]
            size = core.isa.shortest if address + core.isa.shortest in code else 4
            self._count(instruction, runs, size, cycles[address])
            if _branches(instruction):
                conditional = instruction.predicated or instruction.name.startswith("cb")
                passed = min(runs, entries[address + size]) if conditional else 0
                self._stretches[-1].taken_branches = runs - passed
                self._stretches.append(Stretch())
                runs = 0
        if abs(self._names.total() / row["instructions"] - 1) > 0.01:
            raise HashigoError(
                f"{row['op']}: its block profile does not add up to its instructions"
            )

    def multiply_cycles(self) -> int:
        """What the multiplies take, or keep the multiplier busy for where they run alongside."""
        rows = ((self._core.row_of(name), runs) for name, runs in self._names.items())
        divide = self._core.timing.get("divide")
        return sum(runs * (row.busy or row.cycles) for row, runs in rows if row and row != divide)

    def wait_cycles(self, wait_states: int) -> tuple[int, int]:
        """With the best prefetch, and with none. docs/figures.md has the model."""
        jumps = sum(wait_states * (s.taken_branches + s.literal_loads) for s in self._stretches)
        lines = [(s.code_bytes / FLASH_LINE_BYTES, s.cycles) for s in self._stretches]
        starved = sum(max(0, count * (1 + wait_states) - cycles) for count, cycles in lines)
        return jumps + round(starved), jumps + round(wait_states * sum(n for n, _ in lines))

    def _count(self, instruction: Instruction, runs: int, size: int, cycles: int) -> None:
        self._names[instruction.name] += runs
        stretch = self._stretches[-1]
        stretch.cycles += cycles
        stretch.code_bytes += runs * size
        if instruction.name.startswith("ldr") and f"[r{listing.PC}" in instruction.operands:
            stretch.literal_loads += runs


def _branches(instruction: Instruction) -> bool:
    name, operands, pc = instruction.name, instruction.operands, f"r{listing.PC}"
    loads_pc = name.startswith(("pop", "ldm")) and pc in operands
    return bool(BRANCH.fullmatch(name)) or loads_pc or operands.startswith(f"{pc},")
