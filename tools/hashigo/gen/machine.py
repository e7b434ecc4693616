# SPDX-License-Identifier: Apache-2.0
"""ARM instructions whose values have no registers yet, and the order that they must keep."""

from dataclasses import dataclass
from functools import cached_property

from hashigo.gen.code import Operand, Value, values_in


@dataclass(eq=False)
class Instruction:
    op: str  # the mnemonic
    outputs: tuple[Value, ...]
    operands: tuple[Operand, ...]  # A string goes to the assembler as it is.
    offset: int | None = None  # from the last operand, for a load or a store that is no spill
    lazy: bool = False  # It is placed just before its first use, or dropped if it has none.
    section: str = ""
    keeps_first_apart: bool = False  # No output may take the register of the first operand.

    @cached_property
    def inputs(self) -> tuple[Value, ...]:
        return values_in(self.operands)

    @cached_property
    def kept_apart(self) -> tuple[Value, ...]:
        """The inputs whose registers no output may take."""
        return self.inputs[:1] if self.keeps_first_apart else ()

    @cached_property
    def overwritten(self) -> tuple[Operand, ...]:
        """The operands in whose registers the results must land."""
        return self.operands[: {"umaal": 2, "bfi": 1}.get(self.op, 0)]

    @cached_property
    def loads(self) -> bool:
        return self.op in ("ldr", "ldrh")

    @cached_property
    def sets_carry(self) -> bool:
        return self.op in ("adds", "adcs", "subs", "sbcs", "rsbs", "rrxs")

    @cached_property
    def touches_carry(self) -> bool:
        return self.sets_carry or self.op in ("adc", "sbc")

    def must_follow(self, earlier: "Instruction") -> bool:
        if any(value in self.inputs for value in earlier.outputs):
            return True
        if any(each in earlier.inputs for each in self.overwritten):
            return True
        if self.touches_carry and earlier.touches_carry:
            return self.sets_carry or earlier.sets_carry
        # Two arrays are the same or apart, so only equal offsets can name the same word.
        same_place = self.offset is not None and self.offset == earlier.offset
        return same_place and self.loads != earlier.loads


def with_short_lives(instructions: list[Instruction]) -> list[Instruction]:
    """Orders them to hold the fewest values at once: lazy ones late, and stores early."""
    waiting = {value: step for step in instructions if step.lazy for value in step.outputs}
    stores = [step for step in instructions if step.op == "str" and not step.outputs]
    ordered: list[Instruction] = []

    def place_inputs(step: Instruction) -> None:
        # Whatever else reads the word that BFI changes cannot wait any longer.
        changed = step.operands[0] if step.op == "bfi" else None
        readers = [v for v, other in waiting.items() if changed in other.inputs] if changed else []
        for value in (*readers, *step.inputs):
            if source := waiting.get(value):
                for output in source.outputs:
                    del waiting[output]
                source.section = step.section
                place_inputs(source)
                ordered.append(source)

    for step in instructions:
        if not step.lazy and (step.outputs or step.op != "str"):
            place_inputs(step)
            ordered.append(step)
    for store in stores:
        place_inputs(store)
    for store in stores:
        last = max(i for i, step in enumerate(ordered) if store.must_follow(step))
        ordered.insert(last + 1, store)
    return ordered
