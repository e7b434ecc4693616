# SPDX-License-Identifier: Apache-2.0
"""Schedules code for Wireless MMX. Every value is a 64-bit register; pointers are the core's."""

from hashigo.gen.allocate import allocate
from hashigo.gen.code import Code, Instruction, Value
from hashigo.gen.cores import Core
from hashigo.gen.schedule import schedule
from hashigo.gen.spill import spill

REGISTERS = 16
DOUBLE = 0x1000  # added to an offset, it makes the load one of 64 bits and not 32


class Coprocessor(Core):
    def __init__(self) -> None:
        super().__init__()
        self._ready: dict[Value, int] = {}
        self._free = {"multiplier": 0, "loads": 0, "": 0}

    @staticmethod
    def _timing(step: Instruction) -> tuple[str, int, int]:
        """The unit, how long it is busy, and the latency."""
        if step.op.startswith(("wmac", "wmadd", "wmul")):
            return "multiplier", 2, 3
        if step.loads:
            return ("loads", 2, 4) if _is_double(step) else ("loads", 1, 3)
        return "", 1, 1 + step.op.startswith("wmin")

    def _start(self, step: Instruction) -> int:
        ready = [self._ready.get(value, 0) for value in step.inputs]
        if step.op == "wmacu":
            ready[0] -= 1  # forwarded
        return max(self.cycles, self._free[self._timing(step)[0]], *ready)

    def issue(self, step: Instruction) -> None:
        start = self._start(step)
        unit, busy, latency = self._timing(step)
        self._free[unit] = start + busy
        self._ready |= dict.fromkeys(step.outputs, start + latency)
        self.cycles = start + 1

    def rank(self, step: Instruction, distance: int) -> tuple[int, int]:
        head_start = {"multiplier": 16, "loads": 4, "": 0}[self._timing(step)[0]]
        return self._start(step), distance - head_start


def _is_double(step: Instruction) -> bool:
    return step.offset is None or step.offset >= DOUBLE


def assemble(code: Code) -> tuple[int, int, list[str]]:
    """The cycles, the bytes of spills and the text of the fastest schedule."""
    steps = code.instructions()

    def candidate(resident: int) -> tuple[int, list[Instruction]]:
        core = Coprocessor()
        ordered = schedule(spill(steps, (), resident, Coprocessor), (), REGISTERS, core)
        return core.cycles, ordered

    cycles, best = min(map(candidate, range(REGISTERS - 3, REGISTERS + 1)), key=lambda c: c[0])
    places = allocate(best, (), Coprocessor)

    def text(operand: object) -> str:
        if not isinstance(operand, Value):
            return f"#{operand}" if isinstance(operand, int) else str(operand)
        return f"[sp, #{8 * places[operand]}]" if operand.on_stack else f"wr{places[operand]}"

    def line(step: Instruction) -> str:
        op, parts = step.op, [text(each) for each in (*step.outputs, *step.operands)]
        if step.offset is not None:
            parts[-1] = f"[{parts[-1]}, #{step.offset % DOUBLE}]"
        elif op == "str":
            parts.reverse()
        if op in ("ldr", "str"):
            op = f"w{op}{'d' if _is_double(step) else 'w'}"
        if op == "wmacu" and parts.pop(0) != parts[0]:
            raise ValueError("WMAC must be the last use of its accumulator")
        return f"{op}\t{', '.join(parts)}"

    slots = [place + 1 for value, place in places.items() if value.on_stack]
    return cycles, 8 * max(slots, default=0), [line(step) for step in best]
