# SPDX-License-Identifier: Apache-2.0
"""Products in an optimal extension field by Karatsuba's method in three terms.

Sums of coefficients stay unreduced in single words, and products in double words, so each
coefficient of the result is reduced once, as in the schoolbook product. No difference is negative
and no sum overflows. research/field/oef_forms.h has the same forms in C, with the same splits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from hashigo.cores import Core
from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Op, Operand
from hashigo.gen.oef_parameters import Oef
from hashigo.gen.research.oef import contract
from hashigo.gen.research.oef_coefficients import Words, coefficients, lsl, lsr
from hashigo.gen.research.oef_sums import Summer
from hashigo.gen.sums import Chain

AOKI, LIM_HWANG = "aoki", "lim_hwang"

# The paper uses its form on these two fields, and compares it with Lim and Hwang's on the second.
FORMS = {"oef29": (AOKI,), "oef61": (AOKI, LIM_HWANG)}


@dataclass(frozen=True)
class Factors:
    """The same sum of coefficients from each operand. Neither is above `most`."""

    a: Words
    b: Words
    most: int


Part = Sequence[Factors]  # of both operands, lowest degree first
Product = list[Words]  # a double word for each degree


class Karatsuba:
    def __init__(self, summer: Summer, form: str) -> None:
        self._summer, self._code, self._form = summer, summer.ring.code, form

    def _chain(self, op: Op, x: Words, y: Sequence[Operand]) -> Words:
        """x + y or x - y, which fits as many words as x has."""
        if len(x) == 1:
            return [self._code.emit(op, x[0], y[0])]
        chain = Chain(self._code, subtract=op is Op.SUB)
        return [*chain.run(x[:-1], y[:-1]), chain.last_step(x[-1], y[-1])]

    def _sum(self, x: Part, y: Part) -> Part:
        """y is no longer than x."""
        add = partial(self._chain, Op.ADD)
        pairs = zip(x, y, strict=False)
        sums = [Factors(add(u.a, v.a), add(u.b, v.b), u.most + v.most) for u, v in pairs]
        return [*sums, *x[len(y) :]]

    def _combine(self, op: Op, x: Product, *others: Product) -> Product:
        """Adds or subtracts each of the others, which are no longer than x."""
        for y in others:
            x = [*(self._chain(op, u, v) for u, v in zip(x, y, strict=False)), *x[len(y) :]]
        return x

    def product(self, x: Part) -> Product:
        """Each split leaves three terms, or one, so the degree must be 3 or 7."""
        if len(x) == 1:
            return [self._summer.product(x[0].a, x[0].b, x[0].most)]
        size = -(-len(x) // 3)
        x0, x1, x2 = x[:size], x[size : 2 * size], x[2 * size :]
        less = partial(self._combine, Op.SUB)

        p1 = self.product(x1)
        v = less(self.product(self._sum(x1, x2)), p1)
        x01 = self._sum(x0, x1)
        u = less(self.product(x01), p1)
        if self._form == AOKI:
            # u and v serve the middle term too, which saves one subtraction.
            middle = less(self.product(self._sum(x01, x2)), u, v)
            p0, p2 = self.product(x0), self.product(x2)
        else:
            middle = self._combine(Op.ADD, self.product(self._sum(x0, x2)), p1)
            p0, p2 = self.product(x0), self.product(x2)
            middle = less(middle, p0, p2)

        result: Product = []
        for i, term in enumerate((p0, less(u, p0), middle, less(v, p2), p2)):
            # What a term has beyond the product's degree is zero.
            at, kept = i * size, term[: 2 * len(x) - 1 - i * size]
            result[at:] = self._combine(Op.ADD, *_longer_first(result[at:], kept))
        return result

    def plus_omega_times(self, x: Words, y: Words, omega: int) -> Words:
        """omega is 2 or 5. For 5, the bits that leave a word of 4 y take a chain of their own."""
        x = self._chain(Op.ADD, x, y)
        if omega == 2:
            return self._chain(Op.ADD, x, y)
        x = self._chain(Op.ADD, x, [lsl(word, 2) for word in y])
        return [x[0], *self._chain(Op.ADD, x[1:], [lsr(word, 30) for word in y[:-1]])]


def _longer_first(x: Product, y: Product) -> tuple[Product, Product]:
    return (x, y) if len(x) >= len(y) else (y, x)


def routines(field: Oef, core: Core, kind: type[Summer]) -> list[Routine]:
    def write(form: str, code: Code, _shape: int) -> None:
        ring = coefficients(code, field, core)
        method = Karatsuba(kind(ring), form)
        cells = zip(*map(ring.load, code.arguments[2:]), strict=True)
        code.section = "the product of the polynomials"
        product = method.product([Factors(a, b, field.p - 1) for a, b in cells])

        code.section = f"modulo x^{field.m} - {field.omega}, and modulo p"
        words: Words = []
        for degree, term in enumerate(product[: field.m]):
            if degree + field.m < len(product):
                term = method.plus_omega_times(term, product[degree + field.m], field.omega)
            words += ring.reduce([term])
        code.store_words(code.arguments[1], words)

    return [
        Routine(f"hashigo_{field.name}_mul_{form}", contract(field, "mul"), partial(write, form))
        for form in FORMS[field.name]
    ]
