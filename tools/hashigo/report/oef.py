# SPDX-License-Identifier: Apache-2.0
"""docs/oef.md: the tables of Aoki, Kobayashi and Hoshino's paper beside ours."""

import ctypes

from hashigo import host
from hashigo.bench.catalogue import ONE_PROFILE_TARGETS, TARGETS
from hashigo.report import document
from hashigo.report.runs import figure, figures
from hashigo.table import Cell

FORMS = ("schoolbook", "Karatsuba", "Lim-Hwang", "the paper's")  # enum hashigo_oef_form

# The degree, and the most terms that the paper leaves to schoolbook.
SUITES = {"oef14": (13, 3), "oef29": (7, 2), "oef61": (3, 1)}

# Table 5, in cycles: oef14 and oef29 on a Pentium II, and oef61 on an Alpha 21164A.
PAPER: dict[str, tuple[int | None, ...]] = {
    "mul_var": (568_000, 496_000, 408_000),
    "step/affine-add": (None, None, 1921),
    "step/affine-double": (None, None, 2137),
    "step/add": (5280, 4595, 2902),
    "step/double": (3815, 4146, 1836),
    "field_inv": (None, None, 1140),
    "field_mul": (414, 376, 202),
    "field_sqr": (None, 310, 174),
    "field_add": (33, 39, 22),
    "field_sub": (28, 38, 22),
    "mul": (None, None, None),
    "ecdh": (None, None, None),
}

# Each row of oef14 on pxa270: without Wireless MMX, with it, and with it in two lanes.
LANES = {
    "product": ("field_mul/scalar", "field_mul", "field_mul/two-lanes"),
    "Jacobian addition": ("step/add-scalar", "step/add", "step/add-two-lanes"),
    "Jacobian doubling": ("step/double-scalar", "step/double", "step/double-two-lanes"),
    "`mul_var`": ("mul_var/scalar", "mul_var", "mul_var/two-lanes"),
}

KARATSUBA_TARGETS = [*TARGETS, *ONE_PROFILE_TARGETS]
ONLY_OEF61 = "renode_m0plus"  # has assembly for no other of these fields

# Each operation by schoolbook, by Lim and Hwang's form and by the paper's.
KARATSUBA = {
    **{
        f"oef61.{op}": [f"oef61.{op}/by-{form}" for form in ("schoolbook", "lim-hwang", "aoki")]
        for op in ("field_mul", "mul_var")
    },
    "oef29.field_mul": ["oef29.field_mul", "", "oef29.field_mul/by-aoki"],
}

WIDTHS = {f"w = {w}": "mul_var" if w == 4 else f"mul_var/w{w}" for w in range(2, 7)}


class Product(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_uint)
        for name in ("form", "terms", "schoolbook_terms", "products", "singles", "doubles")
    )


def word_counts(suite: str, form: str, terms: int, unsplit: int) -> tuple[int, int, int]:
    """Products, single-word additions and double-word additions."""
    how, element = Product(FORMS.index(form), terms, unsplit), host.words(7)
    product = getattr(host.measuring(), f"hashigo_{suite}_product")
    host.check(product(ctypes.byref(how), element, element, element))
    return how.products, how.singles, how.doubles


def _cycles(op: str, board: str, profile: str = "fast") -> int:
    return figure(op, board, profile).cycles


def _forms_table() -> str:
    splits = {"2 terms": ("oef61", 2, 1)}
    splits |= {
        f"{m} terms, {suite}": (suite, m, most) for suite, (m, most) in reversed(SUITES.items())
    }
    rows: list[list[Cell]] = [
        [name, *(", ".join(map(str, word_counts(suite, form, m, most))) for form in FORMS)]
        for name, (suite, m, most) in splits.items()
    ]
    return document.markdown(["Operands", *FORMS], rows)


def _karatsuba_table() -> str:
    every = [op for ops in KARATSUBA.values() for op in ops if op]
    results = {target: figures(every, *target) for target in KARATSUBA_TARGETS}
    rows: list[list[Cell]] = []
    for name, ops in KARATSUBA.items():
        for target, found in results.items():
            if ONLY_OEF61 in target and not name.startswith("oef61"):
                continue
            cycles = [found[op].cycles if op else None for op in ops]
            papers = found[ops[-1]].cycles
            gains = [f"{1 - papers / other:+.1%}" if other else None for other in cycles[:-1]]
            rows.append([f"`{name}`", ", ".join(target), *cycles, *gains])
    forms = ["Schoolbook", "Lim-Hwang", "The paper's"]
    gained = ["Its gain on schoolbook", "On Lim-Hwang"]
    return document.markdown(["Operation", "On", *forms, *gained], rows)


def _times_table() -> str:
    rows: list[list[Cell]] = [
        [f"`{suite}.{op}`", paper[i], *(_cycles(f"{suite}.{op}", *target) for target in TARGETS)]
        for i, suite in enumerate(SUITES)
        for op, paper in PAPER.items()
    ]
    other = "oef61.field_inv/itoh-tsujii"
    rows.append([f"`{other}`", None, *(_cycles(other, *target) for target in TARGETS)])
    return document.markdown(["Operation", "Paper", *map(", ".join, TARGETS)], rows)


def _lanes_table() -> str:
    rows: list[list[Cell]] = []
    for name, ops in LANES.items():
        scalar, one, two = (_cycles(f"oef14.{op}", "pxa270") for op in ops)
        rows.append([name, scalar, one, two // 2 if name == "product" else two])
    return document.markdown(["Operation", "ARMv5TE", "Wireless MMX", "In two lanes"], rows)


def _sweep(suite: str) -> dict[str, str]:
    names = WIDTHS | ({} if suite == "oef61" else {"w = 5, without phi": "mul_var/window"})
    return {name: f"{suite}.{op}" for name, op in names.items()}


def _widths_table() -> str:
    rows: list[list[Cell]] = []
    for suite in SUITES:
        for name, op in _sweep(suite).items():
            stack = figure(op, "renode_m3", "fast").stack
            rows.append([suite, name, _cycles(op, "renode_m3"), _cycles(op, "pxa270"), stack])
    return document.markdown(["Curve", "Window", "renode_m3", "pxa270", "Stack, renode_m3"], rows)


def write() -> None:
    for board, profile in TARGETS:  # together, to share the emulator's start-up
        ops = [f"{suite}.{op}" for suite in SUITES for op in PAPER]
        ops.append("oef61.field_inv/itoh-tsujii")
        if profile == "fast":
            ops += [op for suite in SUITES for op in _sweep(suite).values()]
            ops += [f"oef14.{op}" for row in LANES.values() for op in row if board == "pxa270"]
        figures(list(dict.fromkeys(ops)), board, profile)
    tables = {
        "forms": _forms_table(),
        "karatsuba": _karatsuba_table(),
        "times": _times_table(),
        "lanes": _lanes_table(),
        "widths": _widths_table(),
    }
    document.fill("oef.md", tables)
