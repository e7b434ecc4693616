# SPDX-License-Identifier: Apache-2.0
"""Polynomials over GF(3) in two bit planes: a trit is 1 in `lo`, 2 in `hi`, and 0 in neither."""

from collections.abc import Sequence
from typing import NamedTuple

from hashigo.gen.code import Code, Op, Operand, Shifted, Value


class Trits(NamedTuple):
    """32 coefficients."""

    lo: Value
    hi: Value

    def __neg__(self) -> "Trits":
        return Trits(self.hi, self.lo)


Piece = tuple[Trits, int]  # a word, and how far to the left it goes


def shifted(value: Value, left: int) -> Operand:
    return Shifted(value, "lsl" if left > 0 else "lsr", abs(left)) if left else value


def window(words: Sequence[Trits], position: int) -> list[Piece]:
    """The pieces of the 32 coefficients from that position on, which may be negative."""
    pieces = [(word, 32 * i - position) for i, word in enumerate(words)]
    return [(word, left) for word, left in pieces if abs(left) < 32]


def minus(pieces: list[Piece]) -> list[Piece]:
    return [(-word, left) for word, left in pieces]


def join(code: Code, pieces: list[Piece]) -> Trits:
    (first, left), *rest = pieces
    word = Trits(*(code.emit(Op.MOVE, shifted(plane, left)) for plane in first)) if left else first
    return _xor(code, word, rest)


def _xor(code: Code, word: Trits, pieces: list[Piece]) -> Trits:
    lo, hi = word
    for piece, left in pieces:
        lo = code.emit(Op.XOR, lo, shifted(piece.lo, left))
        hi = code.emit(Op.XOR, hi, shifted(piece.hi, left))
    return Trits(lo, hi)


def add(code: Code, a: Trits, pieces: list[Piece]) -> Trits:
    """Six operations, thanks to BIC. The second summand is read once, so its shift is free."""
    if not pieces:
        return a
    x, y = _xor(code, a, pieces)
    lo, hi = code.emit(Op.XOR, a.hi, x), code.emit(Op.XOR, a.lo, y)
    return Trits(code.emit(Op.AND_NOT, lo, y), code.emit(Op.AND_NOT, hi, x))


def masked(code: Code, word: Trits, mask: int) -> Trits:
    return Trits(*(code.emit(Op.AND, plane, mask) for plane in word))


def load(code: Code, base: Value, count: int = 4, stride: int = 4) -> list[Trits]:
    """`stride` words lie between the starts of the planes."""
    return list(map(Trits, code.load_words(base, count), code.load_words(base, count, stride)))


def store(code: Code, base: Value, words: list[Trits]) -> None:
    code.store_words(base, [word.lo for word in words] + [word.hi for word in words])
