# SPDX-License-Identifier: Apache-2.0
"""The Frobenius maps of a KSS18 set, as the fewest products in Fp.

The power p^k acts on the coefficient of w^j as g -> g^(p^k) D^j, with D = w^(p^k - 1) in Fp3.
That is linear over Fp, and src/pairing/kss18.h describes the form in which it is stored.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from hashigo.gen import constants as c
from hashigo.gen.algebra import Element
from hashigo.gen.parameters import Kss18

POWERS = range(1, 6)
NO_FACTOR = -1
MOST_SUMS = 40  # that take less time than a product in Fp3, on every core

Matrix = list[list[int]]


def matrix_of(linear: Callable[[Element], Element], like: Element) -> Matrix:
    """With entries on both sides of zero."""
    basis = [like.like(*(int(i == j) for j in range(3))) for i in range(3)]
    half = like.p // 2
    columns = [[(x + half) % like.p - half for x in linear(b).coefficients] for b in basis]
    return [list(row) for row in zip(*columns, strict=True)]


def is_small(matrix: Matrix) -> bool:
    return sum(abs(entry) for row in matrix for entry in row) <= MOST_SUMS


def c_map(matrix: Matrix, scales: Sequence[int] = (NO_FACTOR,) * 3, factor: int = NO_FACTOR) -> str:
    """A struct fp3_map."""
    if not is_small(matrix):
        raise ValueError("the matrix takes too many sums")
    rows = c.c_braces(c.c_braces(map(str, row)) for row in matrix)
    return c.c_braces([rows, c.c_braces(map(str, scales)), str(factor)])


@dataclass
class Factors:
    """The constants that the maps multiply by. Each is stored once."""

    coefficients: list[int] = field(default_factory=list)
    _places: dict[tuple[int, ...], int] = field(default_factory=dict)

    def place_of(self, *coefficients: int) -> int:
        if coefficients not in self._places:
            self._places[coefficients] = len(self.coefficients)
            self.coefficients += coefficients
        return self._places[coefficients]


def _coefficient_map(factors: Factors, d: Element, k: int, j: int) -> str:
    """g -> g^(p^k) d^j."""

    def matrix_for(exponent: int) -> Matrix:
        constant = (d if exponent >= 0 else d.integer(1) / d) ** abs(exponent)

        def linear(g: Element) -> Element:
            for _ in range(k):
                g = g.frobenius()
            return g * constant

        return matrix_of(linear, d)

    # In Type-I, and for p^3, the coefficients are only permuted and scaled.
    matrix = matrix_for(j)
    if all(row.count(0) == 2 for row in matrix):
        return c_map(
            [[x if abs(x) <= 1 else 1 for x in row] for row in matrix],
            [NO_FACTOR if abs(sum(row)) == 1 else factors.place_of(sum(row)) for row in matrix],
        )

    # In Type-II, xi is the square of z - 1/z for a 7th root of unity z. So D^3, which is the power
    # p^k - 1 of that difference, is a cyclotomic unit and has small integers for coefficients.
    rest = j % 3
    factor = factors.place_of(*(d**rest).coefficients) if rest else NO_FACTOR
    return c_map(matrix_for(j - rest), factor=factor)


def tables(curve: Kss18) -> list[str]:
    """frobenius_maps, psi_maps and the frobenius_factors that both refer to."""
    factors = Factors()
    roots = {k: curve.frobenius_factor(k) for k in POWERS}

    def table(name: str, exponents: Sequence[int]) -> str:
        lines = [f"static const struct fp3_map {name}[][{len(exponents)}] = {{"]
        for k, d in roots.items():
            maps = (f"\t\t{_coefficient_map(factors, d, k, j)}," for j in exponents)
            lines += [f"\t{{ /* p^{k} */", *maps, "\t},"]
        return "\n".join([*lines, "};\n"])

    maps = [
        table("frobenius_maps", range(6)),
        table("psi_maps", [-2 * curve.twist, -3 * curve.twist]),
    ]
    elements = (Element(curve.p, (x,)) for x in factors.coefficients)
    return [*maps, c.c_elements("frobenius_factors", elements)]


def twist_b_map(curve: Kss18) -> list[str]:
    """The product by the twist's b as sums, if that is the quicker way. It is in Class 2."""
    matrix = matrix_of(lambda g: g * curve.twist_b, curve.xi)
    return [f"#define TWIST_B_MAP {c_map(matrix)}\n"] if is_small(matrix) else []
