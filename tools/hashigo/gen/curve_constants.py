# SPDX-License-Identifier: Apache-2.0
"""The constants and tables of a curve of prime order, for src/sets/curve_set.h."""

from dataclasses import dataclass, replace

from hashigo.curves import Curve
from hashigo.gen.algebra import Element, multiply
from hashigo.gen.constants import (
    c_array,
    c_elements,
    c_modulus,
    c_order,
    c_prime,
    c_verifier_prime,
    digits,
    minus_inverse,
    words_in,
)
from hashigo.gen.sparse_reduction import is_sparse

TEETH = 5  # of a comb
DEFAULT_COMBS = 4
SHORT_WINDOW, LONG_WINDOW = 4, 6  # the values of FIXED_WINDOW in src/ladder/straus.h


@dataclass(frozen=True)
class Comb:
    """The tables for multiples of the generator. src/ladder/comb.c describes their layout."""

    bits: int  # of the order
    count: int
    teeth: int = TEETH
    interleaved: bool = False

    @property
    def spacing(self) -> int:
        return -(-self.bits // (self.count * self.teeth))

    @property
    def is_safe(self) -> bool:
        """Whether its sums stay below the order, so that it may use incomplete additions."""
        return self.count * self.teeth * self.spacing - self.spacing <= self.bits - 2

    def positions(self, comb: int) -> list[int]:
        """The bits under that comb's teeth, in column 0."""
        if self.interleaved:
            return [(tooth * self.count + comb) * self.spacing for tooth in range(self.teeth)]
        return [(comb * self.teeth + tooth) * self.spacing for tooth in range(self.teeth)]

    def entry(self, comb: int, window: int) -> int:
        """The multiple of the generator that a window names."""
        bits = enumerate(self.positions(comb))
        return sum((2 * (window >> tooth & 1) - 1) << bit for tooth, bit in bits)

    def window(self, k: int, comb: int, column: int) -> int:
        """What that comb reads from an odd scalar."""
        signs = k // 2 + 2 ** (self.count * self.teeth * self.spacing - 1)
        bits = enumerate(self.positions(comb))
        return sum((signs >> bit + column & 1) << tooth for tooth, bit in bits)

    def meets_equal_points(self, order: int) -> bool:
        """Whether some scalar is twice its own last entry, which the sum before then equals."""
        doubles = enumerate(2 * self.entry(0, window) % order for window in range(2**self.teeth))
        return any(k % 2 and self.window(k, 0, 0) == window for window, k in doubles)

    def scalars(self) -> list[int]:
        positive = range(2**self.teeth // 2, 2**self.teeth)
        return [self.entry(comb, window) for comb in range(self.count) for window in positive]


def comb_of(curve: Curve) -> Comb:
    """The largest safe one that the curve's file allows. Counts of 1 and 2 are always safe.

    It is interleaved if that spares it a complete addition.
    """
    counts = range(curve.combs or DEFAULT_COMBS, 0, -1)
    combs = (Comb(curve.order.bit_length(), count) for count in counts)
    plain = next(comb for comb in combs if comb.is_safe)
    layouts = plain, replace(plain, interleaved=True)
    return min(layouts, key=lambda comb: comb.meets_equal_points(curve.order))


def _c_coefficient_a(curve: Curve) -> list[str]:
    """`struct curve` holds a as c = -a/3, and has cheaper formulas for a = 0 and a = -3."""
    c = -curve.a * pow(3, -1, curve.p) % curve.p
    variant = "_general_a" if c > 1 else ""
    name = {0: "NULL", 1: "one"}.get(c, "curve_c")
    array = [c_elements(name, [Element(curve.p, (c,))])] if c > 1 else []
    return [
        *array,
        _c_defines(
            CURVE_C=name,
            CURVE_TWICE=f"hashigo_jacobian_twice{variant}",
            CURVE_HAMBURG="hashigo_hamburg" if c else "hashigo_hamburg_for_a_0",
        ),
    ]


def c_curve(curve: Curve, reduction: str = "NULL") -> list[str]:
    return [
        *c_prime(curve.p, reduction),
        *c_order(curve.order),
        c_elements("curve_b", [Element(curve.p, (curve.b,))]),
        *_c_coefficient_a(curve),
        c_elements("generator", (Element(curve.p, (c,)) for c in curve.generator)),
    ]


def c_padding(order: int) -> str:
    """For src/ladder/hamburg.c, whose scalar lies up to n / 2 above 3 n or 5 n.

    One of those ranges holds only numbers that are two bits longer than the order n.
    """
    bits = order.bit_length()
    multiple = 4 if (3 * order).bit_length() == bits + 2 else 6
    return c_array("padding", digits(multiple * order, words_in(order) + 1))


def _c_multiples(curve: Curve, name: str, scalars: list[int]) -> str:
    """A table of affine multiples of the generator."""
    x, y, a = (Element(curve.p, (c,)) for c in (*curve.generator, curve.a))
    return c_elements(name, (c for k in scalars for c in multiply(k % curve.order, (x, y), a)))


def _c_defines(**values: int | str) -> str:
    return "".join(f"#define {name} {value}\n" for name, value in values.items())


def _c_odd_multiples(curve: Curve) -> str:
    def table(window: int) -> str:
        return _c_multiples(curve, "odd_multiples", list(range(1, 2**window // 2, 2)))

    short, long = map(table, (SHORT_WINDOW, LONG_WINDOW))
    return (
        f"#if FIXED_WINDOW == {SHORT_WINDOW}\n{short}"
        f"#elif FIXED_WINDOW == {LONG_WINDOW}\n{long}#endif\n"
    )


def constants(curve: Curve) -> list[str]:
    words, comb = curve.field_words, comb_of(curve)
    if is_sparse(curve.p):
        parameters = [*c_curve(curve), c_verifier_prime(curve.p, "NULL")]
    else:
        inverse = c_array("modulus_inverse", digits(pow(curve.p, -1, 1 << 32 * words), words))
        parameters = [inverse, *c_curve(curve, reduction="modulus_inverse")]
        parameters.append(c_verifier_prime(curve.p, "modulus_inverse"))
    return [
        _c_defines(
            WORDS=words,
            BYTES=curve.field_bytes,
            SCALAR_WORDS=curve.scalar_words,
            WIDEST_WINDOW=curve.window,
            P_MOD_4=curve.p % 4,
        ),
        *parameters,
        *c_modulus("order_prime", "order_words", curve.order, 32 * curve.scalar_words),
        _c_defines(ORDER_MINUS_INVERSE=f"{minus_inverse(curve.order):#010x}"),
        c_padding(curve.order),
        _c_odd_multiples(curve),
        _c_defines(
            COMB_TEETH=TEETH,
            COMB_COUNT=comb.count,
            COMB_SPACING=comb.spacing,
            COMB_IS_INTERLEAVED=int(comb.interleaved),
            COMB_MEETS_EQUAL_POINTS=int(comb.meets_equal_points(curve.order)),
        ),
        _c_multiples(curve, "comb_table", comb.scalars()),
    ]
