# SPDX-License-Identifier: Apache-2.0
"""Benchmark results for the pages. Nothing that has been recorded or run is emulated again."""

from hashigo.bench import catalogue, gate, measurement
from hashigo.bench.measurement import Measurement
from hashigo.bench.records import Key, Record
from hashigo.boards import BOARDS
from hashigo.progress import Progress

_figures: dict[Key, Record] = {}
_measured: dict[Key, Measurement] = {}


def figures(ops: list[str], board: str, profile: str) -> dict[str, Record]:
    """Cycles and memory: the recorded ones, unless the image has changed."""
    if missing := [op for op in ops if (op, board, profile) not in _figures]:
        with Progress(f"Checking {len(missing)} operations on {board}, {profile}"):
            _figures.update({r.key: r for r in gate.figures(missing, board, profile).values()})
    return {op: _figures[op, board, profile] for op in ops}


def check_recorded() -> None:
    """Builds each target's images together, which is much quicker than one figure at a time."""
    for board, profile in catalogue.ASSEMBLY_TARGETS + catalogue.PORTABLE_TARGETS:
        figures(catalogue.recorded_operations(board, profile), board, profile)


def figure(op: str, board: str, profile: str) -> Record:
    return figures([op], board, profile)[op]


def measured(ops: list[str], board: str, profile: str) -> dict[str, Measurement]:
    """With their profiles, which only the build folder keeps."""
    if missing := [op for op in ops if (op, board, profile) not in _measured]:
        with Progress(f"Profiling {len(missing)} operations on {board}, {profile}"):
            for result in measurement.measure_new(
                measurement.jobs(missing, BOARDS[board], profile)
            ):
                _measured[result.record.key] = result
    return {op: _measured[op, board, profile] for op in ops}


def calls(result: Measurement, function: str) -> int:
    return sum(cost.calls for cost in result.functions if cost.name == function)
