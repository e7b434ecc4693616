# SPDX-License-Identifier: Apache-2.0
"""The scheduler's models of a pipeline. Their numbers come from the record of the core."""

from abc import ABC, abstractmethod
from functools import cache

from hashigo.cores import Core, Pipeline, Timing
from hashigo.gen.code import Shifted, Value
from hashigo.gen.machine import Instruction


@cache
def _row(core: Core, mnemonic: str) -> Timing:
    kind = {"ldr": "load", "ldrh": "load", "str": "store"}.get(mnemonic, "alu")
    return core.row_of(mnemonic) or core.timing[kind]


class Model(ABC):
    """Counts cycles as it is fed one instruction at a time."""

    def __init__(self, core: Core) -> None:
        self.core = core
        self.cycles = 0

    @abstractmethod
    def issue(self, step: Instruction) -> None: ...

    @abstractmethod
    def rank(self, step: Instruction, distance: int) -> tuple[int, int]:
        """Lower for a better next instruction, which is `distance` ahead of its turn."""


class Blocking(Model):
    """Cortex-M3's: only neighbouring loads overlap, and a fresh address costs a cycle."""

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._last = Instruction("nop", (), ())

    def _awaits_address(self, step: Instruction) -> bool:
        if step.loads:
            return any(value in self._last.outputs for value in step.inputs if not value.on_stack)
        return step.offset is not None and step.operands[-1] in self._last.outputs

    def _overlaps(self, step: Instruction) -> bool:
        return step.loads and self._last.loads and not self._awaits_address(step)

    def issue(self, step: Instruction) -> None:
        timing = self.core.timing
        row = timing["after_load"] if self._overlaps(step) else _row(self.core, step.op)
        self.cycles += row.cycles + self._awaits_address(step) * timing["fresh_address"].cycles
        self._last = step

    def rank(self, step: Instruction, distance: int) -> tuple[int, int]:
        return self._awaits_address(step) - self._overlaps(step), distance


class Scoreboard(Model):
    """XScale's: an instruction waits for its operands, and a multiply for the multiplier."""

    # Slow instructions go this many places ahead of their turn, if that causes no stall.
    MULTIPLY_HEAD_START, LOAD_HEAD_START = 8, 3

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._ready: dict[Value, int] = {}
        self._ready_to_shift: dict[Value, int] = {}
        self._multiplier_free = 0

    def _start(self, step: Instruction, row: Timing) -> int:
        start = max(self.cycles, self._multiplier_free if row.busy else 0)
        for operand in step.operands:
            if isinstance(operand, Shifted):
                start = max(start, self._ready_to_shift.get(operand.value, 0))
            elif isinstance(operand, Value):
                start = max(start, self._ready.get(operand, 0))
        return start

    def issue(self, step: Instruction) -> None:
        row = _row(self.core, step.op)
        start = self._start(step, row)
        into_shift = start + self.core.timing["alu_into_shift"].result
        for i, value in enumerate(step.outputs):
            self._ready[value] = start + row.result + i
            self._ready_to_shift[value] = max(self._ready[value], into_shift)
        if row.busy:
            self._multiplier_free = start + row.busy
        self.cycles = start + row.cycles

    def rank(self, step: Instruction, distance: int) -> tuple[int, int]:
        row = _row(self.core, step.op)
        head_start = self.MULTIPLY_HEAD_START if row.busy > 1 else self.LOAD_HEAD_START * step.loads
        return self._start(step, row), distance - head_start


def model_of(core: Core) -> Model:
    return (Blocking if core.pipeline is Pipeline.BLOCKING else Scoreboard)(core)
