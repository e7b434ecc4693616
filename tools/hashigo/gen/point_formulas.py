# SPDX-License-Identifier: Apache-2.0
"""The point formulas that take most of a scalar multiplication's time, and their contracts.

A step is written as formula.py explains. A contract states the textbook's polynomials, so the proof
checks the steps against something that does not share their order or their tricks. Costs are in
products M and squares S.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from hashigo.cores import Core
from hashigo.curves import Curve
from hashigo.gen import x25519
from hashigo.gen.assemble import Routine, TextRoutine
from hashigo.gen.contract import FIELD, REDUCED, Contract, Input, Mask, Output, Pointer, reads
from hashigo.gen.formula import Formula, callees_among, routines_of

Routines = Sequence[Routine | TextRoutine]

# A Jacobian doubling. The new Z is YZ and not 2YZ: one halving saves four additions.
# Its slope starts as m = X^2 - c Z^4 for c = -a/3. The two cases that need Z^2 find it in t.
_SLOPE_FOR_A_0 = ("sqr m, x",)
_SLOPE_FOR_A_MINUS_3 = ("sub m, x, t", "add t, x, t", "mul m, m, t")
_SLOPE_FOR_ANY_A = ("sqr t, t", "mul t, t, c", "sqr m, x", "sub m, m, t")
_REST_OF_DOUBLING = (
    *("half t, m", "add m, m, t", "mul t, x, y"),
    *("sqr x, m", "sub x, x, t", "sub x, x, t"),
    *("sub t, t, x", "mul t, t, m", "sqr y, y", "sub y, t, y"),
)

# A Jacobian point plus an affine one, in 8M + 3S.
_MIXED_ADDITION = (
    *("sqr t, z", "mul dx, x2, t", "mul t, t, z", "mul dy, y2, t"),
    *("sub dx, dx, x", "sub dy, dy, y", "mul z, z, dx"),
    *("sqr t, dx", "mul dx, dx, t", "mul t, t, x", "mul y, y, dx"),
    *("sqr x, dy", "sub x, x, dx", "sub x, x, t", "sub x, x, t"),
    *("sub t, t, x", "mul t, t, dy", "sub y, t, y"),
)

# A step of Hamburg's ladder, which src/ladder/hamburg.c explains, after the product u = t q.
_REST_OF_LINE_STEP = (
    *("mul r, r, q", "mul m, m, u", "mul y, y, u", "mul y, y, q"),
    *("sub u, t, m", "sub q, m, u", "add m, u, r"),
    *("mul q, q, t", "sqr r, r", "sub r, y, r", "mul y, y, t"),
)

# X25519's doubling in 2M + 2S, once (x, z) has become (x + z, x - z).
_REST_OF_X_DOUBLING = ("sqr t, x", "sqr z, z", "mul x, t, z", "sub_scale t, z", "mul z, z, t")

# The sum of two points whose difference has the coordinate u is the same in either order. So a step
# of the ladder does not swap them, and only selects the one to double. 5M + 4S.
_LADDER_STEP = (
    *("butterfly x, z", "butterfly x2, z2"),
    *("mul t, z2, x", "select x, x2, mask", "mul x2, x2, z", "select z, z2, mask"),
    *("butterfly t, x2", "sqr z2, x2", "sqr x2, t", "mul z2, z2, u"),
    *_REST_OF_X_DOUBLING,
)


def _doubling(c: int, has_cheap_square: bool) -> tuple[str, ...]:
    """3M + 4S for a = 0, 4M + 4S for a = -3 and 4M + 6S otherwise.

    Where Z^2 is at hand, four sums can turn the product YZ into a square.
    """
    if c == 0:
        return ("mul z, z, y", "sqr y, y", *_SLOPE_FOR_A_0, *_REST_OF_DOUBLING)
    new_z: tuple[str, ...] = ("mul z, z, y", "sqr y, y")
    if has_cheap_square:
        new_z = ("add z, z, y", "sqr z, z", "sqr y, y", "sub z, z, y", "sub z, z, t", "half z, z")
    slope = _SLOPE_FOR_A_MINUS_3 if c == 1 else _SLOPE_FOR_ANY_A
    return ("sqr t, z", *new_z, *slope, *_REST_OF_DOUBLING)


def _jacobian_contract(
    curve: Curve, operands: Sequence[Pointer], results: Mapping[str, str]
) -> Contract:
    """A capital names a number as it is stored, and its small letter the element that it means."""
    n = curve.field_words
    point = Pointer(
        "r",
        [Input(f"{name}1", n, REDUCED) for name in "XYZ"],
        [Output(f"{name}3", n, f"{name.lower()}3 * R", "p", REDUCED) for name in "XYZ"],
    )
    stored = (each.name for pointer in (point, *operands) for each in pointer.reads)
    elements = {name.lower(): f"{name} * pow(R, -1, p)" for name in stored}
    where = {"R": f"2**{32 * n}", **elements, **results}
    return Contract([FIELD, point, *operands], [curve.p], where=where)


def _twice(curve: Curve, name: str, has_cheap_square: bool) -> Formula:
    n, c = curve.field_words, -curve.a * pow(3, -1, curve.p) % curve.p
    a_z4 = {0: "", 1: " - z1**4"}.get(c, " - c * z1**4")
    results = {
        "m": f"3 * (x1**2{a_z4}) * pow(2, -1, p)",
        "x3": "m**2 - 2 * x1 * y1**2",
        "y3": "m * (x1 * y1**2 - x3) - y1**4",
        "z3": "y1 * z1",
    }
    constant = [Pointer("c", [Input("C", n, REDUCED)])] if c > 1 else []
    contract = _jacobian_contract(curve, constant, results)
    return Formula(name, contract, n, ("f", "x y z", "c"), _doubling(c, has_cheap_square))


def _add_entry(curve: Curve, name: str) -> Formula:
    n = curve.field_words
    results = {
        "dx": "x2 * z1**2 - x1",
        "dy": "y2 * z1**3 - y1",
        "x3": "dy**2 - dx**3 - 2 * x1 * dx**2",
        "y3": "dy * (x1 * dx**2 - x3) - y1 * dx**3",
        "z3": "z1 * dx",
    }
    entry = Pointer("entry", [Input("X2", n, REDUCED), Input("Y2", n, REDUCED)])
    contract = _jacobian_contract(curve, [entry], results)
    return Formula(name, contract, n, ("f", "x y z", "x2 y2"), _MIXED_ADDITION)


def _line_step(curve: Curve, name: str, has_cheap_square: bool) -> Formula:
    """8M + 3S, or 7M + 4S: both factors of one product are squared anyway."""
    squares = ("sqr q, q", "sqr t, t")
    product: tuple[str, ...] = ("sub q, q, r", "mul u, t, q", *squares)
    if has_cheap_square:
        product = ("sub q, r, q", "sub u, t, q", "sqr u, u", *squares)
        product += ("sub u, u, q", "sub u, u, t", "half u, u")
    steps = ("mul u, m, r", "sub t, y, u", "sub t, t, u", *product)

    n, names = curve.field_words, "QRMY"
    line = Pointer(
        "line",
        [Input(f"{name}1", n, REDUCED) for name in names],
        [Output(f"{name}2", n, f"{name.lower()}2 * R", "p", REDUCED) for name in names],
    )
    where = {
        "R": f"2**{32 * n}",
        **{f"{name.lower()}1": f"{name}1 * pow(R, -1, p)" for name in names},
        "w": "y1 - 2 * m1 * r1",
        "z": "w * (q1 - r1)",
        "q2": "w**2 * (2 * m1 * z - w**2)",
        "r2": "(q1 - r1)**2 * (y1 * z - r1**2 * (q1 - r1)**2)",
        "m2": "r1 * (q1 - r1)**2 + w**2 - m1 * z",
        "y2": "y1 * z**3",
    }
    contract = Contract([FIELD, line], [curve.p], where=where)
    return Formula(name, contract, n, ("f", "q r m y"), (*steps, *_REST_OF_LINE_STEP))


def curve_routines(
    curve: Curve, core: Core, field: Routines, has_cheap_square: bool = False
) -> list[TextRoutine]:
    """The formulas over these routines of the field, or none if its product has no bare entry.

    A square is cheap if it saves more cycles on a product than four sums take.
    """
    callees = callees_among(field, curve.name)
    if "mul" not in callees:
        return []
    # They are named as the product is, since one with long multiplies is for public values only.
    named = partial(callees["mul"].symbol.replace, "_mul_bare")
    formulas = (
        _twice(curve, named("_twice"), has_cheap_square),
        _add_entry(curve, named("_add_entry")),
        _line_step(curve, named("_line_step"), has_cheap_square),
    )
    return routines_of(formulas, callees, core)


def _x_point(name: str, index: int, x: str, z: str) -> Pointer:
    n, form = x25519.N, x25519.PRODUCT
    results = {f"x{index}": x, f"z{index}": z}
    outputs = [Output(each, n, formula, "p", form) for each, formula in results.items()]
    return Pointer(name, [Input(each, n, form) for each in results], outputs)


def _doubled(x: str, z: str) -> tuple[str, str]:
    a = 4 * x25519.A24 - 2
    return f"({x}**2 - {z}**2)**2", f"4 * {x} * {z} * ({x}**2 + {a} * {x} * {z} + {z}**2)"


def ladder_routines(core: Core, field: Routines) -> list[TextRoutine]:
    """X25519's step and its doubling, over these routines of its field."""
    n, p = x25519.N, [x25519.P]
    parameters: list[Pointer | Input] = [
        _x_point("r", 1, *_doubled("v", "w")),
        _x_point("sum", 2, "4 * (x1 * x2 - z1 * z2)**2", "4 * u * (x1 * z2 - z1 * x2)**2"),
        reads("u", n),
        Input("mask", 1, Mask()),
    ]
    step = Contract(parameters, p, where={"v": "x2 if mask else x1", "w": "z2 if mask else z1"})
    twice = Contract([_x_point("r", 1, *_doubled("x1", "z1"))], p)
    doubling = ("butterfly x, z", *_REST_OF_X_DOUBLING)
    formulas = (
        Formula(
            "hashigo_fp25519_ladder_step", step, n, ("x z", "x2 z2", "u", "mask"), _LADDER_STEP
        ),
        Formula("hashigo_fp25519_ladder_twice", twice, n, ("x z",), doubling),
    )
    return routines_of(formulas, callees_among(field, "fp25519"), core)
