# SPDX-License-Identifier: Apache-2.0
"""Runs the generator's code on integers. This defines what each operation means."""

from collections.abc import Callable, Mapping, Sequence

from hashigo.gen.code import WORD_MAX, Code, Half, Op, Operand, Shifted, Step, Value

# These are exact. The result is their low word, and a second output is what lies above it.
ARITHMETIC: dict[Op, Callable[..., int]] = {
    Op.MOVE: lambda x: x,
    Op.NOT: lambda x: ~x,
    Op.AND: lambda x, y: x & y,
    Op.OR: lambda x, y: x | y,
    Op.XOR: lambda x, y: x ^ y,
    Op.AND_NOT: lambda x, y: x & ~y,
    Op.EXTRACT: lambda x, at, count: x >> at & 2**count - 1,
    Op.INSERT: lambda x, y, at, count: x ^ ((x >> at ^ y) & 2**count - 1) << at,
    Op.ADD: lambda x, y, carry=0: x + y + carry,
    Op.SUB: lambda x, y, borrow=0: x - y - borrow,
    Op.HALVE: lambda x, above: x >> 1 | above << 31 | (x & 1) << 32,
    Op.BORROW_MASK: lambda borrow: -borrow,
    Op.NO_CARRY_MASK: lambda carry: carry - 1,
    Op.MUL: lambda x, y, addend=0: x * y + addend,
    Op.MUL_WIDE: lambda x, y: x * y,
    Op.MUL_ADD_WIDE: lambda c, d, x, y: c + d + x * y,
    Op.ADDRESS: lambda address: address,
    Op.TO_STACK: lambda x: x,
    Op.FROM_STACK: lambda x: x,
    Op.HALF_FROM_STACK: lambda x, high: x >> 16 * high & 0xFFFF,
}


def _signed(x: int, bits: int) -> int:
    return (x + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def execute(
    code: Code, arguments: Sequence[int], memory: dict[int, int], symbols: Mapping[str, int]
) -> list[int]:
    """Returns the words that the routine returns, and updates the memory.

    The memory maps the address of each word to its value. A load from any other address is a
    KeyError.
    """
    values: dict[Value, int] = dict(zip(code.arguments, arguments, strict=False))
    stored: dict[int, int] = {}
    returned: list[int] = []

    def read(operand: Operand) -> int:
        match operand:
            case Value():
                return values[operand]
            case Shifted(value, "lsl", by):
                return values[value] << by & WORD_MAX
            case Shifted(value, "lsr", by):
                return values[value] >> by
            case Shifted(value, "ror", by):
                return values[value] * (2**32 + 1) >> by & WORD_MAX
            case Shifted(value, _, by):
                return _signed(values[value], 32) >> by & WORD_MAX
            case Half(value, high):
                return _signed(values[value] >> 16 * high, 16)
            case str():
                return symbols[operand]
        return operand & WORD_MAX

    def compute(step: Step, operands: list[int]) -> int:
        if step.op is Op.LOOK_UP:
            table, *bit_field = operands
            return memory[table + 4 * ARITHMETIC[Op.EXTRACT](*bit_field)]
        if step.op is Op.LOAD:
            return memory[operands[0] + step.offset]
        if step.op is Op.LOAD_HALF:
            address = operands[0] + step.offset
            return memory[address & ~2] >> 8 * (address & 2) & 0xFFFF
        return ARITHMETIC[step.op](*operands)

    for step in code.steps():
        operands = list(map(read, step.operands))
        if step.op is Op.STORE:
            stored[operands[1] + step.offset] = operands[0]
        elif step.op is Op.RETURN:
            returned = operands
        else:
            above, low = divmod(compute(step, operands), 2**32)
            values.update(zip(step.outputs, (low, abs(above)), strict=False))  # -1 is a borrow
    memory.update(stored)
    return returned
