# SPDX-License-Identifier: Apache-2.0
"""Sums of products of coefficients, left unreduced: by long multiplies, or by short ones."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import product

from hashigo.gen.code import WORD_MAX, Half, Op, Value
from hashigo.gen.research.oef_coefficients import Coefficients, DoubleWords, Words, lsl, lsr
from hashigo.gen.sums import Accumulator, Word


@dataclass(frozen=True)
class Piece:
    value: Value
    position: int  # in bits
    most: int
    high: bool = False  # which half of the value it is, for a product of halves


Factor = list[Piece]
Terms = list[tuple[Factor, Factor]]


class Summer(ABC):
    def __init__(self, ring: Coefficients) -> None:
        self.ring, self.field, self.emit = ring, ring.field, ring.code.emit

    @abstractmethod
    def factors(self, cell: Words, multiple: int) -> list[Factor]:
        """Each coefficient of a cell, times 1, 2 or omega."""

    @abstractmethod
    def pieces(self, cell: Words, most: int) -> Factor:
        """A number up to `most` that has a cell to itself. It need not be reduced."""

    @abstractmethod
    def add_products(self, totals: list[Accumulator], block: list[Terms]) -> None:
        """Adds the products of each list of terms to its total."""

    def sums(self, block: list[Terms], most: int | None = None) -> list[Words]:
        """Several at once, since they share factors. None is above `most`."""
        f = self.field
        most = most or (1 + f.omega * (f.m - 1)) * f.p**2  # a coefficient of any product
        totals = [Accumulator(self.ring.code, f.slot // 16, most) for _ in block]
        self.add_products(totals, block)
        return [[total.words[i].unshifted for i in range(total.size)] for total in totals]

    def product(self, a: Words, b: Words, most: int) -> Words:
        """Of two numbers up to `most`."""
        return self.sums([[(self.pieces(a, most), self.pieces(b, most))]], most**2)[0]

    @staticmethod
    def rows(block: list[Terms]) -> list[tuple[int, Factor, Factor]]:
        steps = product(range(max(map(len, block))), enumerate(block))
        return [(k, *terms[i]) for i, (k, terms) in steps if i < len(terms)]


class LongSummer(Summer):
    """UMULL. A word has room for a multiple of a coefficient, so none is reduced."""

    def factors(self, cell: Words, multiple: int) -> list[Factor]:
        if isinstance(self.ring, DoubleWords) and multiple > 1:
            low, high = cell
            if multiple == 5:
                high = self.emit(Op.OR, self.emit(Op.MOVE, lsl(high, 2)), lsr(low, 30))
            cell = self.ring.plus(cell, lsl(low, 2 * (multiple == 5)), high)
        elif multiple > 1:
            cell = [self.emit(Op.ADD, cell[0], cell[0], lazy=True)]
        return [self.pieces(cell, multiple * self.field.p)]

    def pieces(self, cell: Words, most: int) -> Factor:
        return [Piece(w, 32 * i, min(most >> 32 * i, WORD_MAX)) for i, w in enumerate(cell)]

    def add_products(self, totals: list[Accumulator], block: list[Terms]) -> None:
        pairs = [(k, x, y) for k, a, b in self.rows(block) for x, y in product(a, b)]
        # Low columns first, so that a carry has few words to cross.
        for k, x, y in sorted(pairs, key=lambda pair: pair[1].position + pair[2].position):
            low, high = self.ring.code.mul_wide(x.value, y.value)
            at = (x.position + y.position) // 32
            totals[k].add({at: Word(low), at + 1: Word(high, x.most * y.most >> 32)})


class ShortSummer(Summer):
    """MUL on Cortex-M3 and SMLAxy on XScale, whose times are fixed, on limbs that fit a half."""

    def factors(self, cell: Words, multiple: int) -> list[Factor]:
        if multiple > 1:
            cell = self.ring.add(cell, cell) if multiple == 2 else self.ring.times_omega(cell)
        if self.field.slot == 16:
            most = self.field.p - 1
            if self.ring.signed_halves:
                return [[Piece(cell[0], 0, most, high)] for high in (False, True)]
            low = self.emit(Op.EXTRACT, cell[0], 0, 16, lazy=True)
            return [
                [Piece(v, 0, most)] for v in (low, self.emit(Op.MOVE, lsr(cell[0], 16), lazy=True))
            ]
        return [self.pieces(cell, self.field.p)]

    def pieces(self, cell: Words, most: int) -> Factor:
        bits, width = most.bit_length(), 15 if self.field.slot == 32 else 13
        if width == 15 and bits > 30 and not self.ring.signed_halves:
            width = 16  # This spares a third limb.
        limbs = [self._limb(cell, bits, at, width) for at in range(0, bits, width)]
        if self.ring.signed_halves:
            for i in range(0, len(limbs) - 1, 2):
                low_limb, high_limb = limbs[i : i + 2]
                both = self.emit(Op.OR, low_limb.value, lsl(high_limb.value, 16), lazy=True)
                limbs[i] = Piece(both, low_limb.position, low_limb.most)
                limbs[i + 1] = Piece(both, high_limb.position, high_limb.most, high=True)
        return limbs

    def _limb(self, cell: Words, bits: int, at: int, width: int) -> Piece:
        word, shift = cell[at // 32], at % 32
        if at + width > bits:
            value = self.emit(Op.MOVE, lsr(word, shift), lazy=True)
            return Piece(value, at, (1 << bits - at) - 1)
        if shift + width > 32:
            word = self.emit(Op.MOVE, lsr(word, shift), lazy=True)
            word, shift = self.emit(Op.OR, word, lsl(cell[1], 32 - shift), lazy=True), 0
        mask = (1 << width) - 1
        return Piece(self.emit(Op.EXTRACT, word, shift, width, lazy=True), at, mask)

    def _add_product(self, so_far: Word | None, x: Piece, y: Piece) -> Word:
        most = x.most * y.most + (so_far.most if so_far else 0)
        factors = [Half(f.value, f.high) if self.ring.signed_halves else f.value for f in (x, y)]
        return Word(self.emit(Op.MUL, *factors, *([so_far.value] if so_far else [])), most)

    def _flush(self, total: Accumulator, position: int, column: Word) -> None:
        at, shift = divmod(position, 32)
        parts = {at: column}
        if shift:
            low = self.emit(Op.MOVE, lsl(column.unshifted, shift), lazy=True)
            parts = {at: Word(low, min(column.most << shift, WORD_MAX))}
            if most := column.most >> 32 - shift:
                high = self.emit(Op.MOVE, lsr(column.unshifted, 32 - shift), lazy=True)
                parts[at + 1] = Word(high, most)
        total.add(parts)

    def add_products(self, totals: list[Accumulator], block: list[Terms]) -> None:
        columns: dict[tuple[int, int], Word] = {}
        for k, a, b in self.rows(block):
            for x, y in product(a, b):
                place = k, x.position + y.position
                if place in columns and columns[place].most + x.most * y.most > WORD_MAX:
                    self._flush(totals[k], place[1], columns.pop(place))
                columns[place] = self._add_product(columns.get(place), x, y)
        for k, position in sorted(columns):
            self._flush(totals[k], position, columns[k, position])
