# SPDX-License-Identifier: Apache-2.0
"""./hashigo vectors: runs known answers on a board, through every variant of each operation."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from hashigo import build, firmware, silicon, vector_files
from hashigo.boards import Board
from hashigo.console import EmulatorError
from hashigo.documents import one_line
from hashigo.firmware import Reply, RequestError, Target
from hashigo.progress import Progress
from hashigo.vector_files import Case


@dataclass
class Tally:
    passed: int = 0
    failures: list[str] = field(default_factory=list)
    skips: Counter[str] = field(default_factory=Counter)  # by operation

    @property
    def failed(self) -> int:
        return len(self.failures)

    @property
    def skipped(self) -> int:
        return self.skips.total()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.passed + other.passed, self.failures + other.failures, self.skips + other.skips
        )

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed, {self.skipped} skipped"


def main(paths: Sequence[Path], board: Board, profile: str, port: Path | None = None) -> int:
    if port is not None:
        silicon.check(board, port)
    files = [(path, vector_files.load(path)) for path in paths]
    needed = {firmware.application_for(case.op, board) for _, cases in files for case in cases}
    with Progress("Building the test firmware"):
        for application in sorted(needed or [firmware.APPLICATION]):
            image = build.application(application, board, profile)
    print(f"{board.name}, {profile} profile, on {image.runtime}" + (f", at {port}" if port else ""))

    absence = "which the firmware does not have" + (" or has no room for" if board.small else "")
    total = Tally()
    with closing(Target(board, profile, port, metered=False)) as target:
        for path, cases in files:
            with Progress(f"Running {path.name}"):
                tally = run(target, cases)
            for failure in tally.failures:
                print(f"FAIL {path.name}: {failure}")
            for op, count in tally.skips.items():
                print(f"SKIP {path.name}: {count} of {one_line(op)}, {absence}")
            if len(files) > 1:
                print(f"{path.name} gave {tally}")
            total += tally
    print(total)
    return 0 if total.passed and not total.failed else 1


def run(target: Target, cases: Sequence[Case]) -> Tally:
    """Each variant of a case counts once."""
    tally = Tally()
    # Image by image, since a real board is loaded again at each change.
    for case in sorted(cases, key=lambda case: firmware.application_for(case.op, target.board)):
        if case.arguments is None or not (variants := target.variants(case.op)):
            tally.skips[case.op] += 1
            continue
        for variant in variants:
            try:
                fault = judge(case, target.call(variant, *case.arguments))
            except RequestError as error:
                fault = f"not run: {error}"
            except EmulatorError as error:
                raise EmulatorError(f"{variant}, {case.label}: {error}") from None
            if fault is None:
                tally.passed += 1
            else:
                tally.failures.append(f"{variant}, {case.label}: {fault}")
    return tally


def judge(case: Case, reply: Reply) -> str | None:
    """Says what is wrong with the reply, if anything."""
    if reply.status > 0:
        return f"status {reply.status} is neither success nor an error code"
    if reply.status < 0:
        if case.result == "valid":
            return f"refused with status {reply.status}"
        return None if reply.refused else "refused, but the output is not zeroed"
    if case.result == "invalid":
        return "accepted an invalid input"
    if reply.output != case.expected:
        return f"expected {case.expected.hex()}, got {reply.output.hex()}"
    return None
