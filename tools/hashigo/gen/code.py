# SPDX-License-Identifier: Apache-2.0
"""The code that recipes write: a straight line of operations on 32-bit values.

It belongs to no instruction set. Each value is assigned once and has no register, and a carry is a
value like any other. execute.py runs this code, and lower.py turns it into instructions.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

WORD_MAX = 2**32 - 1


class Op(Enum):
    """The comments give the operands and the result, which is taken modulo 2^32."""

    MOVE = auto()  # x
    NOT = auto()  # ~x
    AND = auto()  # x & y
    OR = auto()  # x | y
    XOR = auto()  # x ^ y
    AND_NOT = auto()  # x & ~y
    EXTRACT = auto()  # x, at, count: that many bits of x, from bit `at` up
    INSERT = auto()  # x, y, at, count: x with those bits replaced by the lowest of y
    ADD = auto()  # x + y, plus a Carry if one follows
    SUB = auto()  # x - y, less a Carry if one follows, which is then a borrow
    HALVE = auto()  # x, Carry: x / 2 with that bit on top, and the bit that drops out as its Carry
    BORROW_MASK = auto()  # all ones if the Carry of a SUB is 1, and otherwise zero
    NO_CARRY_MASK = auto()  # all ones if the Carry of an ADD is 0, and otherwise zero
    MUL = auto()  # x y, plus a third operand if one follows
    MUL_WIDE = auto()  # x y, as a low word and a high word
    MUL_ADD_WIDE = auto()  # c, d, x, y: c + d + x y, as a low word and a high word
    LOAD = auto()  # pointer: the word at the step's offset from it
    LOAD_HALF = auto()  # pointer: the 16 bits at that offset
    STORE = auto()  # x, pointer: writes x at that offset
    LOOK_UP = auto()  # table, x, at, count: the word whose index is those bits of x
    ADDRESS = auto()  # the name of a table: its address
    TO_STACK = auto()  # x, as a value that lives on the stack
    FROM_STACK = auto()  # such a value, back in a register
    HALF_FROM_STACK = auto()  # such a value, 0 or 1: its low or its high 16 bits
    RETURN = auto()  # one word or two


@dataclass(eq=False)
class Value:
    on_stack: bool = False  # It lives in a slot of the frame, and not in a register.


class Carry(Value):
    """0 or 1: the carry out of an addition, or the borrow out of a subtraction."""


@dataclass(frozen=True)
class Shifted:
    value: Value
    shift: str  # "lsl" is left and "lsr" right; "asr" copies the sign, and "ror" rotates right.
    by: int


@dataclass(frozen=True)
class Half:
    """16 bits of a value, as a signed number. MUL may take two of these for x and y."""

    value: Value
    high: bool


Operand = Value | Shifted | Half | int | str


def values_in(operands: tuple[Operand, ...]) -> tuple[Value, ...]:
    values = (each.value if isinstance(each, Shifted | Half) else each for each in operands)
    return tuple(dict.fromkeys(value for value in values if isinstance(value, Value)))


@dataclass(eq=False)
class Step:
    op: Op
    outputs: tuple[Value, ...]
    operands: tuple[Operand, ...]
    offset: int = 0  # in bytes, for a load or a store
    lazy: bool = False  # It runs just before its first use, or not at all if it has none.
    section: str = ""


@dataclass(eq=False)
class Code:
    """A routine under construction. Every load reads memory as it was on entry."""

    arguments: tuple[Value, ...] = field(default_factory=lambda: tuple(Value() for _ in range(4)))
    section: str = ""  # a comment for the steps that come next
    _steps: list[Step] = field(default_factory=list)
    _views: dict[Value, Callable[[int, Op], Value]] = field(default_factory=dict)

    def emit(self, op: Op, *operands: Operand, lazy: bool = False) -> Value:
        result = Value(on_stack=op is Op.TO_STACK)
        self._steps.append(Step(op, (result,), operands, lazy=lazy, section=self.section))
        return result

    def emit_with_carry(
        self, op: Op, x: Operand, y: Operand, carry: Carry | None = None
    ) -> tuple[Value, Carry]:
        """An ADD or a SUB that also gives its carry or its borrow."""
        outputs = Value(), Carry()
        operands = (x, y) if carry is None else (x, y, carry)
        self._steps.append(Step(op, outputs, operands, section=self.section))
        return outputs

    def halve(self, x: Value, above: Carry) -> tuple[Value, Carry]:
        """One word of a number that is halved from the top down."""
        outputs = Value(), Carry()
        self._steps.append(Step(Op.HALVE, outputs, (x, above), section=self.section))
        return outputs

    def mul_wide(self, x: Value, y: Value) -> tuple[Value, Value]:
        outputs = Value(), Value()
        self._steps.append(Step(Op.MUL_WIDE, outputs, (x, y), lazy=True))
        return outputs

    def mul_add_wide(
        self, x: Value, y: Value | int, *addends: Value, lazy: bool = False
    ) -> tuple[Value, Value]:
        """x y plus up to two words, which always fits two."""
        outputs = Value(), Value()
        zeros = [0] * (2 - len(addends)) if addends else []
        op = Op.MUL_ADD_WIDE if addends else Op.MUL_WIDE
        self._steps.append(Step(op, outputs, (*addends, *zeros, x, y), 0, lazy, self.section))
        return outputs

    def load(self, base: Value, offset: int, op: Op = Op.LOAD) -> Value:
        if base in self._views:
            return self._views[base](offset, op)
        result = Value()
        self._steps.append(Step(op, (result,), (base,), offset, lazy=True))
        return result

    def load_words(self, base: Value, count: int, first: int = 0) -> list[Value]:
        return [self.load(base, 4 * (first + i)) for i in range(count)]

    def store_words(self, base: Value, words: list[Value], first: int = 0) -> None:
        for i, word in enumerate(words):
            self._steps.append(Step(Op.STORE, (), (word, base), 4 * (first + i)))

    def give_back(self, *values: Value) -> None:
        """Returns one word or two to the caller."""
        self._steps.append(Step(Op.RETURN, (), values, section=self.section))

    def skip(self, base: Value, words: int) -> Value:
        """A pointer that many words further on, for loads only. It takes no register."""
        return self._view(lambda offset, op: self.load(base, offset + 4 * words, op))

    def array(self, words: list[Value]) -> Value:
        """Stands for a pointer to these values, for loads only."""

        def load(offset: int, op: Op) -> Value:
            word = words[offset // 4]
            if op is Op.LOAD:
                return word
            return self.emit(Op.EXTRACT, word, 8 * (offset % 4), 16, lazy=True)

        return self._view(load)

    def stacked(self, words: list[Value]) -> Value:
        """The same with the values on the stack, where a half costs no more than a word."""
        slots = [self.emit(Op.TO_STACK, word) for word in words]

        def load(offset: int, op: Op) -> Value:
            slot = slots[offset // 4]
            if op is Op.LOAD:
                return self.emit(Op.FROM_STACK, slot, lazy=True)
            return self.emit(Op.HALF_FROM_STACK, slot, offset % 4 // 2, lazy=True)

        return self._view(load)

    def _view(self, load: Callable[[int, Op], Value]) -> Value:
        pointer = Value()
        self._views[pointer] = load
        return pointer

    def steps(self) -> list[Step]:
        """The steps in the order of their writing, without the lazy ones that nothing uses."""
        needed: set[Value] = set()
        kept = []
        for step in reversed(self._steps):
            if not step.lazy or needed.intersection(step.outputs):
                needed.update(values_in(step.operands))
                kept.append(step)
        return kept[::-1]
