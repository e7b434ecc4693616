# SPDX-License-Identifier: Apache-2.0
"""Just enough field and curve arithmetic to derive constants. Nothing here is constant-time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count


@dataclass(frozen=True)
class Element:
    """In Fp, Fp[i] or Fp3, by the number of its coefficients."""

    p: int
    coefficients: tuple[int, ...]
    periods: bool = False  # the basis is the Gauss periods, not the powers of a cube root of 2

    def like(self, *coefficients: int) -> "Element":
        return Element(self.p, tuple(c % self.p for c in coefficients), self.periods)

    def integer(self, n: int) -> "Element":
        return self.like(-n, -n, -n) if self.periods else self._on_first_axis(n)

    def _on_first_axis(self, n: int) -> "Element":
        return self.like(n, *[0] * (len(self.coefficients) - 1))

    @property
    def group_order(self) -> int:
        return int(self.p ** len(self.coefficients)) - 1

    def __add__(self, other: "Element") -> "Element":
        pairs = zip(self.coefficients, other.coefficients, strict=True)
        return self.like(*(a + b for a, b in pairs))

    def __neg__(self) -> "Element":
        return -1 * self

    def __sub__(self, other: "Element") -> "Element":
        return self + -other

    def __rmul__(self, n: int) -> "Element":
        return self.like(*(n * a for a in self.coefficients))

    def __mul__(self, other: "Element") -> "Element":
        a, b = self.coefficients, other.coefficients
        if len(a) == 1:
            return self.like(a[0] * b[0])
        if len(a) == 2:
            return self.like(a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0])
        if not self.periods:
            return self.like(
                *(sum(a[i] * b[k - i] * (1 + (i > k)) for i in range(3)) for k in range(3))
            )
        m = [(a[i] - a[i - 2]) * (b[i - 2] - b[i]) for i in range(3)]
        return self.like(*(m[i] + m[i - 2] - a[i] * b[i] for i in range(3)))

    def __truediv__(self, other: "Element") -> "Element":
        conjugates = other.integer(1)
        for _ in other.coefficients[1:]:
            conjugates = (conjugates * other).frobenius()
        norm = (conjugates * other).coefficients[0] * other.integer(1).coefficients[0]
        return pow(norm, -1, self.p) * (self * conjugates)

    def __pow__(self, exponent: int) -> "Element":
        result = self.integer(1)
        for bit in bin(exponent)[2:]:
            result = result * result * self if bit == "1" else result * result
        return result

    def frobenius(self) -> "Element":
        """The power p. On the periods, p is 3 mod 7."""
        if len(self.coefficients) == 2:
            return self.like(self.coefficients[0], -self.coefficients[1])
        if self.periods:
            return self.like(*self.coefficients[1:], self.coefficients[0])
        return self.like(*(c * cube_root(self.p) ** i for i, c in enumerate(self.coefficients)))

    def is_square(self) -> bool:
        return self ** (self.group_order // 2) != self.integer(-1)

    def along_first_axis(self) -> Iterator["Element"]:
        """(1, 0, ...), (2, 0, ...) and on."""
        return map(self._on_first_axis, count(1))

    def root_of_unity(self) -> "Element":
        """A generator of the field's largest subgroup whose order is a power of two."""
        nonsquare = next(x for x in self.along_first_axis() if not x.is_square())
        return nonsquare ** (self.group_order >> two_adicity(self.group_order))

    def sqrt(self) -> "Element":
        rounds = two_adicity(self.group_order)
        root, unity = self ** ((self.group_order >> rounds) // 2 + 1), self.root_of_unity()
        for left in reversed(range(rounds - 1)):
            if (root * root / self) ** (1 << left) != self.integer(1):
                root *= unity
            unity *= unity
        if root * root != self:
            raise ValueError("not a square")
        return root


Point = tuple[Element, Element]


@cache
def cube_root(p: int) -> int:
    """Of 1: what the power p does to a cube root of 2."""
    return pow(2, (p - 1) // 3, p)


def two_adicity(n: int) -> int:
    return (n & -n).bit_length() - 1


def frobenius_factors(xi: Element, k: int) -> list[Element]:
    """What the power p^k multiplies w to w^5 by, where w^6 = xi."""
    factor = xi ** ((xi.p**k - 1) // 6)
    return [factor**j for j in range(1, 6)]


def multiply(k: int, point: Point, curve_a: Element | None = None) -> Point:
    """On y^2 = x^3 + a x + b, by default with a = 0, where no step on the way is exceptional."""
    linear = curve_a or point[0].integer(0)

    def third(a: Point, b: Point, slope: Element) -> Point:
        x = slope * slope - a[0] - b[0]
        return x, slope * (a[0] - x) - a[1]

    r = point
    for bit in bin(k)[3:]:
        r = third(r, r, (3 * r[0] * r[0] + linear) / (2 * r[1]))
        if bit == "1":
            r = third(r, point, (r[1] - point[1]) / (r[0] - point[0]))
    return r
