# SPDX-License-Identifier: Apache-2.0
"""Products and inverses in GF((2^31 - 1)^2), on elements that come and go in two registers."""

from collections.abc import Callable
from functools import cache, partial

from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Half, Op, Operand, Shifted, Value
from hashigo.gen.contract import (
    Contract,
    Input,
    Output,
    Polynomial,
)
from hashigo.gen.sums import Chain

Wide = tuple[Value, Value]  # the low word and the high one


def _sum(code: Code, x: Wide, low: Operand, high: Operand) -> Wide:
    chain = Chain(code)
    return chain.step(x[0], low), chain.last_step(x[1], high)


def long_product(code: Code, a: Value, b: Value) -> Wide:
    return code.mul_wide(a, b)


@cache
def _halves(code: Code, x: Value) -> tuple[Value, Value]:
    return code.emit(Op.EXTRACT, x, 0, 16), code.emit(Op.MOVE, Shifted(x, "lsr", 16))


def halfword_product(code: Code, a: Value, b: Value) -> Wide:
    """Where MUL takes a fixed time. The middle terms of 31-bit factors fit one word."""
    (a0, a1), (b0, b1) = _halves(code, a), _halves(code, b)
    middle = code.emit(Op.MUL, a0, b1)
    middle = code.emit(Op.ADD, middle, middle if a is b else code.emit(Op.MUL, a1, b0))
    high = code.emit(Op.MUL, a1, b1)
    bottom = code.emit(Op.MUL, a0, b0)
    return _sum(code, (bottom, high), Shifted(middle, "lsl", 16), Shifted(middle, "lsr", 16))


@cache
def _signed_halves(code: Code, x: Value) -> tuple[Half, Half]:
    """-x with both halves signed. For x itself the top half could reach 2^15."""
    negative = code.emit(Op.SUB, 0, x)
    both = code.emit(Op.ADD, negative, Shifted(code.emit(Op.AND, negative, 0x8000), "lsl", 1))
    return Half(both, high=False), Half(both, high=True)


def signed_halfword_product(code: Code, a: Value, b: Value) -> Wide:
    """Where only the products of signed halves take a fixed time."""
    (x0, x1), (y0, y1) = _signed_halves(code, a), _signed_halves(code, b)
    middle, bottom = code.emit(Op.MUL, x0, y1), code.emit(Op.MUL, x0, y0)
    middle = code.emit(Op.MUL, x1, y0, middle)
    high = code.emit(Op.ADD, code.emit(Op.MUL, x1, y1), Shifted(bottom, "asr", 31))
    return _sum(code, (bottom, high), Shifted(middle, "lsl", 16), Shifted(middle, "asr", 16))


Product = Callable[[Code, Value, Value], Wide]


class _Field:
    """GF(p). Bit 31 of a number is worth 1."""

    def __init__(self, code: Code, product: Product) -> None:
        self.code = code
        self.product = partial(product, code)

    def _low_bits(self, x: Value) -> Value:
        return self.code.emit(Op.AND_NOT, x, 1 << 31)

    def _fold(self, x: Value) -> Value:
        return self.code.emit(Op.ADD, self._low_bits(x), Shifted(x, "lsr", 31))

    def _high_bits(self, x: Wide) -> Value:
        top_of_low = self.code.emit(Op.MOVE, Shifted(x[0], "lsr", 31))
        return self.code.emit(Op.OR, top_of_low, Shifted(x[1], "lsl", 1))

    def _add_p_if_negative(self, x: Value) -> Value:
        """From [-p, p) to [0, p)."""
        return self.code.emit(Op.ADD, self._low_bits(x), Shifted(x, "asr", 31))

    def complement(self, x: Value) -> Value:
        """p - x"""
        return self._low_bits(self.code.emit(Op.NOT, x))

    def sub(self, a: Value, b: Value) -> Value:
        return self._add_p_if_negative(self.code.emit(Op.SUB, a, b))

    def add(self, a: Value, b: Value) -> Value:
        return self._fold(self.code.emit(Op.ADD, a, b))  # p may stand for zero

    def mul(self, a: Value, b: Value) -> Value:
        """Gives p, not zero, only if one factor is p and the other is not zero."""
        x = self.product(a, b)
        return self.add(self._high_bits(x), self._low_bits(x[0]))

    def reduced(self, x: Wide) -> Value:
        """Any number up to 2 p (p - 1), fully reduced."""
        high = self._fold(self.code.emit(Op.ADD, self._high_bits(x), 1))  # from 1 to p
        less_p = self.code.emit(Op.OR, x[0], 1 << 31)  # its low bits, less p and 1
        return self._add_p_if_negative(self.code.emit(Op.ADD, high, less_p))

    def dot(self, a: Value, b: Value, c: Value, d: Value) -> Value:
        x, y = self.product(a, b), self.product(c, d)
        return self.reduced(_sum(self.code, x, *y))

    def inverse(self, x: Value) -> Value:
        """The power 2^31 - 3, in 30 squares and 8 products."""

        def shift_in(high: Value, bits: int, low: Value) -> Value:
            for _ in range(bits):
                high = self.mul(high, high)
            return self.mul(high, low)

        ones = {1: x}  # x^(2^n - 1)
        for high, low in ((1, 1), (2, 1), (3, 3), (6, 1), (7, 7), (14, 14), (28, 1)):
            ones[high + low] = shift_in(ones[high], low, ones[low])
        return shift_in(ones[29], 2, x)


def _contract(formula: str, operands: str) -> Contract:
    form = Polynomial(2, 32)
    result = Output("the result", 2, formula, "x**2 + 1", form)
    return Contract([Input(name, 2, form) for name in operands], [2**31 - 1], result)


def routines(product: Product) -> list[Routine]:
    def mul(code: Code, _shape: int) -> None:
        f, (a0, a1, b0, b1) = _Field(code, product), code.arguments
        imaginary = f.dot(a0, b1, a1, b0)
        code.give_back(f.dot(a0, b0, a1, f.complement(b1)), imaginary)

    def sqr(code: Code, _shape: int) -> None:
        f, (a0, a1, _, _) = _Field(code, product), code.arguments
        real = f.reduced(f.product(f.add(a0, a1), f.sub(a0, a1)))
        code.give_back(real, f.mul(f.add(a0, a0), a1))

    def inv(code: Code, _shape: int) -> None:
        f, (a0, a1, _, _) = _Field(code, product), code.arguments
        over_norm = f.inverse(f.dot(a0, a0, a1, a1))
        code.give_back(f.mul(a0, over_norm), f.reduced(f.product(f.complement(a1), over_norm)))

    return [
        Routine("hashigo_fp2_31_mul", _contract("a * b", "ab"), mul),
        Routine("hashigo_fp2_31_sqr", _contract("a * a", "a"), sqr),
        Routine("hashigo_fp2_31_inv", _contract("pow(a, p * p - 2, x**2 + 1)", "a"), inv),
    ]
