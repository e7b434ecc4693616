# SPDX-License-Identifier: Apache-2.0
"""docs/performance.md: for each core, our profiles beside the peers that are worth choosing."""

from itertools import product
from operator import attrgetter

from hashigo.bench import budgets, for_size
from hashigo.report import document, headline, libraries, peers, plot, runs
from hashigo.report.libraries import EVERY_CORE
from hashigo.table import Cell


def _leaders(board: str) -> str:
    ops = headline.operations(board)
    return libraries.table((op, each) for op in ops for each in libraries.leaders(op, board))


def _plot(board: str) -> None:
    """A panel for each operation in which some peer's flash was measured."""

    def marks(op: str) -> list[plot.Mark]:
        return [
            plot.Mark(
                each.name.rpartition(" ")[2] if libraries.is_ours(each) else each.library,
                each.cycles,
                each.flash,
                libraries.is_ours(each),
                libraries.timing(each, op) != "leaks",
            )
            for each in libraries.leaders(op, board)
            if each.flash is not None
        ]

    panels = {headline.TITLES[op]: marks(op) for op in headline.operations(board)}
    compared = {title: each for title, each in panels.items() if not all(m.ours for m in each)}
    plot.cycles_against_flash(f"performance-{board}.svg", compared)


def _peers_ahead() -> str:
    rows: list[list[Cell]] = []
    for cost, (board, core) in product(("cycles", "stack_and_heap", "flash"), EVERY_CORE.items()):
        for op in headline.operations(board):
            theirs = [peer for peer in peers.of(op, board) if getattr(peer, cost) is not None]
            ours = [each for each in libraries.ours(op, board).values() if each.constant_time]
            peer = min(theirs, key=attrgetter(cost), default=None)
            best = min(ours, key=attrgetter(cost))
            if peer and (share := getattr(peer, cost) / getattr(best, cost)) < 1:
                rival = [libraries.name(peer), libraries.timing(peer, op), f"{1 - share:.0%}"]
                rows.append([cost.replace("_", " "), f"`{op}`", core, *rival])
    headings = ["In", "Operation", "Core", "Peer", "Its timing", "Needs less by"]
    return document.markdown(headings, rows) if rows else "No peer is ahead.\n"


def _for_size() -> str:
    changes = {board: for_size.changes(board) for board in EVERY_CORE}
    rows = [
        [
            f"`{op}`",
            *(f"{each[op].cycles:+.1%} / {each[op].flash:+.0%}" for each in changes.values()),
        ]
        for op in for_size.OPERATIONS
    ]
    return document.markdown(["Operation", *EVERY_CORE.values()], rows)


def _budgets() -> str:
    excess = {key: budgets.excess(runs.figure(*key)) for key in budgets.rows()}
    rows: list[list[Cell]] = [
        [f"`{op}`", EVERY_CORE[board], profile, ", ".join(words)]
        for (op, board, profile), words in excess.items()
        if words
    ]
    if not rows:
        return f"All {len(excess)} rows hold.\n"
    missed = document.markdown(["Operation", "Core", "Profile", "Over by"], rows)
    return f"{len(excess) - len(rows)} of the {len(excess)} rows hold. These do not:\n\n{missed}"


def write() -> None:
    runs.check_recorded()
    tables = {"ahead": _peers_ahead(), "for size": _for_size(), "budgets": _budgets()}
    for board in EVERY_CORE:
        tables[board] = _leaders(board)
        _plot(board)
    document.fill("performance.md", tables)
    headline.write()
