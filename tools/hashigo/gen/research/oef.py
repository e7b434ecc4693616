# SPDX-License-Identifier: Apache-2.0
"""The routines of an optimal extension field. research/field/oef.h has its layout."""

from collections.abc import Callable
from functools import cache, partial

from hashigo.cores import Core
from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Op, Value
from hashigo.gen.contract import (
    FIELD,
    Contract,
    Output,
    Polynomial,
    field_operation,
    reads,
    writes,
)
from hashigo.gen.modular import selection_contract
from hashigo.gen.oef_parameters import Oef
from hashigo.gen.research.oef_coefficients import Words, coefficients
from hashigo.gen.research.oef_sums import Factor, Summer, Terms

# How many coefficients of a product to sum at once.
BLOCKS = {16: (2, 4, 6), 32: (1, 2), 64: (1,)}

FORMULAS = {
    "add": ("a + b", "ab"),
    "sub": ("a - b", "ab"),
    "half": ("a", "a"),
    "mul": ("a * b", "ab"),
    "sqr": ("a * a", "a"),
    "termwise": ("termwise(a, b)", "ab"),
}

Multiples = Callable[[int, int], Factor]  # (degree, multiple)
Column = Callable[[Oef, Multiples, Multiples, int], Terms]


def contract(field: Oef, op: str) -> Contract:
    form = Polynomial(field.m, field.slot)
    if op == "subfield_mul":
        lowest = Output("r", -(-field.slot // 32), "a[0] * b[0]", form=Polynomial(1, field.slot))
        operands = (reads(name, field.words, form) for name in "ab")
        return Contract([FIELD, writes(lowest, may_be="ab"), *operands], [field.p])
    formula, names = FORMULAS[op]
    over, modulo = "2" if op == "half" else "1", f"x**{field.m} - {field.omega}"
    return field_operation(
        formula, names, field.words, [field.p], over=over, modulo=modulo, form=form
    )


def additive(field: Oef, core: Core) -> list[Routine]:
    def cellwise(op: str, operands: int, code: Code, _: int) -> None:
        ring = coefficients(code, field, core)
        cells = zip(*map(ring.load, code.arguments[2 : 2 + operands]), strict=True)
        words = [word for each in cells for word in getattr(ring, op)(*each)]
        code.store_words(code.arguments[1], words)

    def select(code: Code, _shape: int) -> None:
        _, r, a, mask = code.arguments
        words = []
        for old, new in zip(*(code.load_words(x, field.words) for x in (r, a)), strict=True):
            words.append(
                code.emit(Op.XOR, old, code.emit(Op.AND, code.emit(Op.XOR, new, old), mask))
            )
        code.store_words(r, words)

    name = f"hashigo_{field.name}"
    return [
        Routine(f"{name}_add", contract(field, "add"), partial(cellwise, "add", 2)),
        Routine(f"{name}_sub", contract(field, "sub"), partial(cellwise, "sub", 2)),
        Routine(f"{name}_half", contract(field, "half"), partial(cellwise, "half", 1)),
        Routine(f"{name}_select", selection_contract(field.words), select),
    ]


def _of_product(f: Oef, a: Multiples, b: Multiples, k: int) -> Terms:
    return [(a(i, 1), b((k - i) % f.m, f.omega if i > k else 1)) for i in range(f.m)]


def _of_square(f: Oef, a: Multiples, _: Multiples, k: int) -> Terms:
    pairs = [(i, (k - i) % f.m) for i in range(f.m)]
    return [(a(i, 1 + (i < j)), a(j, f.omega if j > k else 1)) for i, j in pairs if i <= j]


def _of_termwise(_: Oef, a: Multiples, b: Multiples, k: int) -> Terms:
    return [(a(k, 1), b(k, 1))]


def multiplicative(field: Oef, core: Core, kind: type[Summer]) -> list[Routine]:
    per_cell = 2 if field.slot == 16 else 1

    def write(column: Column, count: int, code: Code, block: int) -> None:
        ring = coefficients(code, field, core)
        summer = kind(ring)

        def multiples(base: Value) -> Multiples:
            cells = ring.load(base)
            prepared = cache(lambda cell, multiple: summer.factors(cells[cell], multiple))
            return lambda i, multiple: prepared(i // per_cell, multiple)[i % per_cell]

        a, b = map(multiples, code.arguments[2:])
        words: Words = []
        for first in range(0, count, block):
            code.section = f"from degree {first}"
            degrees = range(first, min(first + block, count))
            sums = summer.sums([column(field, a, b, k) for k in degrees])
            for i in range(0, len(sums), per_cell):
                words += ring.reduce(sums[i : i + per_cell])
        code.store_words(code.arguments[1], words)

    blocks = BLOCKS[field.slot]
    routines = [
        ("mul", _of_product, field.m, blocks),
        ("sqr", _of_square, field.m, blocks),
        ("termwise", _of_termwise, field.m, blocks[:1]),
        ("subfield_mul", _of_termwise, 1, blocks[:1]),
    ]
    return [
        Routine(
            f"hashigo_{field.name}_{op}", contract(field, op), partial(write, column, count), shapes
        )
        for op, column, count, shapes in routines
    ]
