# SPDX-License-Identifier: Apache-2.0
"""The sums and products of oef14 in Wireless MMX, four coefficients to a register."""

from collections.abc import Callable
from functools import cache, partial

from hashigo.cores import Core
from hashigo.gen.assemble import TextRoutine, comment
from hashigo.gen.code import Value
from hashigo.gen.contract import (
    Contract,
    Output,
    Polynomial,
    reads,
    writes,
)
from hashigo.gen.oef_parameters import OEF14
from hashigo.gen.research import oef, wmmx

M, P, WORDS = OEF14.m, OEF14.p, OEF14.words

# 2^16 is 12 modulo p, and 48 / 2^16 is just below 12 / p.
SIXTEEN = 16  # a shift count, so in the lowest half only
CONSTANTS = (P, 2 * P, 12, 48, SIXTEEN)


class Vectors:
    """Elements are aligned to words only, so they come and go a word at a time."""

    def __init__(self, table: str) -> None:
        """`table` is the register that points at the constants."""
        self.code = wmmx.VectorCode()
        self.op = partial(self.code.emit, lazy=True)
        self.constant = {
            n: self.code.load(table, wmmx.DOUBLE + 8 * i) for i, n in enumerate(CONSTANTS)
        }

    def load(self, register: str) -> list[Value]:
        return [self.code.load(register, 4 * i) for i in range(WORDS)]

    def quads(self, register: str) -> list[Value]:
        w = self.load(register)
        return [*(self.op("wunpckilw", w[i], w[i + 1]) for i in range(0, WORDS - 1, 2)), w[-1]]

    def store(self, register: str, words: list[Value]) -> None:
        for i, word in enumerate(words):
            self.code.store(register, 4 * i, word)

    def high(self, x: Value) -> Value:
        return self.code.emit("wunpckihw", x, x)

    def less(self, x: Value, n: int) -> Value:
        """Takes n from each coefficient that is not below it."""
        return self.op("wminuh", x, self.op("wsubh", x, self.constant[n]))

    def doubled(self, x: Value) -> Value:
        return self.less(self.op("waddh", x, x), P)

    def reduce(self, low: Value, high: Value) -> Value:
        """Four sums of products, given as their low halves and their high halves."""
        emit, constant = self.code.emit, self.constant
        quotient = emit("wmulum", high, constant[48])
        folded = emit("wmulul", high, constant[12])
        excess = emit("wmulul", quotient, constant[P])
        total = emit("wsubh", emit("waddh", self.less(low, 2 * P), folded), excess)
        total = self.less(total, 2 * P)
        return emit("wminuh", total, emit("wsubh", total, constant[P]))


def _cellwise(op: str, v: Vectors) -> None:
    words = []
    for a, b in zip(v.load("r2"), v.load("r3"), strict=True):
        x = v.code.emit(op, a, b)
        other = v.code.emit("wsubh" if op == "waddh" else "waddh", x, v.constant[P])
        words.append(v.code.emit("wminuh", x, other))
    v.store("r1", words)


def _one_lane(square: bool, v: Vectors) -> None:
    """Each coefficient is four WMAC: of a reversed, and a window that slides over 2b and b."""
    a = v.quads("r2")
    b = a if square else v.quads("r3")
    reversed_a = [v.op("wshufh", quad, 0x1B) for quad in a]

    # Degrees -16 to 15. That of -i holds 2 b_(13 - i), and those below -13 meet only zeros of a.
    twice = [v.doubled(quad) for quad in b]
    below = [v.op("waligni", twice[max(i - 1, 0)], twice[i], 2) for i in range(4)]
    line = below + b

    @cache
    def window(degree: int) -> Value:
        """One step at a time, since Renode and Unicorn misread a WALIGNI of 4 bytes or more."""
        if degree % 4 == 0:
            return line[degree // 4 + 4]
        above = degree + 3 if degree + 3 < M else degree - 1  # past the end, anything will do
        return v.op("waligni", window(degree - 1), window(above), 2)

    # Degrees four apart share three windows.
    sums: dict[int, Value] = {}
    pairs: dict[int, Value] = {}
    words = {}
    for first in (0, 2):
        for k in [k for step in (0, 1) for k in range(first + step, M, 4)]:
            sums[k] = v.code.emit("wmacuz", reversed_a[3], window(k - 15))
            for i in (2, 1, 0):
                sums[k] = v.code.emit("wmacu", sums[k], reversed_a[i], window(k - 4 * i - 3))
            if k % 2:
                pairs[k - 1] = v.code.emit("wunpckilh", sums[k - 1], sums[k])
            if k % 4 == 3:
                low, high = (v.op(f"wunpcki{h}w", pairs[k - 3], pairs[k - 1]) for h in "lh")
                words[k // 2 - 1] = v.reduce(low, high)
                words[k // 2] = v.high(words[k // 2 - 1])
            if k == M - 1:
                spread = v.op("wunpckeluh", sums[k])
                words[k // 2] = v.reduce(spread, v.high(spread))
    v.store("r1", [words[i] for i in range(WORDS)])


def _two_lanes(v: Vectors) -> None:
    """One product in the low word of every register and another in the high word, by WMADD."""

    def both(first: str, second: str) -> list[Value]:
        return [
            v.op("wunpckilw", *pair) for pair in zip(v.load(first), v.load(second), strict=True)
        ]

    a = [v.op("wshufh", pair, 0xB1) for pair in both("r2", "r12")]
    b = both("r3", "lr")
    twice = [v.doubled(pair) for pair in b]
    sixteen = v.constant[SIXTEEN]

    @cache
    def window(degree: int) -> Value:
        """That degree and the next, in both lanes. Degree -i holds 2 b_(13 - i)."""
        if degree == -1:
            return v.op("wor", twice[-1], v.op("wsllw", b[0], sixteen))
        source, i = (b, degree) if degree >= 0 else (twice, degree + M)
        if i % 2 == 0:
            return source[i // 2]
        low = v.op("wsrlw", source[i // 2], sixteen)
        return v.op("wor", low, v.op("wsllw", source[i // 2 + 1], sixteen))

    # Degrees two apart share six windows.
    sums = {}
    words = {}
    for k in [*range(0, M, 2), *range(1, M, 2)]:
        products = [v.code.emit("wmaddu", a[i], window(k - 2 * i - 1)) for i in (6, 5)]
        for i in range(4, -1, -1):
            latest = v.code.emit("wmaddu", a[i], window(k - 2 * i - 1))
            products = [v.code.emit("waddw", *products), latest]
        sums[k] = v.code.emit("waddw", *products)
        if k % 2 or k == M - 1:
            odd = sums[k] if k % 2 else v.op("wxor", sums[k], sums[k])
            lanes = [v.op(f"wunpcki{h}h", sums[k & ~1], odd) for h in "lh"]
            low = v.reduce(v.op("wunpckilw", *lanes), v.op("wunpckihw", *lanes))
            words[k // 2] = low, v.high(low)
    for lane, register in enumerate(("r0", "r1")):
        v.store(register, [words[i][lane] for i in range(WORDS)])


def _text(core: Core, name: str, contract: Contract, write: Callable[[Vectors], None]) -> str:
    paired = write is _two_lanes
    table = "r4" if paired else "r0"
    vectors = Vectors(table)
    write(vectors)
    cycles, frame, body = wmmx.assemble(vectors.code, core)
    if frame:
        body = [f"sub\tsp, sp, #{frame}", *body, f"add\tsp, sp, #{frame}"]
    body = [f"adr\t{table}, 1b", *body]
    if paired:
        enter = ["str\tr4, [sp, #-8]!", "str\tlr, [sp, #4]", "ldr\tr12, [sp, #8]"]
        leave = ["ldr\tlr, [sp, #4]", "ldr\tr4, [sp], #8"]
        body = [*enter, "ldr\tlr, [sp, #12]", *body, *leave]
    lanes = [[n] * 4 if n != SIXTEEN else [n, 0, 0, 0] for n in CONSTANTS]
    head = [
        comment(contract, f"{cycles} modelled cycles in the coprocessor."),
        f'\t.section .text.{name}, "ax", %progbits',
        "\t.balign 8",
        "1:",
        *(f"\t.short\t{', '.join(map(str, each))}" for each in lanes),
        f"ROUTINE({name})",
    ]
    return "\n".join([*head, *(f"\t{each}" for each in [*body, "bx\tlr"]), f"END({name})", ""])


def pair_contract() -> Contract:
    """Two products at once. Without Wireless MMX, C provides the same routine."""
    form, modulo = Polynomial(M, OEF14.slot), f"x**{M} - {OEF14.omega}"
    products = {"r": "a * b", "s": "c * d"}
    results = [Output(name, WORDS, formula, modulo, form) for name, formula in products.items()]
    operands = [reads(name, WORDS, form) for name in "abcd"]
    return Contract([*(writes(result, may_be="abcd") for result in results), *operands], [P])


def routines(core: Core) -> list[TextRoutine]:
    def routine(op: str, contract: Contract, write: Callable[[Vectors], None]) -> TextRoutine:
        name = f"hashigo_oef14_{op}"
        return TextRoutine(name, contract, partial(_text, core, name, contract, write))

    single = {
        "add": partial(_cellwise, "waddh"),
        "sub": partial(_cellwise, "wsubh"),
        "mul": partial(_one_lane, False),
        "sqr": partial(_one_lane, True),
    }
    return [
        *(routine(f"wmmx_{op}", oef.contract(OEF14, op), write) for op, write in single.items()),
        routine("mul_pair", pair_contract(), _two_lanes),
    ]
