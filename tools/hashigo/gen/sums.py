# SPDX-License-Identifier: Apache-2.0
"""Addition and subtraction of numbers that are lists of words, lowest first."""

from collections.abc import Sequence
from dataclasses import dataclass

from hashigo.gen.code import WORD_MAX, Carry, Code, Op, Operand, Shifted, Value


class Chain:
    """Additions, or subtractions, each of which takes the carry of the one before."""

    def __init__(self, code: Code, subtract: bool = False, carry_in: Value | None = None) -> None:
        """`carry_in` is a mask, which adds 1 to the first word of a sum if it is true."""
        self._code = code
        self._op = Op.SUB if subtract else Op.ADD
        self._carry_in = carry_in
        self.carry: Carry | None = None  # out of the last step

    def step(self, x: Operand, y: Operand) -> Value:
        if self._carry_in and not self.carry:
            _, self.carry = self._code.emit_with_carry(Op.ADD, self._carry_in, self._carry_in)
        word, self.carry = self._code.emit_with_carry(self._op, x, y, self.carry)
        return word

    def run(self, xs: Sequence[Value], ys: Sequence[Operand]) -> list[Value]:
        return [self.step(x, y) for x, y in zip(xs, ys, strict=True)]

    def last_step(self, x: Operand, y: Operand) -> Value:
        """A step whose own carry is not needed."""
        assert self.carry
        return self._code.emit(self._op, x, y, self.carry)

    def mask_if_clear(self) -> Value:
        """All ones if the subtraction has borrowed, or if the addition has not carried."""
        assert self.carry
        op = Op.BORROW_MASK if self._op is Op.SUB else Op.NO_CARRY_MASK
        return self._code.emit(op, self.carry)


@dataclass(frozen=True)
class Term:
    words: Sequence[Operand]  # zero beyond their end
    offset: int = 0
    subtract: bool = False
    carry_in: Value | None = None


def total(code: Code, first: Sequence[Value], terms: Sequence[Term], block: int) -> list[Value]:
    """Adds the terms to `first`, modulo its length.

    All of them pass over one block of words before the next, so partial sums stay in registers.
    """
    result = list(first)
    chains = [Chain(code, term.subtract, term.carry_in) for term in terms]
    for start in range(0, len(result), block):
        end = min(start + block, len(result))
        for term, chain in zip(terms, chains, strict=True):
            for i in range(max(start, term.offset), end):
                own = i - term.offset
                result[i] = chain.step(result[i], term.words[own] if own < len(term.words) else 0)
    return result


@dataclass(frozen=True)
class Word:
    value: Value | Shifted
    most: int = WORD_MAX

    @property
    def unshifted(self) -> Value:
        assert isinstance(self.value, Value)
        return self.value


class Accumulator:
    """A growing sum. It knows how large it can be, and so where each carry stops."""

    def __init__(self, code: Code, size: int, ceiling: int) -> None:
        self._code = code
        self.size = size  # words from here on are dropped
        self.ceiling = ceiling  # a bound on the final sum
        self._most = 0
        self.words: dict[int, Word] = {}

    def add(self, terms: dict[int, Word]) -> None:
        """Adds words at their positions, in one chain of carries."""
        self._most += sum(term.most << 32 * position for position, term in terms.items())
        self._most = min(self._most, self.ceiling)
        carry: Carry | None = None
        for position in range(min(terms, default=self.size), self.size):
            present = [each[position] for each in (self.words, terms) if position in each]
            most = sum(word.most for word in present) + bool(carry)
            room = self._most >> 32 * position
            if not carry and len(present) < 2:
                if present:
                    self.words[position] = present[0]
                continue
            x = present[0].value if present else self._code.emit(Op.MOVE, 0)
            y = present[1].value if len(present) == 2 else 0
            value, carry_out = self._code.emit_with_carry(Op.ADD, x, y, carry)
            self.words[position] = Word(value, min(most, room, WORD_MAX))
            carry = carry_out if min(most, room) > WORD_MAX else None
