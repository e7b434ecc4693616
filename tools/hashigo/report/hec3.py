# SPDX-License-Identifier: Apache-2.0
"""docs/hec3.md: the figures of Kozaki and Matsuo's paper beside ours."""

import random
from collections.abc import Callable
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
COUNTED, TIMED = 200, 20  # scalars
HALF = 93  # bits
PAPER_NAF, PAPER_INTERLEAVED = 1_700_000, 1_470_000  # cycles


def scalars(count: int) -> list[int]:
    rng = random.Random(160)
    return [rng.getrandbits(159) | 1 << 159 for _ in range(count)]


def table_1(method: str, w: int) -> float | None:
    """The paper's count of group operations."""
    if method == "interleaved, one table":
        return (HALF - 1) + 2.0 ** (w - 2) + (2 * HALF - 1) / (w + 1)
    if method == "simultaneous, halved table":
        size = 2.0**w
        table = size / 4 - 2 + (3 * size * size / 4 - size) / 4
        return (HALF - 1) + table + (3 * size + 4) * (HALF - 1) / (3 * w * size + size + 4 * w - 4)
    return None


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


def _sweep_table() -> str:
    group = host.Group(host.measuring(), "hashigo_hec3")
    element, out = group.times(ORDER // 3, group.generator()), group.blank()
    image = build.application(firmware.APPLICATION, BOARDS["pxa270"], "fast", bare_metal=True)

    def operations(k: int, method: int, w: int) -> int:
        arguments = (out, element, *group.scalar(k), method, w)
        return host.count(lambda: group.library.hashigo_hec3_mul_var(*arguments)).inv

    rows: list[list[Cell]] = []
    with firmware.start(Machine(image)) as board:
        for method, (name, windows) in enumerate(METHODS.items()):
            for w in windows:
                rest = group.encode(element), bytes([method, w])
                replies = [
                    board.call("hec3.mul_with_var", k.to_bytes(24), *rest) for k in scalars(TIMED)
                ]
                counted = fmean(operations(k, method, w) for k in scalars(COUNTED))
                cycles = round(fmean(reply.cycles for reply in replies))
                rows.append([name, w, table_1(name, w), counted, cycles, replies[0].stack])
    return document.markdown(
        ["Method", "w", "Table 1", "Group operations", "Modelled cycles", "Stack"], rows
    )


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
    document.fill(
        "hec3.md", {"formulas": _formula_table(), "gain": _gain_table(), "sweep": _sweep_table()}
    )
