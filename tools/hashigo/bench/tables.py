# SPDX-License-Identifier: Apache-2.0
"""The tables that ./hashigo bench prints."""

from pathlib import Path

from hashigo import table
from hashigo.bench import budgets
from hashigo.bench.measurement import Measurement, Row
from hashigo.bench.records import Record
from hashigo.boards import Board


def costs(measurements: list[Measurement], board: Board) -> str:
    def cells(record: Record) -> list[table.Cell]:
        budget = budgets.find(*record.key)
        figures = [getattr(each, cost) for cost in budgets.COSTS for each in (record, budget)]
        excess = ", ".join(budgets.excess(record))
        return [record.op, board.milliseconds(record.cycles), *figures, excess]

    headings = ["operation", "ms", "modelled cycles", "budget", "stack", "budget", "flash"]
    rows = [cells(measurement.record) for measurement in measurements]
    return table.render([*headings, "budget", "over budget"], rows)


def beside_peers(ours: list[Measurement], theirs: list[Measurement]) -> str:
    cycles = {each.record.op: each.record.cycles for each in ours}
    rows: list[list[table.Cell]] = [
        [
            r.op,
            r.profile,
            r.cycles,
            r.cycles / cycles[r.op],
            r.stack,
            r.heap,
            r.allocations,
            r.flash,
        ]
        for r in (each.record for each in theirs)
    ]
    headings = ["operation", "peer", "modelled cycles", "times ours", "stack", "heap"]
    return table.render([*headings, "allocations", "flash"], rows)


def beside_port(rows: list[Row], port: Path) -> str:
    cells: list[list[table.Cell]] = [
        [row["op"], row["cycles"], row["port_cycles"], f"{row['port_cycles'] / row['cycles']:.3f}"]
        for row in rows
    ]
    return table.render(["operation", "modelled cycles", f"DWT at {port}", "ratio"], cells)


def by_function(measurement: Measurement) -> str:
    record = measurement.record
    rows: list[list[table.Cell]] = [
        [
            f.name,
            f.cycles,
            100 * f.cycles / record.cycles,
            f.calls,
            f.cycles / f.calls if f.calls else None,
        ]
        for f in measurement.functions
    ]
    title = f"{record.op}, {record.profile}"
    return table.render([title, "modelled cycles", "%", "calls", "each"], rows)
