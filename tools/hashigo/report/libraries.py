# SPDX-License-Identifier: Apache-2.0
"""Our profiles beside the peers: which of them a page shows, and their rows in its tables."""

from collections.abc import Iterable

from hashigo.bench import catalogue
from hashigo.bench.catalogue import CORES, ONE_PROFILE_CORES
from hashigo.report import document, headline, peers, runs
from hashigo.report.peers import Peer
from hashigo.table import Cell

EVERY_CORE = CORES | ONE_PROFILE_CORES
_OURS = "Hashigo"
_CONSTANT_TIME_PROFILES = ("constant-time", "small")


def ours(op: str, board: str) -> dict[str, Peer]:
    """Each recorded profile, in the form of a peer."""
    found = {}
    for target, profile in catalogue.ASSEMBLY_TARGETS + catalogue.PORTABLE_TARGETS:
        if target == board and catalogue.recorded_operations(board, profile, op):
            record = runs.figure(op, board, profile)
            costs = record.cycles, record.stack, 0, record.flash
            name, constant_time = f"{_OURS}, {profile}", profile in _CONSTANT_TIME_PROFILES
            found[profile] = Peer(name, constant_time, False, *costs)
    return found


def is_ours(library: Peer) -> bool:
    return library.name.startswith(_OURS)


def everyone(op: str, board: str) -> list[Peer]:
    """The fastest first."""
    return sorted([*ours(op, board).values(), *peers.of(op, board)], key=lambda each: each.cycles)


def leaders(op: str, board: str) -> list[Peer]:
    """For a headline operation: our profiles with assembly, and the peers worth choosing."""
    if op not in headline.operations(board):
        return []
    with_assembly = [each for name, each in ours(op, board).items() if name != "portable"]
    chosen = with_assembly + peers.unbeaten(op, board)
    return [each for each in everyone(op, board) if each in chosen]


def name(library: Peer) -> str:
    return f"**{library.name}**" if is_ours(library) else library.name + " †" * library.surveyed


def timing(library: Peer, op: str) -> str:
    if not peers.has_secret(op):
        return "no secret"
    return "constant" if library.constant_time else "leaks"


def table(rows: Iterable[tuple[str, Peer]]) -> str:
    """A row for each operation and library."""
    cells: list[list[Cell]] = [
        [f"`{op}`", name(each), timing(each, op), each.cycles, each.stack, each.heap, each.flash]
        for op, each in rows
    ]
    headings = ["Operation", "Library", "Timing", "Modelled cycles", "Stack", "Heap", "Flash"]
    return document.markdown(headings, cells)
