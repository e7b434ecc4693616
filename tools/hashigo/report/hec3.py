# SPDX-License-Identifier: Apache-2.0
"""docs/hec3.md: the figures of Kozaki and Matsuo's paper beside ours."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from hashigo import build, firmware, host
from hashigo.bench.catalogue import TARGETS
from hashigo.boards import BOARDS
from hashigo.emulator import Machine
from hashigo.gen.hec3 import ORDER
from hashigo.report import document
from hashigo.report.runs import figures
from hashigo.table import Cell

# hashigo/hec3.h, in order: each method and the windows that it takes.
METHODS = {
    "NAF alone": range(2, 8),
    "interleaved, one table": range(2, 8),
    "interleaved, two tables": range(2, 8),
    "interleaved, binary": range(2, 3),
    "simultaneous, halved table": range(2, 5),
    "simultaneous, full table": range(2, 5),
    "simultaneous, binary": range(2, 3),
}
# The methods whose precomputation the paper halves, each with the baseline that it compares.
BASELINES = {
    "interleaved, one table": "interleaved, two tables",
    "simultaneous, halved table": "simultaneous, full table",
}
HALVINGS = [
    *(("simultaneous, halved table", w) for w in (2, 3, 4)),
    *(("interleaved, one table", w) for w in (4, 5, 6)),
]
COUNTED, TIMED = 200, 20  # scalars
HALF = 93  # bits
PAPER_NAF, PAPER_INTERLEAVED = 1_700_000, 1_470_000  # cycles


def scalars(count: int) -> list[int]:
    rng = random.Random(160)
    return [rng.getrandbits(159) | 1 << 159 for _ in range(count)]


def papers_table(method: str, w: int) -> int:
    """The group operations that build a table, by the paper's sections 3.1 and 3.2."""
    size = 1 << w
    if method.startswith("interleaved"):
        halved = size // 4 if w > 2 else 0  # At w = 2 the table is the element alone.
    else:
        halved = size // 4 - 2 + ((size - 1) ** 2 - (size // 2 - 1) ** 2) // 4
    return halved * (2 if method in BASELINES.values() else 1)


def papers_total(method: str, w: int) -> float | None:
    """The paper's count of all group operations, as in its Table 1."""
    if method not in (*BASELINES, *BASELINES.values()):
        return None
    size = 1 << w
    if method.startswith("interleaved"):
        additions = (2 * HALF - 1) / (w + 1)
    else:
        additions = (3 * size + 4) * (HALF - 1) / (3 * w * size + size + 4 * w - 4)
    return papers_table(method, w) + (HALF - 1) + additions


@cache
def _element(group: host.Group) -> host.Words:
    """A typical element, on which no step leaves the explicit formulas."""
    return group.times(ORDER // 3, group.generator())


def operations(group: host.Group, k: int, method: str, w: int) -> int:
    """Counts additions and doublings, each of which has one inversion."""
    number = list(METHODS).index(method)
    arguments = (group.blank(), _element(group), *group.scalar(k), number, w)
    return host.count(lambda: group.library.hashigo_hec3_mul_var(*arguments)).inv


def table_operations(group: host.Group, method: str, w: int) -> int:
    """Multiplying by one builds the table, and then only copies an entry."""
    return operations(group, 1, method, w)


def _formula_table() -> str:
    group = host.Group(host.measuring(), "hashigo_hec3")
    a, b = (group.times(k, group.generator()) for k in (ORDER // 3, ORDER // 5))
    lib = group.library
    calls: dict[str, Callable[[], object]] = {
        "addition": lambda: lib.hashigo_group_add(group.g, a, a, b),
        "doubling": lambda: lib.hashigo_twice(group.g, a),
        "ψ": lambda: lib.hashigo_hec3_frobenius(a, a),
    }
    rows: list[list[Cell]] = []
    for name, call in calls.items():
        counts = host.count(call)
        rows.append([name, counts.inv, counts.mul, counts.sqr, counts.add])
    return document.markdown(["Operation", "I", "M", "S", "A"], rows)


@dataclass(frozen=True)
class Cost:
    """One method at one window. The figures of a whole multiplication are means over scalars."""

    table_operations: int
    operations: float
    cycles: int
    stack: int


def _sweep() -> dict[tuple[str, int], Cost]:
    group = host.Group(host.measuring(), "hashigo_hec3")
    element = group.encode(_element(group))
    image = build.application(firmware.APPLICATION, BOARDS["pxa270"], "fast", bare_metal=True)
    costs = {}
    with firmware.start(Machine(image)) as board:
        for number, (method, windows) in enumerate(METHODS.items()):
            for w in windows:
                replies = [
                    board.call("hec3.mul_with_var", k.to_bytes(24), element, bytes([number, w]))
                    for k in scalars(TIMED)
                ]
                costs[method, w] = Cost(
                    table_operations(group, method, w),
                    fmean(operations(group, k, method, w) for k in scalars(COUNTED)),
                    round(fmean(reply.cycles for reply in replies)),
                    replies[0].stack,
                )
    return costs


def _sweep_table(costs: dict[tuple[str, int], Cost]) -> str:
    rows: list[list[Cell]] = [
        [method, w, papers_total(method, w), cost.operations, cost.cycles, cost.stack]
        for (method, w), cost in costs.items()
    ]
    return document.markdown(
        ["Method", "w", "The paper", "Group operations", "Modelled cycles", "Stack"], rows
    )


def _halving_table(costs: dict[tuple[str, int], Cost]) -> str:
    rows: list[list[Cell]] = []
    for halved, w in HALVINGS:
        before, after = costs[BASELINES[halved], w], costs[halved, w]
        rows.append(
            [
                halved.partition(",")[0],
                w,
                f"{papers_table(BASELINES[halved], w)} → {papers_table(halved, w)}",
                f"{before.table_operations} → {after.table_operations}",
                f"{1 - after.operations / before.operations:.1%}",
                f"{1 - after.cycles / before.cycles:.1%}",
                before.stack - after.stack,
            ]
        )
    saved = ["Operations saved", "Cycles saved", "Stack saved"]
    return document.markdown(["Method", "w", "Table, in the paper", "Table, counted", *saved], rows)


def _gain_table() -> str:
    ops = [f"hec3.mul_var/{name}" for name in ("naf", "interleave", "simultaneous")]
    rows: list[list[Cell]] = [["the paper, on a PXA270", PAPER_NAF, PAPER_INTERLEAVED, "13%", None]]
    for board, profile in TARGETS:
        naf, interleave, simultaneous = (r.cycles for r in figures(ops, board, profile).values())
        rows.append(
            [f"`{board}`, {profile}", naf, interleave, f"{1 - interleave / naf:.1%}", simultaneous]
        )
    return document.markdown(["On", "`naf`", "`interleave`", "Gain", "`simultaneous`"], rows)


def write() -> None:
    costs = _sweep()
    tables = {
        "formulas": _formula_table(),
        "gain": _gain_table(),
        "halving": _halving_table(costs),
        "sweep": _sweep_table(costs),
    }
    document.fill("hec3.md", tables)
