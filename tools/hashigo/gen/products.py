# SPDX-License-Identifier: Apache-2.0
"""Multiword products from chains of carries, for the multipliers that give whole words.

A strip of one operand stays in registers while the other passes by, a row for each digit. Products
that do not overlap form a number, so each costs one addition for each of its words.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from hashigo.gen.code import WORD_MAX, Code, Op, Shifted, Value
from hashigo.gen.sums import Accumulator, Term, Word, total

HALF_MAX = 2**16 - 1

# Words of a square that are doubled, then given their diagonal, at a time.
SQUARE_BLOCK = 7

SHORT_PRODUCT = 4  # words, which make one strip


class Multiplier(ABC):
    """Its operands are pointers to n words."""

    widths: Sequence[int]  # of a strip, for the search to try

    @abstractmethod
    def product(self, code: Code, a: Value, b: Value, n: int, size: int, width: int) -> list[Value]:
        """The lowest `size` words."""

    @abstractmethod
    def square(self, code: Code, a: Value, n: int, width: int) -> list[Value]: ...


@dataclass(frozen=True)
class _Digits:
    """The words of an operand, or the low or the high half of each."""

    pointer: Value
    n: int
    half: int | None = None

    def load(self, code: Code, i: int) -> Value:
        if self.half is None:
            return code.load(self.pointer, 4 * i)
        return code.load(self.pointer, 4 * i + 2 * self.half, Op.LOAD_HALF)

    def strip(self, code: Code, indexes: range) -> dict[int, Value]:
        return {i: self.load(code, i) for i in indexes}


# From a strip and a digit, the numbers that make up their product, by position from the strip's
# start. The last is the one that may be preceded by one more word.
_Row = Callable[[Code, list[Value], Value], list[dict[int, Word]]]


def strips(n: int, width: int) -> Iterator[range]:
    count = -(-n // width)
    edges = [-(-n * k // count) for k in range(count + 1)]
    return map(range, edges, edges[1:])


def _add_strip(
    code: Code,
    before: Accumulator,
    row: _Row,
    a: _Digits,
    b: _Digits,
    strip: range,
    offset: int = 0,
    held: dict[int, Value] | None = None,
) -> Accumulator:
    """before + a[strip] b 2^(32 offset). If a is b, only the products above the diagonal.

    The earlier sum joins a word at a time, at the head of a row's run, so it needs none of its own.
    """
    rows = {j: [i for i in strip if a != b or i < j] for j in range(b.n)}
    digit_max = WORD_MAX if a.half is None else HALF_MAX
    added = {j: sum(digit_max**2 << 32 * (i + j + offset) for i in rows[j]) for j in rows}
    ceiling = before.ceiling + sum(added.values())
    after = Accumulator(code, before.size, 0)
    so_far = 0  # a bound on the sum up to the end of a row, which shows where its carries stop
    earlier = dict(before.words)
    held = held or a.strip(code, strip)

    for j, used in rows.items():
        start = strip.start + j + offset
        digits = [held[i] for i in used if i + j + offset < before.size]
        if not digits:
            continue
        digit = held[j] if a == b and j in strip else b.load(code, j)
        *others, last = [
            {start + k: word for k, word in run.items()} for run in row(code, digits, digit)
        ]
        due = {at: earlier.pop(at) for at in list(earlier) if at < min(last, default=0)}
        so_far += added[j] + sum(word.most << 32 * at for at, word in due.items())
        after.ceiling = min(so_far, ceiling) if a.half is None else ceiling
        # The run that reaches highest goes first, since its top word has room for a carry.
        for run in sorted([*others, due | last], key=lambda run: -max(run, default=0)):
            after.add(run)
    after.ceiling = ceiling
    after.add(earlier)
    return after


def _values(code: Code, number: Accumulator) -> list[Value]:
    words = (number.words[i].value if i in number.words else 0 for i in range(number.size))
    return [x if isinstance(x, Value) else code.emit(Op.MOVE, x, lazy=True) for x in words]


def _finish_square(
    code: Code, above: Accumulator, diagonal: list[Value], block: int
) -> list[Value]:
    code.section = "double, and add the diagonal"
    words = _values(code, above)
    empty = min(above.words)
    terms = [Term(words[empty:]), Term(diagonal[empty:])]
    return diagonal[:empty] + total(code, words[empty:], terms, block)


class LongMultiplier(Multiplier):
    """UMULL, whose time depends on its operands. A row has its even and its odd products."""

    widths = (3, 4, 5)

    @staticmethod
    def _row(code: Code, strip: list[Value], digit: Value) -> list[dict[int, Word]]:
        runs: list[dict[int, Word]] = [{}, {}]
        for i, x in enumerate(strip):
            low, high = code.mul_wide(digit, x)
            runs[i % 2] |= {i: Word(low), i + 1: Word(high, WORD_MAX - 1)}
        return runs

    def _sum(self, code: Code, a: _Digits, b: _Digits, size: int, width: int) -> Accumulator:
        number = Accumulator(code, size, 0)
        for strip in strips(a.n - (a == b), width):
            code.section = f"products of a[{strip.start}..{strip.stop - 1}]"
            number = _add_strip(code, number, self._row, a, b, strip)
        return number

    def product(self, code: Code, a: Value, b: Value, n: int, size: int, width: int) -> list[Value]:
        return _values(code, self._sum(code, _Digits(a, n), _Digits(b, n), size, width))

    def square(self, code: Code, a: Value, n: int, width: int) -> list[Value]:
        above = self._sum(code, _Digits(a, n), _Digits(a, n), 2 * n, width)
        diagonal = [word for x in code.load_words(a, n) for word in code.mul_wide(x, x)]
        return _finish_square(code, above, diagonal, SQUARE_BLOCK)


class HalfwordMultiplier(Multiplier):
    """MUL on 16-bit halves, which takes one cycle on Cortex-M3 whatever they are.

    Products of a low and a high half lie 16 bits off the words. They are summed first and shifted.
    """

    widths = (4, 5, 7)

    @staticmethod
    def _row(code: Code, strip: list[Value], digit: Value) -> list[dict[int, Word]]:
        products = (code.emit(Op.MUL, x, digit, lazy=True) for x in strip)
        return [{i: Word(product, HALF_MAX**2) for i, product in enumerate(products)}]

    @staticmethod
    def _shifted_up(code: Code, number: Accumulator) -> Accumulator:
        """One insertion joins two halves, and the sum that takes them rotates them into place."""
        shifted = Accumulator(code, number.size, number.ceiling << 16)
        words = _values(code, number)[: len(number.words)]
        parts: list[Value | Shifted] = [
            code.emit(Op.MOVE, Shifted(words[0], "lsl", 16), lazy=True),
            *(
                Shifted(code.emit(Op.INSERT, below, word, 0, 16, lazy=True), "ror", 16)
                for below, word in pairwise(words)
            ),
            Shifted(words[-1], "lsr", 16),
        ]
        shifted.words = dict(enumerate(map(Word, parts[: number.size])))
        return shifted

    def _sum(self, code: Code, a: Value, b: Value, n: int, size: int, width: int) -> Accumulator:
        # In a short product the high halves stay in their registers across the shift.
        short = n <= SHORT_PRODUCT and a is not b
        highs = _Digits(a, n, 1).strip(code, range(n)) if short else None

        def add(number: Accumulator, pairs: list[tuple[int, int]]) -> Accumulator:
            for strip in strips(n, width):
                for x, y in pairs:
                    code.section = (
                        f"{('low', 'high')[x]} halves of a[{strip.start}..{strip.stop - 1}]"
                        f" times {('low', 'high')[y]} halves"
                    )
                    digits = _Digits(a, n, x), _Digits(b, n, y)
                    number = _add_strip(
                        code, number, self._row, *digits, strip, x * y, highs if x else None
                    )
            return number

        mixed = add(Accumulator(code, size, 0), [(0, 1)] if a is b else [(0, 1), (1, 0)])
        return add(self._shifted_up(code, mixed), [(1, 1), (0, 0)] if short else [(0, 0), (1, 1)])

    def product(self, code: Code, a: Value, b: Value, n: int, size: int, width: int) -> list[Value]:
        return _values(code, self._sum(code, a, b, n, size, width))

    def square(self, code: Code, a: Value, n: int, width: int) -> list[Value]:
        above = self._sum(code, a, a, n, 2 * n, width)
        halves = [code.load(a, 2 * i, Op.LOAD_HALF) for i in range(2 * n)]
        diagonal = [code.emit(Op.MUL, x, x, lazy=True) for x in halves]
        return _finish_square(code, above, diagonal, 2 * n if n <= SHORT_PRODUCT else SQUARE_BLOCK)
