# SPDX-License-Identifier: Apache-2.0
"""Straight-line ARM code on values that are each assigned once and have no register yet."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(eq=False)
class Value:
    on_stack: bool = False  # a spill slot, not a register


@dataclass(frozen=True)
class Shifted:
    value: Value
    shift: str  # "lsl", "lsr" or "asr"
    by: int


Operand = Value | Shifted | int | str  # a string goes to the assembler as it is
Pointer = Value | str  # a string names a register that is not shared out


@dataclass(eq=False)
class Instruction:
    op: str
    outputs: tuple[Value, ...]
    operands: tuple[Operand, ...]
    offset: int | None = None  # from the last operand, for a load or store that is no spill
    lazy: bool = False  # placed just before its first use, or dropped if it has none
    section: str = ""

    @cached_property
    def inputs(self) -> tuple[Value, ...]:
        values = (o.value if isinstance(o, Shifted) else o for o in self.operands)
        return tuple(dict.fromkeys(v for v in values if isinstance(v, Value)))

    @cached_property
    def loads(self) -> bool:
        return self.op in ("ldr", "ldrh")

    @cached_property
    def sets_carry(self) -> bool:
        return self.op in ("adds", "adcs", "subs", "sbcs", "rsbs")

    @cached_property
    def touches_carry(self) -> bool:
        return self.sets_carry or self.op in ("adc", "sbc")

    def must_follow(self, earlier: "Instruction") -> bool:
        if any(value in self.inputs for value in earlier.outputs):
            return True
        if self.touches_carry and earlier.touches_carry:
            return self.sets_carry or earlier.sets_carry
        # Two arrays are the same or apart, so only equal offsets can meet.
        same_place = self.offset is not None and self.offset == earlier.offset
        return same_place and self.loads != earlier.loads


@dataclass(eq=False)
class Code:
    """A routine under construction. Every load reads memory as it was on entry."""

    arguments: tuple[Value, ...] = field(default_factory=lambda: tuple(Value() for _ in range(4)))
    section: str = ""  # a comment for the instructions that come next
    _steps: list[Instruction] = field(default_factory=list)
    _stores: list[Instruction] = field(default_factory=list)
    _views: dict[Pointer, Callable[[int, str], Value]] = field(default_factory=dict)

    def emit(self, op: str, *operands: Operand, lazy: bool = False) -> Value:
        return self._append(op, 1, operands, lazy)[0]

    def umull(self, a: Value, b: Value) -> tuple[Value, ...]:
        return self._append("umull", 2, (a, b), lazy=True)

    def load(self, base: Pointer, offset: int, op: str = "ldr") -> Value:
        if base in self._views:
            return self._views[base](offset, op)
        return self._append(op, 1, (base,), lazy=True, offset=offset)[0]

    def skip(self, base: Value, words: int) -> Value:
        """A pointer that many words on, for loads only. It takes no register."""
        return self._view(lambda offset, op: self.load(base, offset + 4 * words, op))

    def array(self, words: list[Value]) -> Value:
        """Stands for a pointer to these values, for loads only."""

        def load(offset: int, op: str) -> Value:
            word = words[offset // 4]
            if op == "ldr":
                return word
            if offset % 4:
                return self.emit("mov", Shifted(word, "lsr", 16), lazy=True)
            return self.emit("uxth", word, lazy=True)

        return self._view(load)

    def stacked(self, words: list[Value]) -> Value:
        """The same with the values on the stack, where a half costs no more than a word."""
        slots = [Value(on_stack=True) for _ in words]
        for slot, word in zip(slots, words, strict=True):
            self._steps.append(Instruction("str", (slot,), (word,), section=self.section))

        def load(offset: int, op: str) -> Value:
            slot = slots[offset // 4]
            return self.emit(op, Shifted(slot, "lsr", 16) if offset % 4 else slot, lazy=True)

        return self._view(load)

    def _view(self, load: Callable[[int, str], Value]) -> Value:
        pointer = Value()
        self._views[pointer] = load
        return pointer

    def load_words(self, base: Pointer, count: int, first: int = 0) -> list[Value]:
        return [self.load(base, 4 * (first + i)) for i in range(count)]

    def store_words(self, base: Pointer, words: list[Value], first: int = 0) -> None:
        for i, word in enumerate(words):
            self._stores.append(Instruction("str", (), (word, base), 4 * (first + i)))

    def give_back(self, *values: Value) -> None:
        """One word or two."""
        self._append("return", 0, values, lazy=False)

    def _append(
        self,
        op: str,
        count: int,
        operands: tuple[Operand, ...],
        lazy: bool,
        offset: int | None = None,
    ) -> tuple[Value, ...]:
        outputs = tuple(Value() for _ in range(count))
        self._steps.append(Instruction(op, outputs, operands, offset, lazy, self.section))
        return outputs

    def instructions(self) -> list[Instruction]:
        """In the order that holds the fewest values: lazy ones late, stores early."""
        waiting = {value: step for step in self._steps if step.lazy for value in step.outputs}
        ordered: list[Instruction] = []

        def place_inputs(step: Instruction) -> None:
            for value in step.inputs:
                if source := waiting.get(value):
                    for output in source.outputs:
                        del waiting[output]
                    source.section = step.section
                    place_inputs(source)
                    ordered.append(source)

        for step in self._steps:
            if not step.lazy:
                place_inputs(step)
                ordered.append(step)
        for store in self._stores:
            place_inputs(store)
        for store in self._stores:
            last = max(i for i, step in enumerate(ordered) if store.must_follow(step))
            ordered.insert(last + 1, store)
        return ordered
