# SPDX-License-Identifier: Apache-2.0
"""Draws the plots of docs/."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import log
from pathlib import Path
from typing import Any

from hashigo import packages
from hashigo.project import write_text
from hashigo.report.document import DOCS

Points = Mapping[str, tuple[int, int]]  # by name: cycles, and bytes
CLIP_ID = re.compile(r"\bp[0-9a-f]{10}\b")


@dataclass(frozen=True)
class Mark:
    label: str
    cycles: int
    flash: int
    ours: bool
    constant_time: bool


def cycles_against_memory(name: str, panels: Mapping[str, Points]) -> None:
    with _figure(name, 4.5) as figure:
        row = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
        for axes, (title, points) in zip(row, panels.items(), strict=True):
            for label, (cycles, memory) in points.items():
                axes.plot(memory, cycles / 1e6, "o", color="tab:blue")
                axes.annotate(f"  {label}", (memory, cycles / 1e6), fontsize=8, va="center")
            axes.set_xlabel(title)
            axes.margins(x=0.2)
            axes.grid(alpha=0.3)
        row[0].set_ylabel("million cycles")
        row[0].set_ylim(bottom=0)


def cycles_against_flash(name: str, panels: Mapping[str, Sequence[Mark]]) -> None:
    """Three panels to a row, on logarithmic axes. Ours are blue, and whatever leaks is hollow."""
    columns = min(3, len(panels))
    rows = -(-len(panels) // columns)
    with _figure(name, 3 * rows + 0.3) as figure:
        for index, (title, marks) in enumerate(panels.items(), start=1):
            axes = figure.add_subplot(rows, columns, index)
            axes.set(xscale="log", yscale="log", xmargin=0.45, ymargin=0.12)
            axes.set_title(title, fontsize=10, loc="left")
            for mark in marks:
                _draw(axes, mark, _has_close_neighbour_on_the_right(mark, marks))
            for axis in (axes.xaxis, axes.yaxis):
                _tick_round_numbers(axis)
            axes.tick_params(labelsize=8)
            axes.grid(alpha=0.3)
        figure.supxlabel("kB of flash; a hollow mark leaks its secret through its timing", size=9)
        figure.supylabel("million modelled cycles", size=9)


def _has_close_neighbour_on_the_right(mark: Mark, marks: Sequence[Mark]) -> bool:
    """Close for the panel's own range of cycles, so that a label there would run into it."""
    span = log(max(each.cycles for each in marks) / min(each.cycles for each in marks))
    return any(
        each.flash > mark.flash and abs(log(each.cycles / mark.cycles)) < span / 16
        for each in marks
    )


def _draw(axes: Any, mark: Mark, label_on_the_left: bool) -> None:
    place, colour = (mark.flash / 1e3, mark.cycles / 1e6), "tab:blue" if mark.ours else "dimgray"
    axes.plot(*place, "o", color=colour, markerfacecolor=colour if mark.constant_time else "w")
    offset, side = (-6, "right") if label_on_the_left else (6, "left")
    style = {"size": 8, "color": colour, "ha": side, "va": "center"}
    axes.annotate(mark.label, place, (offset, 0), textcoords="offset points", **style)


def _tick_round_numbers(axis: Any) -> None:
    from matplotlib import ticker

    low, high = axis.get_data_interval()
    steps = (1, 2, 5) if high > 5 * low else (1, 1.5, 2, 3, 4, 5, 7)
    axis.set_major_locator(ticker.LogLocator(subs=steps))
    axis.set_major_formatter("{x:g}")
    axis.set_minor_locator(ticker.NullLocator())


def save(path: Path, svg: str) -> None:
    """Leaves a file alone if it shows the same.

    A clip's id is a hash of its bounds, whose last bits the layout's solver varies from run to run.
    """
    if not path.exists() or CLIP_ID.sub("", path.read_text()) != CLIP_ID.sub("", svg):
        write_text(path, svg)


@contextmanager
def _figure(name: str, inches_high: float) -> Iterator[Any]:
    packages.require("plots")
    import matplotlib
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, inches_high), layout="constrained")
    yield figure
    svg = io.StringIO()
    with matplotlib.rc_context({"svg.hashsalt": name, "svg.fonttype": "none"}):
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    save(DOCS / name, svg.getvalue())
