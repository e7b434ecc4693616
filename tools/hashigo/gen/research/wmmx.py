# SPDX-License-Identifier: Apache-2.0
"""Schedules code for Wireless MMX. Every value is a 64-bit register; pointers are the core's."""

from hashigo.cores import Core, Timing
from hashigo.gen.allocate import allocate
from hashigo.gen.code import Operand, Value
from hashigo.gen.machine import Instruction, with_short_lives
from hashigo.gen.pipelines import Model
from hashigo.gen.schedule import schedule
from hashigo.gen.spill import spill

REGISTERS = 16
DOUBLE = 0x1000  # added to an offset, it makes the load one of 64 bits and not 32


class VectorCode:
    """Its recipes are for this one coprocessor, so they name instructions and need no lowering."""

    def __init__(self) -> None:
        self.instructions: list[Instruction] = []

    def emit(
        self, op: str, *operands: Operand, lazy: bool = False, offset: int | None = None
    ) -> Value:
        self.instructions.append(Instruction(op, (Value(),), operands, offset, lazy))
        return self.instructions[-1].outputs[0]

    def load(self, register: str, offset: int) -> Value:
        return self.emit("ldr", register, lazy=True, offset=offset)

    def store(self, register: str, offset: int, value: Value) -> None:
        self.instructions.append(Instruction("str", (), (value, register), offset))


class Coprocessor(Model):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._ready: dict[Value, int] = {}
        self._free = {"multiplier": 0, "loads": 0, "": 0}

    def _timing(self, step: Instruction) -> tuple[str, Timing]:
        """The unit that it needs, and its row."""
        timing = self.core.timing
        if step.op.startswith(("wmac", "wmadd", "wmul")):
            return "multiplier", timing["mmx_mul"]
        if step.loads:
            return "loads", timing["mmx_load_double" if _is_double(step) else "mmx_load"]
        return "", timing["mmx_compare" if step.op.startswith("wmin") else "mmx_alu"]

    def _start(self, step: Instruction) -> int:
        ready = [self._ready.get(value, 0) for value in step.inputs]
        if step.op == "wmacu":
            ready[0] -= 1  # The accumulator is forwarded.
        return max(self.cycles, self._free[self._timing(step)[0]], *ready)

    def issue(self, step: Instruction) -> None:
        start = self._start(step)
        unit, row = self._timing(step)
        self._free[unit] = start + row.busy
        self._ready |= dict.fromkeys(step.outputs, start + row.result)
        self.cycles = start + row.cycles

    def rank(self, step: Instruction, distance: int) -> tuple[int, int]:
        head_start = {"multiplier": 16, "loads": 4, "": 0}[self._timing(step)[0]]
        return self._start(step), distance - head_start


def _is_double(step: Instruction) -> bool:
    return step.offset is None or step.offset >= DOUBLE


def assemble(code: VectorCode, core: Core) -> tuple[int, int, list[str]]:
    """The cycles, the bytes of spills and the text of the fastest schedule."""
    steps = with_short_lives(code.instructions)

    def candidate(resident: int) -> tuple[int, list[Instruction]]:
        model = Coprocessor(core)
        ordered = schedule(spill(steps, (), resident), (), REGISTERS, model)
        return model.cycles, ordered

    cycles, best = min(map(candidate, range(REGISTERS - 3, REGISTERS + 1)), key=lambda c: c[0])
    places = allocate(best, ())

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
