# SPDX-License-Identifier: Apache-2.0
"""The three curves y^2 = x^3 - 3x + b over optimal extension fields, and their constants in C."""

from collections.abc import Sequence
from dataclasses import dataclass

from hashigo.gen.constants import c_array, c_header, c_order, digits


@dataclass(frozen=True)
class Oef:
    """GF(p)[x] / (x^m - omega), with p = 2^bits - c."""

    bits: int
    c: int
    m: int
    omega: int
    b: tuple[int, ...]
    n: int
    trace: int  # of the curve over GF(p); 0 if it is not defined there
    x: tuple[int, ...]
    y: tuple[int, ...]

    @property
    def name(self) -> str:
        return f"oef{self.bits}"

    @property
    def p(self) -> int:
        return (1 << self.bits) - self.c

    @property
    def slot(self) -> int:
        """The bits that a coefficient takes in memory."""
        return 1 << self.bits.bit_length()

    @property
    def words(self) -> int:
        return -(-self.m * self.slot // 32)

    def pack(self, coefficients: Sequence[int]) -> list[int]:
        number = sum(a % self.p << self.slot * i for i, a in enumerate(coefficients))
        return digits(number, self.words)


# fmt: off
OEF14 = Oef(
    14, 3, 13, 2, (-172,), 377354470640784663733858016281877496461149221530761, 176,
    (9573, 184, 8340, 9316, 10370, 12599, 5310, 7589, 4242, 3782, 15358, 3898, 10869),
    (7391, 15906, 6518, 15042, 11470, 13644, 5379, 4204, 14633, 8964, 9472, 9141, 8924),
)
OEF29 = Oef(
    29, 3, 7, 2, (-85,), 23946968314480862150279894862843851741338484034750169, 38703,
    (17252111, 525400877, 23043362, 403718784, 174386879, 172723217, 200472906),
    (535095305, 2135201, 423928020, 10611891, 357710308, 178522781, 523133120),
)
OEF61 = Oef(
    61, 1, 3, 5, (91, 1), 12259964326927110850916040263357164235024294017456570909, 0,
    (3, 0, 0),
    (1565689870126288856, 2106381918356681136, 570377071747748840),
)
# fmt: on

OEFS = (OEF14, OEF29, OEF61)


def header(f: Oef) -> str:
    zeta = pow(f.omega, (f.p - 1) // f.m, f.p)
    powers = [[pow(zeta, i * j, f.p) for i in range(f.m)] for j in range(1, f.m)]
    shape = {"BITS": f.bits, "C": f.c, "M": f.m, "OMEGA": f.omega, "TRACE": f.trace}
    parts = [
        "".join(f"#define OEF_{name} {value}\n" for name, value in shape.items()),
        c_array("one", f.pack([1])),
        c_array("frobenius_factors", [word for row in powers for word in f.pack(row)]),
        *c_order(f.n),
        c_array("curve_b", f.pack(f.b)),
        c_array("generator", f.pack(f.x) + f.pack(f.y)),
    ]
    return c_header(parts)
