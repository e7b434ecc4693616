# SPDX-License-Identifier: Apache-2.0
"""The few numbers that define the pairing curves, and what follows from them."""

from dataclasses import dataclass
from math import isqrt

from hashigo.gen.algebra import Element, Point, multiply
from hashigo.gen.lattice import Lattice

BLS12_381_Z = _Z = 0xD201000000010000  # the curve's parameter is -Z
BLS12_381_P = (_Z + 1) ** 2 // 3 * (_Z**4 - _Z**2 + 1) - _Z


@dataclass(frozen=True)
class Kss18:
    """A KSS18 curve y^2 = x^3 + b."""

    u: int
    b: int
    tower_type: int  # 1 for binomials, 2 for Gauss periods
    twist: int  # the twist has b xi^twist

    def _at_u(self, *coefficients: int) -> int:
        return sum(c * int(self.u**i) for i, c in enumerate(reversed(coefficients)))

    @property
    def p(self) -> int:
        return self._at_u(1, 5, 7, 37, 188, 259, 343, 1763, 2401) // 21

    @property
    def order(self) -> int:
        return self._at_u(1, 0, 0, 37, 0, 0, 343) // 343

    @property
    def trace(self) -> int:
        return self._at_u(1, 0, 0, 16, 7) // 7

    @property
    def cofactor(self) -> int:
        return (self.p + 1 - self.trace) // self.order

    @property
    def twist_cofactor(self) -> int:
        q, t = self.p**3, self.trace**3 - 3 * self.p * self.trace
        f = isqrt((4 * q - t * t) // 3)
        sizes = (q + 1 - (t + sign * 3 * f) // 2 for sign in (1, -1))
        return next(size // self.order for size in sizes if size % self.order == 0)

    @property
    def xi(self) -> Element:
        if self.tower_type == 1:
            return Element(self.p, (0, 1, 0))
        return Element(self.p, (3, 2, 2), periods=True)  # the first period less two

    @property
    def curve_b(self) -> Element:
        return Element(self.p, (self.b,))

    def _twisted(self, x: Element) -> Element:
        return x if self.twist == 1 else x.integer(1) / x

    @property
    def twist_b(self) -> Element:
        return self.b * self._twisted(self.xi)

    @property
    def cube_root(self) -> Element:
        """The root of 1 that acts on G1 as u^3 + 18."""
        b = self.curve_b
        f = self._at_u(5, 14, 0, 94, 259) // 21
        return b.integer(self.trace - f) / b.integer(2 * f)

    def frobenius_factor(self, k: int) -> Element:
        """What the power p^k multiplies w by, where w^6 = xi."""
        return self.xi ** ((int(self.p**k) - 1) // 6 % self.xi.group_order)

    @property
    def g1_lattice(self) -> Lattice:
        cube = (self.u // 7) ** 3
        return Lattice(self.order, self.u**3 + 18, (1, 1), (19 * cube + 1, cube))

    @property
    def frobenius_lattice(self) -> Lattice:
        """u + 3p - p^4 over its factor p^3 - 3, whose norm is 343."""
        v = self.u // 7
        return Lattice(self.order, self.p, (1, 0, 0, -1, 0, 0), (2 * v, 1, 0, v, 0, 0))


KSS18 = {
    "i1": Kss18(u=2**85 - 2**74 - 2**71 + 2**45 - 2, b=2**5, tower_type=1, twist=1),
    "i2": Kss18(u=2**85 + 2**76 + 2**71 + 2**45 - 2, b=2, tower_type=1, twist=-1),
    "ii1": Kss18(u=2**85 + 2**49 + 2**42 - 2**39 - 4, b=7**5, tower_type=2, twist=1),
    "ii2": Kss18(u=2**85 - 2**70 + 2**68 + 2**11 - 8, b=7, tower_type=2, twist=-1),
}


def classify(u: int) -> list[tuple[int, int]]:
    """The KSS18 paper's Lemmas 1 and 2: the (tower_type, twist) that a u with a prime p allows."""
    u0, rest = divmod(u - 14, 42)
    if rest:
        raise ValueError("u must be 14 mod 42")
    twists = {
        1: {1: -1, 4: -1, 5: 1, 8: 1}.get(u0 % 12),
        2: {4: 1, 17: 1, 10: -1, 18: -1}.get(u0 % 21),
    }
    return [(tower_type, twist) for tower_type, twist in twists.items() if twist]


def coefficient(u: int, tower_type: int, twist: int) -> int:
    """The paper's Table 1. Its b for Gauss periods is right only for p = 1 mod 4; -b always is."""
    b: int = (2 if tower_type == 1 else 7) ** (5 if twist == 1 else 1)
    return -b if tower_type == 2 and Kss18(u, b, tower_type, twist).p % 4 == 3 else b


def first_generator(b: Element, cofactor: int) -> Point:
    """The cofactor times the first point of y^2 = x^3 + b, with the y that encodes lower."""
    x = next(x for x in b.along_first_axis() if (x**3 + b).is_square())
    y = (x**3 + b).sqrt()
    return multiply(cofactor, (x, min(y, -y, key=lambda root: root.coefficients)))
