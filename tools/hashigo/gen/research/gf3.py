# SPDX-License-Identifier: Apache-2.0
"""The default product of GF(3^97).

It takes three trits of a at a time, from a table of the 27 multiples of b. The table leaves out b's
top three trits, so that an entry fills just three words of each plane, and the running sum stays in
six registers.
"""

from functools import partial
from itertools import product

from hashigo.cores import Core
from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Op, Shifted, Value
from hashigo.gen.contract import Contract, Input, Output, Table, reads, writes
from hashigo.gen.research import trits
from hashigo.gen.research.gf3_linear import ELEMENT, MODULUS, reduced
from hashigo.gen.research.trits import Trits, add, join, masked, shifted, window

# The table, in words. It starts with a pointer for each digit, at lo + 8 hi.
ZERO = 50  # six zeros, in a gap among the pointers
ENTRIES = 57  # 13 times lo, hi and lo again: from its second third on, an entry is its negative
TOP = ENTRIES + 13 * 9  # for each top trit of b: a mask for a's address, and two offsets from it
TABLE_WORDS = TOP + 9

TABLED_TRITS = 94

# The digits whose highest trit is 1, lowest trit first.
POSITIVE_DIGITS = [(*low, 1) for n in range(3) for low in product((0, 1, -1), repeat=n)]


def digit_index(digit: tuple[int, ...], sign: int) -> int:
    return sum({0: 0, 1: 1, -1: 8}[sign * trit] << i for i, trit in enumerate(digit))


def lower_part(digit: tuple[int, ...]) -> tuple[tuple[int, ...], int] | None:
    """What lies below the highest trit, as a positive digit and a sign; None for zero."""
    for length in range(len(digit) - 1, 0, -1):
        if sign := digit[length - 1]:
            return tuple(sign * trit for trit in digit[:length]), sign
    return None


def _prepare(code: Code, _: int) -> None:
    table, b, *_rest = code.arguments
    whole = trits.load(code, b)
    low = [*whole[:2], Trits(*(code.emit(Op.AND_NOT, p, 0xC0000000, lazy=True) for p in whole[2]))]
    for i in range(3):
        code.section = f"word {i} of each multiple"
        multiples: dict[tuple[int, ...], Trits] = {}
        for number, digit in enumerate(POSITIVE_DIGITS):
            if lower := lower_part(digit):
                other = multiples[lower[0]]
                power = multiples[(*[0] * (len(digit) - 1), 1)]
                word = add(code, power, [(other if lower[1] > 0 else -other, 0)])
            else:
                word = join(code, window(low, 32 * i + 1 - len(digit)))
            multiples[digit] = word
            for third, plane in enumerate((word.lo, word.hi, word.lo)):
                code.store_words(table, [plane], ENTRIES + 9 * number + 3 * third + i)

    code.section = "pointers"
    for (number, digit), sign in product(enumerate(POSITIVE_DIGITS), (1, -1)):
        entry = code.emit(Op.ADD, table, 4 * (ENTRIES + 9 * number + 3 * (sign < 0)))
        code.store_words(table, [entry], digit_index(digit, sign))
    zero = code.emit(Op.ADD, table, 4 * ZERO)
    code.store_words(table, [zero])
    code.store_words(table, [code.emit(Op.MOVE, 0)] * 6, ZERO)

    code.section = "each top trit selects a's planes, the two swapped, or zeros"
    for k in range(3):
        at, bit = divmod(TABLED_TRITS + k, 32)
        signs = (
            plane if bit == 31 else code.emit(Op.MOVE, shifted(plane, 31 - bit))
            for plane in whole[at]
        )
        one, two = [code.emit(Op.MOVE, Shifted(plane, "asr", 31)) for plane in signs]
        mask = code.emit(Op.OR, one, two)
        start = code.emit(Op.AND_NOT, zero, mask)
        offsets = [code.emit(Op.SUB, start, shifted(swap, 4)) for swap in (two, one)]
        code.store_words(table, [mask, *offsets], TOP + 3 * k)


def _digits(code: Code, a: list[Trits]) -> list[tuple[Value, int]]:
    """For each three trits, a word and the place in it of the six bits lo + 8 hi."""
    mask = code.emit(Op.MOVE, 7)
    for left in (6, 12, 6):
        mask = code.emit(Op.OR, mask, shifted(mask, left))
    digits = []
    for start in range(0, 97, 30):
        lo, hi = join(code, window(a, start))
        swap = code.emit(Op.AND, code.emit(Op.XOR, hi, shifted(lo, -3)), mask)
        even_and_odd = code.emit(Op.XOR, lo, shifted(swap, 3)), code.emit(Op.XOR, hi, swap)
        digits += [(even_and_odd[i % 2], 6 * (i // 2)) for i in range(10)]
    return digits[:33]


def _collect(code: Code, core: Core, done: list[Trits], word: Trits, position: int) -> None:
    """Appends the word's lowest three trits to those that are done."""
    at = position % 32
    if at == 0:
        done.append(masked(code, word, 7))
    elif at >= 29:
        done[-1] = join(code, [(done[-1], 0), (word, at)])
        if at > 29:
            done.append(join(code, [(masked(code, word, 7), at - 32)]))
    elif "bfi" in core.isa.extras:
        planes = zip(done[-1], word, strict=True)
        done[-1] = Trits(*(code.emit(Op.INSERT, old, new, at, 3) for old, new in planes))
    else:
        done[-1] = join(code, [(done[-1], 0), (masked(code, word, 7), at)])


def _multiply(code: Code, ahead: int, core: Core) -> None:
    """The next entry's address is fetched before word `ahead` of this one is added."""
    r, a, table, _b = code.arguments
    code.section = "the digits of a"
    digits = _digits(code, trits.load(code, a))
    total = trits.load(code, code.emit(Op.LOOK_UP, table, *digits[0], 6), 3, 3)
    pointer = code.emit(Op.LOOK_UP, table, *digits[1], 6)
    done: list[Trits] = []
    for n in range(1, len(digits)):
        code.section = f"digit {n}"
        entry = trits.load(code, pointer, 3, 3)
        _collect(code, core, done, total[0], 3 * (n - 1))
        before, total = total, []
        for i, word in enumerate(entry):
            if i == ahead and n + 1 < len(digits):
                pointer = code.emit(Op.LOOK_UP, table, *digits[n + 1], 6)
            total.append(add(code, word, window(before, 32 * i + 3)))

    c = done + total
    for k in range(3):
        code.section = f"a times trit {TABLED_TRITS + k} of b"
        mask, *offsets = code.load_words(table, 3, TOP + 3 * k)
        start = code.emit(Op.AND, a, mask)
        planes = [code.load_words(code.emit(Op.ADD, start, offset), 4) for offset in offsets]
        term = list(map(Trits, *planes))
        for i in range(2, 7):
            position = 32 * i - TABLED_TRITS - k
            if position <= 96:
                pieces = window(term, position)
                c[i : i + 1] = [add(code, c[i], pieces) if i < len(c) else join(code, pieces)]
    trits.store(code, r, reduced(code, c))


def routines(core: Core) -> list[Routine]:
    table, b = Table("hashigo_gf3_prepare"), Input("b", 8, ELEMENT)
    prepare = Contract(
        [writes(Output("table", TABLE_WORDS, "b", form=table)), reads("b", 8, ELEMENT)], [3]
    )
    result = writes(Output("r", 8, "a * b", MODULUS, ELEMENT), may_be=["a"])
    operands = reads("a", 8, ELEMENT), reads("table", TABLE_WORDS, table, equals="b")
    multiply = Contract([result, *operands], [3], for_some=[b])
    return [
        Routine(table.builder, prepare, _prepare),
        Routine("hashigo_gf3_mul_prepared", multiply, partial(_multiply, core=core), range(3)),
    ]
