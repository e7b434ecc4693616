# SPDX-License-Identifier: Apache-2.0
"""docs/etat97.md: the tables of Yoshitomi, Takagi, Kiyomoto and Tanaka's paper beside ours."""

from functools import partial
from typing import Any

from hashigo import build, firmware, host
from hashigo.bench import catalogue
from hashigo.bench.catalogue import CORES
from hashigo.bench.measurement import Measurement
from hashigo.bench.records import Record
from hashigo.boards import BOARDS
from hashigo.emulator import Machine
from hashigo.host import Counts
from hashigo.report import document, runs
from hashigo.table import Cell

PROFILE = "fast"  # the constant-time profile has the same code
LOOPS = {"duursma_lee": "Duursma-Lee", "etat": "ηT"}
MULTIPLIERS = ("shift-add", "comb", "comb97", "window2")


def _paper(add: int, cube: int = 0, mul: int = 0, inv: int = 0) -> Counts:
    return Counts(add=add, mul=mul, sqr=0, inv=inv, cube=cube)


# Table 1: the call, its number of operands, and the cost in Fq3 and in Fq6.
TOWER = {
    "sum": ("hashigo_field_add", 2, _paper(3), _paper(6)),
    "product": ("hashigo_field_mul", 2, _paper(12, 0, 6), _paper(51, 0, 18)),
    "cube": ("hashigo_etat97_cube", 1, _paper(3, 3), _paper(6, 6)),
    "inverse": ("hashigo_field_inv", 1, _paper(6, 0, 15, 1), _paper(57, 0, 38, 1)),
}

# Table 2: the whole pairing, and its final exponentiation.
PAIRINGS = {
    "duursma_lee": (_paper(4635, 972, 1511, 1), _paper(108, 0, 56, 1)),
    "etat": (_paper(4359, 1654, 1129, 2), _paper(1000, 1164, 148, 2)),
}

# Table 3: per cent of the time, and calls in 100 pairings.
PROFILES = {
    "duursma_lee": {"comb97": (80.0, 151400), "cube": (7.6, 97776), "add": (5.5, 343906)},
    "etat": {"comb97": (78.6, 113200), "cube": (12.4, 165976), "add": (2.4, 351406)},
}

# Table 4: milliseconds on the Opteron, the W41T and the W41H.
TIMES = {
    "fq_add": (0.0000118, 0.00056, 0.00049),
    "fq_sub": (0.0000118, 0.00057, 0.00049),
    "fq_cube": (0.0001625, 0.00646, 0.00529),
    "fq_mul/comb97": (0.0015839, 0.05802, 0.03795),
    "fq_inv": (0.0165765, 0.66668, 0.43965),
    "duursma_lee/comb97": (2.63, 114.81, 75.52),
    "etat/comb97": (1.96, 74.61, 50.31),
}


def _object(name: str) -> Any:
    return host.address(host.measuring(), f"hashigo_etat97{name}")


def _count(function: str, *arguments: Any) -> Counts:
    return host.count(partial(getattr(host.measuring(), function), *arguments))


def _operands() -> tuple[host.Words, host.Words]:
    """A point, and an element of GT."""
    point, element = host.Group(host.measuring(), "hashigo_etat97_g1").generator(), host.words(48)
    host.measuring().hashigo_etat97_etat(element, point, point)
    return point, element


def _formula(counts: Counts) -> str:
    terms = {"A": counts.add, "C": counts.cube, "M": counts.products, "I": counts.inv}
    return " + ".join(f"{n}{unit}" for unit, n in terms.items() if n)


def _compared(rows: dict[str, tuple[Counts, Counts]]) -> str:
    def cells(name: str, ours: Counts, paper: Counts) -> list[Cell]:
        change = f"{ours.products / paper.products - 1:+.1%}" if paper.products else ""
        return [name, _formula(paper), _formula(ours), change]

    body = [cells(name, *pair) for name, pair in rows.items()]
    return document.markdown(["Operation", "Paper", "Here", "Products"], body)


def _tower() -> dict[str, tuple[Counts, Counts]]:
    _, a = _operands()
    return {
        f"Fq{degree} {name}": (
            _count(call, _object(f"_fq{degree}"), host.words(48), *[a] * operands),
            costs[degree == 6],
        )
        for degree in (3, 6)
        for name, (call, operands, *costs) in TOWER.items()
    }


def paper_pairings() -> dict[str, tuple[Counts, Counts]]:
    """Our counts for the paper's algorithms, and its own."""
    (p, r), fq = _operands(), _object("_fq_comb97")
    rows = {}
    for loop, (whole, final) in PAIRINGS.items():
        call = f"hashigo_etat97_paper_{loop}"
        rows[LOOPS[loop]] = _count(call, fq, r, p, p), whole
        rows[f"{LOOPS[loop]}, final exponentiation"] = _count(f"{call}_final", fq, r), final
    return rows


def _default_pairings() -> dict[str, tuple[Counts, Counts]]:
    p, r = _operands()
    return {
        f"{name}, our default": (_count(f"hashigo_etat97_{loop}", r, p, p), PAIRINGS[loop][0])
        for loop, name in LOOPS.items()
    }


def _result(op: str, board: str) -> Measurement:
    return runs.measured([f"etat97.{op}"], board, PROFILE)[f"etat97.{op}"]


def _figures(op: str, board: str) -> Record:
    return runs.figure(f"etat97.{op}", board, PROFILE)


def _cycles(op: str) -> list[int]:
    return [_figures(op, board).cycles for board in CORES]


def _profile() -> str:
    rows: list[list[Cell]] = []
    for loop, functions in PROFILES.items():
        results = [_result(f"{loop}/comb97", board) for board in CORES]
        for name, (share, hits) in functions.items():
            parts = {"comb97": ("comb97", "reduce"), "add": ("add", "sub")}.get(name, (name,))
            symbols = [f"hashigo_gf3_{part}" for part in parts]
            calls = sum(runs.calls(results[0], s) for s in symbols if "reduce" not in s)
            shares = [
                100 * sum(f.cycles for f in r.functions if f.name in symbols) / r.row["cycles"]
                for r in results
            ]
            label = {"comb97": "M", "cube": "C", "add": "A"}[name]
            rows.append([LOOPS[loop], label, round(hits / 100), calls, share, *shares])
    shares_of = [f"%, {name}" for name in ("paper", *CORES.values())]
    return document.markdown(["Pairing", "", "Calls, paper", "Calls, here", *shares_of], rows)


def _times() -> str:
    rows: list[list[Cell]] = []
    for op, paper in TIMES.items():
        ours = [BOARDS[board].milliseconds(n) for n, board in zip(_cycles(op), CORES, strict=True)]
        ratios = paper[2] / TIMES["fq_mul/comb97"][2], _cycles(op)[0] / _cycles("fq_mul/comb97")[0]
        printed = [f"{ms:.7f}".rstrip("0") for ms in paper]
        rows.append([f"`{op}`", *printed, *(f"{n:.4g}" for n in (*ours, *ratios))])
    cores = [f"{name}, {BOARDS[board].mhz} MHz" for board, name in CORES.items()]
    return document.markdown(
        ["ms", "Opteron", "W41T", "W41H", *cores, "In M, W41H", "In M, Cortex-M3"], rows
    )


def _multipliers() -> str:
    rows: list[list[Cell]] = []
    for name in MULTIPLIERS:
        for variant in (f"{name}-looped", name):
            rows.append(
                [f"`{variant}`", *_cycles(f"fq_mul/{variant}"), *_cycles(f"etat/{variant}")]
            )
        looped = _cycles(f"etat/{name}-looped")[0]
        rows[-2].append("")
        rows[-1].append(f"{1 - _cycles(f'etat/{name}')[0] / looped:.0%}")
    headings = [f"{what}, {core}" for what in ("Product", "ηT") for core in CORES.values()]
    return document.markdown(["Multiplier", *headings, "Unrolling saves, Cortex-M3"], rows)


def _wireless_mmx() -> str:
    """No benchmark image can hold it on both boards, so the test firmware runs each product."""
    default = _result("fq_mul", "pxa270").row
    operands = [bytes.fromhex(default["in"][name]) for name in "ab"]
    image = build.application(firmware.APPLICATION, BOARDS["pxa270"], PROFILE, bare_metal=True)
    with firmware.start(Machine(image)) as target:
        plain, wide = (target.call(f"etat97.fq_mul{v}", *operands) for v in ("", "/wmmx"))
    costs = ("cycles", "instructions")
    rows: list[list[Cell]] = [
        ["default", *(default[cost] for cost in costs)],
        ["`wmmx`", *(default[c] + getattr(wide, c) - getattr(plain, c) for c in costs)],
    ]
    return document.markdown(["Product on XScale", "Modelled cycles", "Instructions"], rows)


def _defaults(ops: list[str]) -> str:
    rows: list[list[Cell]] = []
    for op in ops:
        record = _figures(op, "renode_m3")
        rows.append([f"`{op}`", *_cycles(op), record.stack, record.flash])
    return document.markdown(["Operation", *CORES.values(), "Stack", "Flash"], rows)


def _signatures() -> str:
    library = host.measuring()
    half = library.hashigo_group_scalar_bytes(_object("_g1"))
    short = _result("short_sign", "renode_m3").row["out"]["signature"]
    lengths = {
        "ECDSA, in a group of this order": 2 * half,
        "`hashigo_etat97_bls`": library.hashigo_group_bytes(_object("_g1")),
        "`hashigo_etat97_compressed_bls`": library.hashigo_group_bytes(_object("_compressed_g1")),
        "`hashigo_etat97_short_sign`": len(bytes.fromhex(short)),
    }
    rows: list[list[Cell]] = [[name, n, f"{n / (2 * half):.0%}"] for name, n in lengths.items()]
    return document.markdown(["Signature", "Bytes", "Of ECDSA's"], rows)


def write() -> None:
    for board in CORES:
        runs.figures(catalogue.operations("etat97.*"), board, PROFILE)
        runs.measured([f"etat97.{loop}/comb97" for loop in LOOPS], board, PROFILE)
    ops = ["fq_mul", "etat", "tate", "duursma_lee", "g1_mul", "ibe_encrypt", "ibe_decrypt"]
    tables = {
        "defaults": _defaults([*ops, "short_sign", "short_verify"]),
        "signatures": _signatures(),
        "table 1": _compared(_tower()),
        "table 2": _compared(paper_pairings() | _default_pairings()),
        "table 3": _profile(),
        "table 4": _times(),
        "multipliers": _multipliers(),
        "wmmx": _wireless_mmx(),
    }
    document.fill("etat97.md", tables)
