# SPDX-License-Identifier: Apache-2.0
"""docs/ladders.md: the tables of Kito and Miyaji's paper beside ours, on Cortex-M3."""

from hashigo.bench.measurement import Measurement
from hashigo.report import document, plot
from hashigo.report.runs import calls, measured
from hashigo.table import Cell

PROFILES = ("fast", "constant-time")

# Table 4: cycles.
FIELD = {"add": 134, "sub": 114, "mul": 2040, "sqr": 2040, "inv": 26199}

# Tables 5 to 7: the formula, its cost, cycles, and memory in field elements.
STEPS: dict[str, tuple[str, str, int | None, int | None]] = {
    "affine-add": ("A + A", "3M + I", 32947, 3),
    "add-affine": ("J + A", "11M", 22984, 4),
    "add": ("J + J", "16M", 33110, 4),
    "affine-double": ("2A", "4M + I", 35283, 3),
    "affine-quadruple": ("4A", "17M + I", None, None),
    "double-quadruple": ("DQ", "16M + I", 61229, 5),
    "add-and-double-quadruple": ("DQ with A + A", "22M + I", None, 6),
    "double": ("2J", "8M", 17948, 4),
    "affine-double-add": ("2A + A", "11M + I", 49926, 5),
    "double-add-affine": ("2J + A", "18M", 37838, 8),
    "double-add": ("2J + J", "21M", 49034, 8),
}

# Tables 8 and 9: cycles, and memory in field elements.
LADDERS = {
    "montgomery-j": (11433629, 11),
    "joye-lr2-a": (11151457, 12),
    "kito-miyaji-a": (11986428, 15),
    "joye-lr2-aj": (8499699, 16),
    "joye-lr4-a": (9668106, 16),
    "joye-rl2-aj": (13002911, 17),
    "joye-rl2-j": (11395290, 18),
    "kito-miyaji-aj": (12026117, 19),
    "joye-lr4-aj": (6413757, 20),
    "joye-rl4-aj": (9671972, 26),
    "joye-rl4-j": (7944724, 27),
}
ELEMENT_BYTES = 28
OURS = {"default": "p224.mul"} | {
    name: f"p224.mul/{name}"
    for name in ("window", "coz", "kito-miyaji-coz", "double-add", "always", "binary")
}
CYCLES = ["Cycles, fast", "Cycles, constant time"]


def _both(ops: dict[str, str]) -> dict[str, list[Measurement]]:
    runs = [measured(list(ops.values()), "renode_m3", profile) for profile in PROFILES]
    return {name: [run[op] for run in runs] for name, op in ops.items()}


def _cycles(results: list[Measurement]) -> list[int]:
    return [result.row["cycles"] for result in results]


def _count(result: Measurement) -> str:
    inversions = calls(result, "hashigo_prime_inv")  # each ends in a product of its own
    counts = {
        "M": calls(result, "hashigo_p224_mul_bare") - inversions,
        "S": calls(result, "hashigo_p224_sqr_bare"),
        "I": inversions,
    }
    return " + ".join(f"{n if n > 1 else ''}{unit}" for unit, n in counts.items() if n)


def _field_table() -> str:
    ours = {op: _cycles(r) for op, r in _both({op: f"p224.field_{op}" for op in FIELD}).items()}
    rows: list[list[Cell]] = [[op, FIELD[op], *ours[op]] for op in FIELD]
    ratios = [i / m for i, m in zip(ours["inv"], ours["mul"], strict=True)]
    rows.append(["I/M", FIELD["inv"] / FIELD["mul"], *ratios])
    return document.markdown(["Operation", "Paper", *CYCLES], rows)


def _step_table() -> str:
    rows: list[list[Cell]] = []
    for name, results in _both({name: f"p224.step/{name}" for name in STEPS}).items():
        formula, cost, cycles, elements = STEPS[name]
        memory = elements and elements * ELEMENT_BYTES
        ours: list[Cell] = [_count(results[0]), *_cycles(results), results[1].row["stack"]]
        rows.append([formula, cost, cycles, memory, *ours])
    headings = ["Formula", "Paper: cost", "Cycles", "Bytes", "Ours: cost", *CYCLES, "Stack"]
    return document.markdown(headings, rows)


def _ladder_table() -> str:
    ladders = _both({name: f"p224.mul/{name}" for name in LADDERS} | OURS)
    paper = {name: (cycles, n * ELEMENT_BYTES) for name, (cycles, n) in LADDERS.items()}
    regular = {name: r[1].row for name, r in ladders.items() if name not in ("always", "binary")}
    plot.cycles_against_memory(
        "ladders.svg",
        {
            "The paper: bytes of field elements": paper,
            "Ours, constant time: bytes of stack": {
                name: (row["cycles"], row["stack"]) for name, row in regular.items()
            },
        },
    )
    rows: list[list[Cell]] = [
        [f"`{name}`", *paper.get(name, (None, None)), _count(r[0]), *_cycles(r), r[1].row["stack"]]
        for name, r in ladders.items()
    ]
    headings = ["Ladder", "Paper: cycles", "Bytes", "Ours: cost", *CYCLES, "Stack"]
    return document.markdown(headings, rows)


def _hardening_table() -> str:
    measures = {
        "none": "p224.mul/window",
        "`HASHIGO_RANDOMISE_COORDINATES`": "p224.mul/randomised",
        "`HASHIGO_BLIND_SCALAR`": "p224.mul/blinded",
        "`HASHIGO_CHECK_RESULT`": "p224.mul/checked",
        "all three, as ECDH": "p224.ecdh/hardened",
    }
    rows: list[list[Cell]] = [
        [name, *_cycles(r), r[1].row["stack"], r[1].row["flash"]]
        for name, r in _both(measures).items()
    ]
    return document.markdown(["Measure", *CYCLES, "Stack", "Flash"], rows)


def write() -> None:
    tables = {
        "field": _field_table(),
        "steps": _step_table(),
        "ladders": _ladder_table(),
        "hardening": _hardening_table(),
    }
    document.fill("ladders.md", tables)
