# SPDX-License-Identifier: Apache-2.0
"""P-224 and P-256: their fields, their constants and their tables."""

from collections.abc import Callable
from dataclasses import dataclass

from hashigo.curves import Curve, load_all
from hashigo.gen import modular, nist_reduction
from hashigo.gen.algebra import Element, multiply
from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Value
from hashigo.gen.constants import c_elements, c_header, c_modulus, c_order, c_prime, words_in
from hashigo.gen.products import LongMultiplier, Multiplier

TEETH = 5  # of a comb
PUBLIC_WINDOW = 6  # of the generator's multiples in a verification


def _c_coefficient_a(curve: Curve) -> list[str]:
    """`struct curve` holds a as c = -a/3, and has cheaper formulas for a = 0 and a = -3."""
    c = -curve.a * pow(3, -1, curve.p) % curve.p
    ops = "hashigo_jacobian_general_a_ops" if c > 1 else "hashigo_jacobian_ops"
    name = {0: "NULL", 1: "one"}.get(c, "curve_c")
    array = [c_elements(name, [Element(curve.p, (c,))])] if c > 1 else []
    return [*array, f"#define CURVE_C {name}\n#define CURVE_OPS {ops}\n"]


def c_curve(curve: Curve) -> list[str]:
    return [
        *c_prime(curve.p),
        *c_order(curve.order),
        c_elements("curve_b", [Element(curve.p, (curve.b,))]),
        *_c_coefficient_a(curve),
        c_elements("generator", (Element(curve.p, (c,)) for c in curve.generator)),
    ]


@dataclass(frozen=True)
class Set:
    name: str
    curve: Curve
    reduce: Callable[[Code, list[Value]], list[Value]]
    combs: int

    @property
    def words(self) -> int:
        return words_in(self.curve.p)

    def multiples(self, name: str, scalars: list[int]) -> str:
        """A table of entries."""
        curve = self.curve
        x, y, a = (Element(curve.p, (c % curve.p,)) for c in (*curve.generator, -3))
        return c_elements(name, (c for k in scalars for c in multiply(k, (x, y), a)))

    def comb(self) -> list[str]:
        """src/ladder/comb.c has the layout, and the reason for the bound."""
        bits = self.curve.order.bit_length()
        spacing = -(-bits // (self.combs * TEETH))
        if self.combs * TEETH * spacing - bits >= spacing:
            raise ValueError("the digits beyond the order must all be under the top tooth")
        scalars = [
            sum((2 * (window >> t & 1) - 1) << (comb * TEETH + t) * spacing for t in range(TEETH))
            for comb in range(self.combs)
            for window in range(2**TEETH // 2, 2**TEETH)
        ]
        sizes = {"COMB_TEETH": TEETH, "COMB_COUNT": self.combs, "COMB_SPACING": spacing}
        defines = "".join(f"#define {name} {value}\n" for name, value in sizes.items())
        return [defines, self.multiples("comb_table", scalars)]

    def header(self) -> str:
        curve = self.curve
        return c_header(
            [
                *c_curve(curve),
                *c_modulus("order_prime", "order_words", curve.order, 32 * self.words),
                f"#define PUBLIC_WINDOW {PUBLIC_WINDOW}\n",
                self.multiples("odd_multiples", list(range(1, 2**PUBLIC_WINDOW // 2, 2))),
                *self.comb(),
            ]
        )

    def additive(self) -> list[Routine]:
        return modular.routines(self.name, modular.SparseModulus(self.curve.p))

    def multiplicative(self, multiplier: Multiplier) -> list[Routine]:
        n = self.words
        naming = "VAR_UNLESS_FAST({})" if isinstance(multiplier, LongMultiplier) else "{}"

        def mul(code: Code, width: int) -> None:
            _, r, a, b = code.arguments
            code.store_words(r, self.reduce(code, multiplier.product(code, a, b, n, 2 * n, width)))

        def sqr(code: Code, width: int) -> None:
            _, r, a, _ = code.arguments
            code.store_words(r, self.reduce(code, multiplier.square(code, a, n, width)))

        contracts = {mul: "(f, r, a, b): r = a b", sqr: "(f, r, a): r = a^2"}
        return [
            Routine(
                naming.format(f"hashigo_{self.name}_{write.__name__}"),
                f"{contract} / 2^{32 * n} mod p.",
                write,
                multiplier.widths,
            )
            for write, contract in contracts.items()
        ]


SETS = [
    Set("p224", load_all()["p224"], nist_reduction.p224, 3),
    Set("p256", load_all()["p256"], nist_reduction.p256, 4),
]
