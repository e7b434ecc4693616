# SPDX-License-Identifier: Apache-2.0
"""Reorders code to hide stalls, without ever needing more registers than it is given."""

from collections import Counter

from hashigo.gen.code import Value
from hashigo.gen.machine import Instruction
from hashigo.gen.pipelines import Model

WINDOW = 16  # how far ahead of its turn an instruction may run


def schedule(
    steps: list[Instruction], arguments: tuple[Value, ...], limit: int, model: Model
) -> list[Instruction]:
    """Feeds the result through the model, which then has its cycles."""
    uses_left = Counter(v for step in steps for v in step.inputs if not v.on_stack)
    live = sum(uses_left[value] > 0 for value in arguments)
    pending = list(steps)
    result = []

    def pressure(order: list[Instruction]) -> tuple[int, int]:
        """Registers in use at the peak of running these next, and after them."""
        used: dict[Value, int] = {}
        now = peak = live
        for step in order:
            apart = 0
            for value in step.inputs:
                used[value] = used.get(value, 0) + 1
                if used[value] == uses_left[value]:
                    now -= 1
                    apart += value in step.kept_apart
            outputs = [value for value in step.outputs if not value.on_stack]
            peak = max(peak, now + apart + len(outputs))
            now += sum(uses_left[value] > 0 for value in outputs)
        return peak, now

    def can_run(distance: int) -> bool:
        step, skipped = pending[distance], pending[:distance]
        return distance == 0 or (
            not any(map(step.must_follow, skipped)) and pressure([step, *skipped])[0] <= limit
        )

    while pending:
        distances = range(min(WINDOW, len(pending)))
        ranked = sorted(distances, key=lambda distance: model.rank(pending[distance], distance))
        step = pending.pop(next(filter(can_run, ranked)))
        live = pressure([step])[1]
        uses_left.subtract(value for value in step.inputs if not value.on_stack)
        model.issue(step)
        result.append(step)
    return result
