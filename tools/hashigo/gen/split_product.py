# SPDX-License-Identifier: Apache-2.0
"""Lets the search choose between plain strips and one level of Karatsuba's method."""

from hashigo.gen import karatsuba
from hashigo.gen.code import Code, Op, Value
from hashigo.gen.products import HalfwordMultiplier, Multiplier
from hashigo.gen.sums import Chain

SPLIT = 0  # the width that stands for Karatsuba's method


class SplitMultiplier(Multiplier):
    """For an even number of words."""

    def __init__(self, blocks: Multiplier, strip: int | None = None) -> None:
        self._blocks = blocks
        self._strip = strip  # within a block; by default the whole of it
        self.widths = (*blocks.widths, SPLIT)

    def _distance(self, code: Code, a: Value, half: int) -> tuple[Value, Value]:
        """A pointer to it, and its sign. Whole words are better left in registers."""
        words, negative = karatsuba.distance(code, a, half)
        by_halves = isinstance(self._blocks, HalfwordMultiplier)
        return (code.stacked if by_halves else code.array)(words), negative

    def product(self, code: Code, a: Value, b: Value, n: int, size: int, width: int) -> list[Value]:
        if width != SPLIT:
            return self._blocks.product(code, a, b, n, size, width)
        half = n // 2

        def block(x: Value, y: Value) -> list[Value]:
            return self._blocks.product(code, x, y, half, n, self._strip or half)

        code.section = "the distances between the halves"
        (y, y_sign), (x, x_sign) = (self._distance(code, each, half) for each in (b, a))
        alike = code.emit(Op.NOT, code.emit(Op.XOR, x_sign, y_sign))
        cross = block(x, y)
        low = block(a, b)

        code.section = "a0 b0 - (a0 - a1)(b0 - b1)"
        middle = karatsuba.start_middle(code, low, cross, alike)
        high = block(code.skip(a, half), code.skip(b, half))
        return karatsuba.join(code, low, middle, high)[:size]

    def square(self, code: Code, a: Value, n: int, width: int) -> list[Value]:
        if width != SPLIT:
            return self._blocks.square(code, a, n, width)
        half = n // 2

        code.section = "the distance between the halves"
        x, _ = self._distance(code, a, half)
        cross = self._blocks.square(code, x, half, half)
        low = self._blocks.square(code, a, half, half)

        code.section = "a0^2 - (a0 - a1)^2"
        chain = Chain(code, subtract=True)
        middle = [*chain.run(low, cross), chain.mask_if_clear()]
        high = self._blocks.square(code, code.skip(a, half), half, half)
        return karatsuba.join(code, low, middle, high)
