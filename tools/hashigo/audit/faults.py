# SPDX-License-Identifier: Apache-2.0
"""Corrupts the result of one group operation at a time, and sees whether the outcome changes."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from hashigo.audit.program import Program
from hashigo.audit.sandbox import LR, R1, SP, CrashError, Sandbox, Snapshot
from hashigo.audit.scenario import Input


@dataclass(frozen=True)
class Step:
    """A group operation that no other one called."""

    function: str
    result: int  # the address of its second argument
    returns_to: int
    work: int  # of the run, up to its return
    after: Snapshot


class Run:
    """An undisturbed run, which can be taken up again after any of its steps."""

    def __init__(self, program: Program, op: str, given: Input) -> None:
        self.given = given
        self.steps: list[Step] = []
        self._sandbox = sandbox = Sandbox(program)
        self._listen_for_calls(True)
        self.outcome = sandbox.call(op, given)
        self.work = sandbox.tracer.work
        self._listen_for_calls(False)

    def absorbs(self, index: int) -> bool:
        """Whether a fault in that step leaves the status and the output as they were."""
        step = self.steps[index]
        try:
            return self._sandbox.resume(step.after, step.returns_to, step.result) == self.outcome
        except CrashError:
            return False

    def cost(self, indexes: Iterable[int]) -> int:
        """The work that faults in those steps would take."""
        return sum(self.work - self.steps[index].work for index in indexes)

    def sample(self, budget: int) -> list[int]:
        """Steps to fault within a budget: each call site, then the two ends, then any."""
        count = len(self.steps)
        last_at_site = {step.returns_to: index for index, step in enumerate(self.steps)}
        ends = [index for i in range(min(count, 16)) for index in (count - 1 - i, i)]
        shuffled = random.Random(count).sample(range(count), count)
        chosen = []
        for index in dict.fromkeys([*sorted(last_at_site.values())[::-1], *ends, *shuffled]):
            if (cost := self.cost([index])) <= budget:
                chosen.append(index)
                budget -= cost
        return chosen

    def _listen_for_calls(self, on: bool) -> None:
        for address, name in self._sandbox.program.group_operations.items():
            self._sandbox.tracer.listen(address, partial(self._enter, name) if on else None)

    def _enter(self, function: str) -> None:
        sandbox = self._sandbox
        result, returns_to, stack = (sandbox.register(each) for each in (R1, LR, SP))
        returns_to &= ~1

        def leave() -> None:
            if sandbox.register(SP) == stack:
                after = sandbox.snapshot()
                self.steps.append(Step(function, result, returns_to, sandbox.tracer.work, after))
                sandbox.tracer.listen(returns_to, None)
                self._listen_for_calls(True)

        self._listen_for_calls(False)
        sandbox.tracer.listen(returns_to, leave)


@dataclass(frozen=True)
class SafeError:
    """A step whose fault shows under some secrets and not under others."""

    index: int
    step: Step
    absorbed_by: list[str]
    shown_by: list[str]


def sweep(runs: list[Run], steps: list[list[int]]) -> tuple[list[SafeError], int]:
    """Faults each run in its steps. Returns what it found, and how many steps it compared."""
    absorbed: dict[int, dict[str, bool]] = {}
    for run, indexes in zip(runs, steps, strict=True):
        for index in indexes:
            absorbed.setdefault(index, {})[run.given.label] = run.absorbs(index)
    errors = [
        SafeError(
            index,
            runs[0].steps[index],
            [label for label in verdicts if verdicts[label]],
            [label for label in verdicts if not verdicts[label]],
        )
        for index, verdicts in sorted(absorbed.items())
        if len(set(verdicts.values())) == 2
    ]
    return errors, sum(len(verdicts) > 1 for verdicts in absorbed.values())
