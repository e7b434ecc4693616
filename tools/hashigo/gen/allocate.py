# SPDX-License-Identifier: Apache-2.0
"""Gives each value a register or a spill slot, in code that is known to fit."""

from hashigo.gen.code import Value
from hashigo.gen.machine import Instruction


def allocate(steps: list[Instruction], arguments: tuple[Value, ...]) -> dict[Value, int]:
    """The arguments arrive in the first registers. Registers and slots each count from 0."""
    last_use = {value: step for step in steps for value in step.inputs}
    places = {value: i for i, value in enumerate(arguments) if value in last_use}
    live = list(places)
    for step in steps:
        dying = [v for v in step.inputs if last_use[v] is step and v not in step.kept_apart]
        live = [value for value in live if value not in dying]
        for output in step.outputs:
            taken = {places[value] for value in live if value.on_stack == output.on_stack}
            # Writing over an operand allows Thumb's short encodings.
            reusable = [places[value] for value in dying if value.on_stack == output.on_stack]
            places[output] = next(p for p in (*reusable, *range(len(live) + 1)) if p not in taken)
            live.append(output)
        live = [value for value in live if last_use.get(value, step) is not step]
    return places
