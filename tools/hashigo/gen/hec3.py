# SPDX-License-Identifier: Apache-2.0
"""The constants of Kozaki and Matsuo's genus-3 curve."""

from hashigo.gen import constants
from hashigo.gen.algebra import Element
from hashigo.gen.lattice import Lattice

P = 2**31 - 1
F = (600616318, 2024621019, 1668274122, 231832837, 1372526599, 863946643)  # the curve over GF(p)
TWIST = Element(P, (179052420, 864971874))

# The curve's Frobenius polynomial modulo X^2 + 1 is A X + B.
A, B = 267454730309882866094387, 9903520295686216149936425748
ORDER = A * A + B * B
LATTICE = Lattice(ORDER, -B * pow(A, -1, ORDER) % ORDER, (1, 0), (B, A))

# The sum of the points with x = 1, 2 and 3: the coefficients of u, then those of v.
GENERATOR = [
    *((c % P, 0) for c in (-6, 11, -6)),
    (1335895533, 930685229),
    (1553708448, 1272413431),
    (1817067933, 1744726535),
]


def _elements(values: list[Element]) -> str:
    pairs = (value.coefficients for value in values)
    return "{\n" + "".join(f"\t\t{a | b << 32:#018x},\n" for a, b in pairs) + "\t}"


def header() -> str:
    f = [c * TWIST ** (7 - j) for j, c in enumerate(F)]
    delta = [TWIST ** ((1 - P) // 2 * j % TWIST.group_order) for j in range(8)]
    return constants.c_header(
        [
            *constants.c_order(ORDER),
            *constants.c_lattice("lattice", LATTICE),
            constants.c_array("generator", [*(word for c in GENERATOR for word in c), 3, 0]),
            constants.c_struct(
                "genus3",
                "curve",
                common="{hashigo_skew_best_var}",
                f=_elements(f),
                delta=_elements(delta),
            ),
        ]
    )
