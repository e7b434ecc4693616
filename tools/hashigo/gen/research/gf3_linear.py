# SPDX-License-Identifier: Apache-2.0
"""The linear maps of GF(3^97) = GF(3)[t] / (t^97 + t^12 + 2): sums, reduction and cubes."""

from dataclasses import replace
from functools import partial
from itertools import product

from hashigo.gen import contract
from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Op, Value
from hashigo.gen.contract import Contract, Output, field_operation, reads, writes
from hashigo.gen.research import trits
from hashigo.gen.research.trits import Trits, add, join, masked, minus, shifted, window

WIDE_STRIDE = 8  # words between the planes of an unreduced product

ELEMENT = contract.Trits(97, 4)
MODULUS = "x**97 + x**12 + 2"
SPREAD = "hashigo_gf3_spread"  # each byte with its bit i moved to bit 3i


def operation(formula: str, operands: str = "ab") -> Contract:
    return field_operation(formula, operands, 8, [3], modulo=MODULUS, form=ELEMENT)


def _sum(code: Code, _: int, subtract: bool) -> None:
    _f, r, a, b = code.arguments
    pairs = zip(trits.load(code, a), trits.load(code, b), strict=True)
    trits.store(code, r, [add(code, x, [(-y if subtract else y, 0)]) for x, y in pairs])


def reduced(code: Code, c: list[Trits]) -> list[Trits]:
    """With t^97 = 1 - t^12. What that pushes past t^96 again is taken off the high half first."""
    code.section = "reduction"
    high = [join(code, window(c, 97 + 32 * i)) for i in range(3)]
    high[0] = add(code, high[0], minus(window(high, 85)))
    low = [add(code, c[i], [(high[i], 0)]) for i in range(3)] + [c[3]]
    r = [add(code, word, minus(window(high, 32 * i - 12))) for i, word in enumerate(low)]
    return [*r[:3], masked(code, r[3], 1)]


def _reduce(code: Code, _: int) -> None:
    r, c, *_rest = code.arguments
    trits.store(code, r, reduced(code, trits.load(code, c, 7, WIDE_STRIDE)))


def _cube(code: Code, _: int) -> None:
    """12 is a multiple of 3, so each third of the exponents is reduced before it is spread."""
    _f, r, a, _b = code.arguments
    x = trits.load(code, a)
    code.section = "the coefficients of t^(3i + 2), t^(3i + 1) and t^3i"
    middle = join(code, window(x, 33))
    twos = add(code, middle, [(-middle, 4)])
    # Each overflow is a multiple of 1 - t^12 in the next third down.
    top = join(code, window(x, 65))
    spill = add(code, join(code, [(top, -24)]), [(top, -28)])
    ones = add(code, add(code, top, [(top, 4)]), [(top, 8)])
    ones = add(code, add(code, ones, [(-middle, -28)]), [(join(code, [(middle, -28)]), 4)])
    zeros = add(code, add(code, x[0], [(spill, 0)]), [(-spill, 4)])

    code.section = "spread a byte at a time"
    table = code.emit(Op.ADDRESS, SPREAD)
    for plane in range(2):
        words: dict[int, Value] = {}
        for byte, (residue, third) in product(range(4), enumerate((zeros, ones, twos))):
            spread = code.emit(Op.LOOK_UP, table, third[plane], 8 * byte, 8)
            start = 24 * byte + residue
            for i in sorted({start // 32, (start + 21) // 32}):
                part = shifted(spread, start - 32 * i)
                if i in words:
                    words[i] = code.emit(Op.OR, words[i], part)
                else:
                    words[i] = spread if part is spread else code.emit(Op.MOVE, part)
        code.store_words(r, [*words.values(), code.emit(Op.AND, x[1][plane], 1)], 4 * plane)


def routines() -> list[Routine]:
    spread = [sum((byte >> i & 1) << 3 * i for i in range(8)) for byte in range(256)]
    cube = replace(operation("a * a * a", "a"), tables={SPREAD: spread})
    result = writes(Output("r", 8, "c", MODULUS, ELEMENT))
    wide = reads("c", 2 * WIDE_STRIDE, contract.Trits(193, WIDE_STRIDE))
    return [
        Routine("hashigo_gf3_add", operation("a + b"), partial(_sum, subtract=False)),
        Routine("hashigo_gf3_sub", operation("a - b"), partial(_sum, subtract=True)),
        Routine("hashigo_gf3_cube", cube, _cube),
        Routine("hashigo_gf3_reduce", Contract([result, wide], [3]), _reduce),
    ]
