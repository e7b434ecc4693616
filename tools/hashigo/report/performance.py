# SPDX-License-Identifier: Apache-2.0
"""docs/performance.md and the README's headline: what users get, and what it is up against."""

from collections.abc import Callable
from functools import cache

from hashigo.bench import budgets, catalogue
from hashigo.bench.catalogue import CORES, TARGETS
from hashigo.bench.records import Record
from hashigo.boards import BOARDS
from hashigo.project import ROOT
from hashigo.report import document, etat97, hec3, ladders, oef, peers, plot, runs
from hashigo.report.estimates import Execution
from hashigo.report.peers import Peer
from hashigo.table import Cell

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

HEADLINES = {
    "p256.ecdh": "P-256 ECDH",
    "p256.sign": "P-256 signing",
    "p256.verify": "P-256 verification",
    "x25519.ecdh": "X25519",
    "p224.ecdh": "P-224 ECDH",
    "bls12-381.pairing": "BLS12-381 pairing",
    "bls12-381.ibe_decrypt": "BLS12-381 decryption",
    "kss18-ii2.pairing": "KSS18 pairing",
}

STM32_WAIT_STATES = 2  # at 72 MHz


def _own_page(op: str) -> str | None:
    return next((page for prefix, page in OWN_PAGES.items() if op.startswith(prefix)), None)


def _defaults() -> list[str]:
    return [op for op in catalogue.operations() if "/" not in op and not _own_page(op)]


def _ours(op: str, board: str, profile: str = "constant-time") -> Record:
    return runs.figure(op, board, profile)


@cache
def _execution(op: str, board: str, profile: str) -> Execution:
    return Execution(runs.measured([op], board, profile)[op])


def _three_digits(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def _times(theirs: int, ours: int) -> str:
    return f"{theirs / ours:.2f}x" if theirs < 10 * ours else f"{theirs / ours:.0f}x"


def _side_by_side(board: str) -> str:
    def row(op: str) -> list[Cell]:
        ours = [_ours(op, board, profile).cycles for profile in PROFILES]
        page = _own_page(op)
        cells: list[Cell] = [f"[`{op}`]({page})", None, None] if page else [f"`{op}`", *ours]
        cycles, cpu = PAPERS.get(op, (0, ""))
        cells.append(f"{_times(cycles, ours[0])} ({cycles / 1e6:.3g}M, {cpu})" if cpu else "-")
        for constant_time in (True, False) if board == M3 else (False,):
            peer = peers.best(op, board, constant_time=constant_time)
            cells.append(f"{_times(peer.cycles, ours[0])} {peer.library}" if peer else "-")
        cells.append(_times(_ours(op, board, "portable").cycles, ours[0]))
        return cells + [
            f"{_execution(op, board, profile).multiply_cycles() / total:.0%}"
            for profile, total in zip(PROFILES, ours, strict=True)
        ]

    rivals = ["Best constant-time peer", "Best leaking peer"] if board == M3 else ["Best peer"]
    headings = ["Operation", "Constant time", "Fast", "Paper", *rivals, "Portable C"]
    return document.markdown([*headings, "Limit", "Limit, fast"], map(row, COMPARED))


def _peers_ahead() -> str:
    costs: dict[str, Callable[[Peer | Record], int]] = {
        "cycles": lambda each: each.cycles,
        "stack and heap": lambda each: each.stack + each.heap,
        "flash": lambda each: each.flash,
    }
    rows: list[list[Cell]] = []
    for name, cost in costs.items():
        for board, core in CORES.items():
            for op in _defaults():
                ours = [cost(_ours(op, board, profile)) for profile in PROFILES]
                peer = min(peers.of(op, board), key=cost, default=None)
                if peer and cost(peer) < max(ours):
                    ratios = [_times(cost(peer), figure) for figure in ours]
                    rows.append([name, f"`{op}`", core, peer.name, _timing(peer, op), *ratios])
    headings = ["In", "Operation", "Core", "Peer", "Its timing", "Of constant time", "Of fast"]
    return document.markdown(headings, rows) if rows else "No peer is ahead.\n"


def _timing(peer: Peer, op: str) -> str:
    return "no secret" if op.endswith(".verify") else "constant" if peer.constant_time else "leaks"


def _peer_table(board: str) -> str:
    rows: list[list[Cell]] = [
        [f"`{op}`", p.name + " †" * p.surveyed, _timing(p, op), p.cycles, p.stack, p.heap, p.flash]
        for op in dict.fromkeys(COMPARED + _defaults())
        for p in peers.of(op, board)
    ]
    headings = ["Operation", "Peer", "Timing", "Modelled cycles", "Stack", "Heap", "Flash"]
    return document.markdown(headings, rows)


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


def _budgets() -> str:
    excess = {key: budgets.excess(_ours(*key)) for key in budgets.rows()}
    rows: list[list[Cell]] = [
        [f"`{op}`", CORES[board], profile, ", ".join(words)]
        for (op, board, profile), words in excess.items()
        if words
    ]
    if not rows:
        return f"All {len(excess)} rows hold.\n"
    missed = document.markdown(["Operation", "Core", "Profile", "Over by"], rows)
    return f"{len(excess) - len(rows)} of the {len(excess)} rows hold. These do not:\n\n{missed}"


def _wait_states() -> str:
    fm3, stm32 = BOARDS["mb9af312k"], BOARDS["nucleo_f103rb"]
    rows: list[list[Cell]] = []
    for op in catalogue.MAIN:
        for profile in PROFILES:
            cycles = _ours(op, M3, profile).cycles
            low, high = _execution(op, M3, profile).wait_cycles(STM32_WAIT_STATES)
            plain, least, most = (
                _three_digits(board.milliseconds(cycles + extra) or 0)
                for board, extra in ((fm3, 0), (stm32, low), (stm32, high))
            )
            added = f"+{low / cycles:.0%} to +{high / cycles:.0%}"
            rows.append([f"`{op}`", profile, plain, added, f"{least} to {most}"])
    headings = ["MB9AF312K: ms", "STM32F103RB: cycles added", "STM32F103RB: ms"]
    return document.markdown(["Operation", "Profile", *headings], rows)


def _headline() -> str:
    rows: list[list[Cell]] = []
    for op in HEADLINES:
        ours = [_three_digits(_ours(op, *target).cycles / 1e6) for target in TARGETS]
        best = [peers.best(op, M3, constant_time=constant) for constant in (True, False)]
        theirs = [f"{_three_digits(p.cycles / 1e6)} {p.library}" if p else "-" for p in best]
        rows.append([HEADLINES[op], *ours, f"{_ours(op, M3).stack / 1000:.1f} kB", *theirs])
    headings = ["Cortex-M3, constant time", "fast", "XScale, constant time", "fast", "Stack"]
    rivals = ["Best constant-time peer, Cortex-M3", "Best leaking peer"]
    return document.markdown(["Operation", *headings, *rivals], rows)


def _plot(board: str) -> None:
    def bars(op: str) -> list[plot.Bar]:
        found = [
            plot.Bar(f"Hashigo, {r.profile}", r.cycles, True, r.profile == "constant-time")
            for r in (_ours(op, board, profile) for profile in (*PROFILES, "portable"))
        ]
        found += [plot.Bar(p.name, p.cycles, False, p.constant_time) for p in peers.of(op, board)]
        return sorted(found, key=lambda bar: bar.cycles)

    panels = {HEADLINES[op]: bars(op) for op in HEADLINES if peers.of(op, board)}
    plot.bars(f"performance-{board}.svg", panels)


def write() -> None:
    for board, profile in TARGETS:  # together, to share the emulator's start-up
        runs.measured(COMPARED, board, profile)
        budgeted = [op for op, *target in budgets.rows() if target == [board, profile]]
        runs.figures(list(dict.fromkeys(_defaults() + COMPARED + budgeted)), board, profile)
    tables = {
        "ahead": _peers_ahead(),
        "budgets": _budgets(),
        "cycles": _per_target([op for op in _defaults() if op not in catalogue.MAIN], "cycles"),
        "memory": _per_target(_defaults(), "stack", "flash"),
        "wait states": _wait_states(),
    }
    for board in CORES:
        runs.figures(COMPARED, board, "portable")
        tables |= {board: _side_by_side(board), f"peers on {board}": _peer_table(board)}
        _plot(board)
    document.fill("performance.md", tables)
    document.fill(ROOT / "README.md", {"headline": _headline()})
