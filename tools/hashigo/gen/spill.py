# SPDX-License-Identifier: Apache-2.0
"""Makes code fit a number of registers by Belady's rule: evict what is needed last."""

from collections import defaultdict, deque
from dataclasses import replace

from hashigo.gen.code import Operand, Shifted, Value
from hashigo.gen.machine import Instruction


def _in_registers(values: tuple[Value, ...]) -> list[Value]:
    return [value for value in values if not value.on_stack]


def spill(steps: list[Instruction], arguments: tuple[Value, ...], limit: int) -> list[Instruction]:
    uses: dict[Value, deque[int]] = defaultdict(deque)
    for position, step in enumerate(steps):
        for value in _in_registers(step.inputs):
            uses[value].append(position)

    held = {value: value for value in arguments if uses[value]}  # and the copy that is in use
    slots: dict[Value, Value] = {}
    saves: dict[Value, Instruction] = {}
    result: list[Instruction] = []

    def make_room(count: int, keep: tuple[Value, ...]) -> None:
        while len(held) + count > limit:
            victim = max((v for v in held if v not in keep), key=lambda v: uses[v][0])
            if victim not in slots:
                slots[victim] = Value(on_stack=True)
                saves[victim] = Instruction("str", (slots[victim],), (victim,))
            del held[victim]

    def in_use(operand: Operand) -> Operand:
        if isinstance(operand, Shifted):
            return replace(operand, value=held.get(operand.value, operand.value))
        return held.get(operand, operand) if isinstance(operand, Value) else operand

    for step in steps:
        for value in _in_registers(step.inputs):
            if value not in held:
                make_room(1, step.inputs)
                held[value] = Value()
                result.append(
                    Instruction("ldr", (held[value],), (slots[value],), section=step.section)
                )
        result.append(replace(step, operands=tuple(map(in_use, step.operands))))

        for value in _in_registers(step.inputs):
            uses[value].popleft()
            if not uses[value] and value not in step.kept_apart:
                del held[value]
        make_room(len(_in_registers(step.outputs)), step.kept_apart)
        held = {value: copy for value, copy in held.items() if uses[value]}
        held |= {value: value for value in step.outputs if uses[value]}

    return _with_saves(result, saves, arguments)


def _with_saves(
    steps: list[Instruction], saves: dict[Value, Instruction], arguments: tuple[Value, ...]
) -> list[Instruction]:
    """Saves each value as soon as it exists, which frees its register for the scheduler."""
    result = [saves[value] for value in arguments if value in saves]
    for step in steps:
        result += [step, *(saves[value] for value in step.outputs if value in saves)]
    return result
