# SPDX-License-Identifier: Apache-2.0
"""docs/figures.md: the long tables, which hold whatever docs/performance.md leaves out."""

from functools import cache

from hashigo.bench import catalogue
from hashigo.bench.catalogue import CORES, TARGETS
from hashigo.bench.records import Record
from hashigo.boards import BOARDS
from hashigo.report import document, etat97, hec3, ladders, libraries, oef, peers, runs
from hashigo.report.estimates import Execution
from hashigo.table import Cell, three_digits

M3 = "renode_m3"
PROFILES = ("constant-time", "fast")
COMPARED = [*catalogue.MAIN, *catalogue.RESEARCH]

# These have their figures beside their papers.
OWN_PAGES = {
    "etat97.": "etat97.md",
    "hec3.": "hec3.md",
    "oef": "oef.md",
    **dict.fromkeys(("kss18-i1.", "kss18-i2.", "kss18-ii1."), "kss18.md"),
    **dict.fromkeys(("p224.field_", "p224.mul"), "ladders.md"),
}

# Each paper's best figure in cycles, and the CPU that it is for.
PAPERS = {
    "p224.ecdh": (min(cycles for cycles, _ in ladders.LADDERS.values()), "Cortex-M3"),
    "etat97.etat": (round(etat97.TIMES["etat/comb97"][0] * 2_000_000), "Opteron"),  # at 2 GHz
    "hec3.mul_var": (hec3.PAPER_INTERLEAVED, "XScale"),
    **{
        f"{suite}.mul_var": (cycles or 0, "Alpha" if suite == "oef61" else "Pentium II")
        for suite, cycles in zip(oef.SUITES, oef.PAPER["mul_var"], strict=True)
    },
}

STM32_WAIT_STATES = 2  # at 72 MHz


def _own_page(op: str) -> str | None:
    return next((page for prefix, page in OWN_PAGES.items() if op.startswith(prefix)), None)


def _defaults() -> list[str]:
    """Variants are for study, except that both kinds of key generation are public calls."""
    ops = [op for op in catalogue.operations() if "/" not in op or ".keygen/" in op]
    return [op for op in ops if not _own_page(op)]


def _ours(op: str, board: str, profile: str = "constant-time") -> Record:
    return runs.figure(op, board, profile)


@cache
def _execution(op: str, board: str, profile: str) -> Execution:
    return Execution(runs.measured([op], board, profile)[op])


def _other_rows(board: str) -> str:
    ops = [*catalogue.MAIN, *(op for op in _defaults() if peers.of(op, board))]
    return libraries.table(
        (op, each)
        for op in dict.fromkeys(ops)
        for each in libraries.everyone(op, board)
        if each not in libraries.leaders(op, board)
    )


def _small_profile() -> str:
    rows: list[list[Cell]] = []
    for op in (op for op in catalogue.SMALL if op not in catalogue.MAIN):
        for board, core in libraries.EVERY_CORE.items():
            record = _ours(op, board, "small")
            rows.append([f"`{op}`", core, record.cycles, record.stack, record.flash])
    return document.markdown(["Operation", "Core", "Modelled cycles", "Stack", "Flash"], rows)


def _papers() -> str:
    def row(op: str) -> list[Cell]:
        page = _own_page(op) or "ladders.md"
        profiles = "constant-time", "portable"
        ours = [_ours(op, board, profile).cycles for board in CORES for profile in profiles]
        cycles, cpu = PAPERS[op]
        return [f"[`{op}`]({page})", cpu, *(three_digits(n / 1e6) for n in (cycles, *ours))]

    cores = [name for core in CORES.values() for name in (f"Ours, {core}", "portable C")]
    return document.markdown(
        ["Operation", "The paper's CPU", "The paper", *cores], map(row, PAPERS)
    )


def _multiplies() -> str:
    def share(op: str, board: str, profile: str) -> str:
        multiplies = _execution(op, board, profile).multiply_cycles()
        return f"{multiplies / _ours(op, board, profile).cycles:.0%}"

    rows = [[f"`{op}`", *(share(op, *target) for target in TARGETS)] for op in COMPARED]
    targets = [name for core in CORES.values() for name in (core, "fast")]
    return document.markdown(["Operation", *targets], rows)


def _per_target(ops: list[str], *costs: str) -> str:
    rows: list[list[Cell]] = [
        [f"`{op}`", *(getattr(_ours(op, *target), cost) for cost in costs for target in TARGETS)]
        for op in ops
    ]
    targets = [name for core in CORES.values() for name in (core, "fast")]
    headings = [
        f"{cost.capitalize()}: {name}" if name == targets[0] and len(costs) > 1 else name
        for cost in costs
        for name in targets
    ]
    return document.markdown(["Operation", *headings], rows)


def _wait_states() -> str:
    fm3, stm32 = BOARDS["mb9af312k"], BOARDS["nucleo_f103rb"]
    rows: list[list[Cell]] = []
    for op in catalogue.MAIN:
        for profile in PROFILES:
            cycles = _ours(op, M3, profile).cycles
            low, high = _execution(op, M3, profile).wait_cycles(STM32_WAIT_STATES)
            plain, least, most = (
                three_digits(board.milliseconds(cycles + extra) or 0)
                for board, extra in ((fm3, 0), (stm32, low), (stm32, high))
            )
            added = f"+{low / cycles:.0%} to +{high / cycles:.0%}"
            rows.append([f"`{op}`", profile, plain, added, f"{least} to {most}"])
    headings = ["MB9AF312K: ms", "STM32F103RB: cycles added", "STM32F103RB: ms"]
    return document.markdown(["Operation", "Profile", *headings], rows)


def write() -> None:
    for board, profile in TARGETS:  # together, to share the emulator's start-up
        runs.measured(COMPARED, board, profile)
    runs.check_recorded()
    tables = {
        **{board: _other_rows(board) for board in libraries.EVERY_CORE},
        "cycles": _per_target([op for op in _defaults() if op not in catalogue.MAIN], "cycles"),
        "memory": _per_target(_defaults(), "stack", "flash"),
        "small": _small_profile(),
        "papers": _papers(),
        "multiplies": _multiplies(),
        "wait states": _wait_states(),
    }
    document.fill("figures.md", tables)
