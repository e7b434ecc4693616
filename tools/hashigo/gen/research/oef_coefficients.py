# SPDX-License-Identifier: Apache-2.0
"""Arithmetic modulo 2^14 - 3, 2^29 - 3 and 2^61 - 1, on the words that hold coefficients."""

from abc import ABC, abstractmethod

from hashigo.cores import Core
from hashigo.gen.code import Code, Half, Op, Operand, Shifted, Value
from hashigo.gen.oef_parameters import Oef
from hashigo.gen.sums import Chain

Words = list[Value]


def lsl(value: Value, by: int) -> Operand:
    return Shifted(value, "lsl", by) if by else value


def lsr(value: Value, by: int) -> Operand:
    return Shifted(value, "lsr", by) if by else value


class Coefficients(ABC):
    """Works on cells: a word with two coefficients, a word with one, or two words with one."""

    cell_words = 1

    def __init__(self, code: Code, field: Oef, core: Core) -> None:
        self.code, self.field = code, field
        # Where MUL finishes early, products of secrets are those of signed halves.
        self.signed_halves = not core.takes_fixed_time("mul")
        self.emit = code.emit
        self._constants: dict[int, Value] = {}

    def constant(self, n: int) -> Value:
        if n not in self._constants:
            self._constants[n] = self.emit(Op.MOVE, n, lazy=True)
        return self._constants[n]

    def load(self, base: Value) -> list[Words]:
        words = self.code.load_words(base, self.field.words)
        return [words[i : i + self.cell_words] for i in range(0, len(words), self.cell_words)]

    def plus_thrice(self, x: Value, y: Value) -> Value:
        return self.emit(Op.ADD, self.emit(Op.ADD, x, y), lsl(y, 1))

    def times_omega(self, a: Words) -> Words:
        twice = self.add(a, a)
        return twice if self.field.omega == 2 else self.add(self.add(twice, twice), a)

    def half(self, a: Words) -> Words:
        odd = self.emit(Op.AND, a[0], self.constant(0x10001) if self.field.slot == 16 else 1)
        even = self.emit(Op.ADD, a[0], lsl(odd, self.field.bits))
        even = self.emit(Op.SUB, self.emit(Op.SUB, even, odd), lsl(odd, 1))
        return [self.emit(Op.MOVE, lsr(even, 1))]

    @abstractmethod
    def add(self, a: Words, b: Words) -> Words: ...

    @abstractmethod
    def sub(self, a: Words, b: Words) -> Words: ...

    @abstractmethod
    def reduce(self, sums: list[Words]) -> Words:
        """A cell, from a sum of products for each of its coefficients."""


class Halfwords(Coefficients):
    THREES, CARRIES = 0x00030003, 0x40004000

    def _with_p(self, x: Value, flags: Value, sign: Op, opposite: Op) -> Words:
        """Adds or subtracts p in each half whose bit 14 is set in `flags`."""
        x = self.emit(opposite, self.emit(sign, x, flags), lsr(flags, 13))
        return [self.emit(opposite, x, lsr(flags, 14))]

    def _reduce_once(self, x: Value) -> Words:
        raised = self.emit(Op.ADD, x, self.THREES)
        return self._with_p(x, self.emit(Op.AND, raised, self.CARRIES), Op.SUB, Op.ADD)

    def add(self, a: Words, b: Words) -> Words:
        return self._reduce_once(self.emit(Op.ADD, a[0], b[0]))

    def sub(self, a: Words, b: Words) -> Words:
        carries = self.constant(self.CARRIES)
        difference = self.emit(Op.SUB, a[0], b[0])
        borrows = self.emit(Op.AND_NOT, carries, self.emit(Op.ADD, difference, carries))
        return self._with_p(difference, borrows, Op.ADD, Op.SUB)

    def _below_twice_p(self, x: Value) -> Value:
        """Barrett's way, with 1/p as (1 + 3/2^14)/2^14. By halves, only the low half is right."""
        scaled = self.emit(Op.ADD, self.emit(Op.ADD, x, lsr(x, 13)), lsr(x, 14))
        quotient = self.emit(Op.MOVE, lsr(scaled, 14))
        minus_p = self.constant(2**32 - self.field.p)
        if self.signed_halves:
            return self.emit(Op.MUL, Half(quotient, high=False), Half(minus_p, high=False), x)
        return self.emit(Op.MUL, quotient, minus_p, x)

    def reduce(self, sums: list[Words]) -> Words:
        low, *high = (self._below_twice_p(x) for (x,) in sums)
        if self.signed_halves:
            low = self.emit(Op.AND, low, self.constant(0xFFFF))
        return self._reduce_once(self.emit(Op.OR, low, lsl(high[0], 16)) if high else low)


class SingleWords(Coefficients):
    TOP = 0xE0000000

    def _plus_p_if_negative(self, x: Value) -> Words:
        p_or_zero = self.emit(Op.AND, self.constant(self.field.p), Shifted(x, "asr", 31))
        return [self.emit(Op.ADD, x, p_or_zero)]

    def add(self, a: Words, b: Words) -> Words:
        total = self.emit(Op.ADD, a[0], b[0])
        return self._plus_p_if_negative(self.emit(Op.SUB, total, self.constant(self.field.p)))

    def sub(self, a: Words, b: Words) -> Words:
        return self._plus_p_if_negative(self.emit(Op.SUB, a[0], b[0]))

    def reduce(self, sums: list[Words]) -> Words:
        """2^29 is 3 and 2^58 is 9. The folded sum is below 2^31 + 2^8."""
        ((low, high),) = sums
        middle = self.emit(Op.MOVE, lsl(self.emit(Op.AND_NOT, high, 0xFC000000), 3))
        middle = self.emit(Op.OR, middle, lsr(low, 29))
        middle = self.plus_thrice(middle, self.emit(Op.MOVE, lsr(high, 26)))
        folded = self.plus_thrice(self.emit(Op.AND_NOT, low, self.TOP), middle)
        # Right, or one too many.
        quotient = self.emit(Op.MOVE, lsr(self.emit(Op.ADD, folded, 15), 29))
        rest = self.emit(Op.SUB, self.plus_thrice(folded, quotient), lsl(quotient, 29))
        return self._plus_p_if_negative(rest)


class DoubleWords(Coefficients):
    cell_words = 2
    TOP = 0xE0000000

    def plus(self, a: Words, low: Operand, high: Operand) -> Words:
        chain = Chain(self.code)
        return [chain.step(a[0], low), chain.last_step(a[1], high)]

    def _plus_p_if_negative(self, x: Words) -> Words:
        """For -p <= x < p. It takes off 1 and drops the sign's three bits, which adds 2^61."""
        sign = Shifted(x[1], "asr", 31)
        low, high = self.plus(x, sign, sign)
        return [low, self.emit(Op.AND_NOT, high, self.TOP)]

    def add(self, a: Words, b: Words) -> Words:
        return self._plus_p_if_negative(self.plus(self.plus(a, *b), 1, self.TOP))

    def sub(self, a: Words, b: Words) -> Words:
        chain = Chain(self.code, subtract=True)
        return self._plus_p_if_negative([chain.step(a[0], b[0]), chain.last_step(a[1], b[1])])

    def _shifted_down(self, low: Value, high: Value, by: int) -> Value:
        return self.emit(Op.OR, self.emit(Op.MOVE, lsr(low, by)), lsl(high, 32 - by))

    def half(self, a: Words) -> Words:
        """A rotation of 61 bits."""
        top = self.emit(Op.MOVE, lsl(self.emit(Op.AND, a[0], 1), 28))
        return [self._shifted_down(a[0], a[1], 1), self.emit(Op.OR, top, lsr(a[1], 1))]

    def reduce(self, sums: list[Words]) -> Words:
        """2^61 is 1, so the parts of 61 bits are added up."""
        (w,) = sums
        low = [w[0], self.emit(Op.AND_NOT, w[1], self.TOP)]
        middle = self._shifted_down(w[1], w[2], 29)
        above = self.emit(Op.AND_NOT, self._shifted_down(w[2], w[3], 29), self.TOP)
        total = self.plus(low, middle, above)
        rest = self.emit(Op.ADD, self.emit(Op.MOVE, lsr(total[1], 29)), lsr(w[3], 26))
        # Setting the top three bits takes off 2^61, so with one more it takes off p.
        lowered = [total[0], self.emit(Op.OR, total[1], self.TOP)]
        return self._plus_p_if_negative(self.plus(lowered, self.emit(Op.ADD, rest, 1), 0))


def coefficients(code: Code, field: Oef, core: Core) -> Coefficients:
    kinds = {16: Halfwords, 32: SingleWords, 64: DoubleWords}
    return kinds[field.slot](code, field, core)  # type: ignore[abstract]
