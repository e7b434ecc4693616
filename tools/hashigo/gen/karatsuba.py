# SPDX-License-Identifier: Apache-2.0
"""One level of Karatsuba's method: a0 b1 + a1 b0 = a0 b0 + a1 b1 - (a0 - a1)(b0 - b1)."""

from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Op, Value
from hashigo.gen.contract import (
    Contract,
    Input,
    Mask,
    Output,
    Pointer,
    Range,
    reads,
    wide_product,
    writes,
)
from hashigo.gen.modular import BLOCKS
from hashigo.gen.products import Multiplier
from hashigo.gen.sums import Chain, Term, total


def distance(code: Code, a: Value, half: int) -> tuple[list[Value], Value]:
    """|a0 - a1| for the halves at a pointer, and a mask: whether a0 < a1."""
    chain = Chain(code, subtract=True)
    difference = chain.run(code.load_words(a, half), code.load_words(a, half, half))
    negative = chain.mask_if_clear()
    code.section = "negate under the mask"
    flipped = [code.emit(Op.XOR, word, negative, lazy=True) for word in difference]
    return Chain(code, subtract=True).run(flipped, [negative] * half), negative


def add_middle(code: Code, upper: list[Value], term: list[Value]) -> list[Value]:
    """Adds it to the upper three quarters of the outer products."""
    code.section = "add it in"
    return Chain(code).run(upper, [*term, *[0] * (len(upper) - len(term))])


def start_middle(code: Code, low: list[Value], cross: list[Value], alike: Value) -> list[Value]:
    """a0 b0 less the distances' product where the mask `alike` is true, and otherwise plus it."""
    flipped = [code.emit(Op.XOR, word, alike, lazy=True) for word in cross]
    return Chain(code, carry_in=alike).run([*low, alike], [*flipped, 0])


def join(code: Code, low: list[Value], middle: list[Value], high: list[Value]) -> list[Value]:
    """The whole product, from a middle term that still lacks the high product."""
    half = len(low) // 2
    code.section = "the middle term"
    middle = Chain(code).run(middle, [*high, 0])
    return low[:half] + add_middle(code, low[half:] + high, middle)


def steps(kind: str, half: int) -> list[Routine]:
    """What arch/karatsuba.h needs beside the block's product. A block B has `half` words."""
    n = 2 * half

    def stored_distance(code: Code, _block: int) -> None:
        r, a, _, _ = code.arguments
        words, negative = distance(code, a, half)
        code.store_words(r, words)
        code.give_back(negative)

    def combine(code: Code, block: int) -> None:
        r, m, negate, _ = code.arguments
        code.section = "the middle term"
        flipped = [code.emit(Op.XOR, word, negate, lazy=True) for word in code.load_words(m, n)]
        terms = [Term(code.load_words(r, n, n)), Term([*flipped, negate], carry_in=negate)]
        middle = total(
            code, [*code.load_words(r, n), code.emit(Op.MOVE, 0, lazy=True)], terms, block
        )
        code.store_words(r, add_middle(code, code.load_words(r, 3 * half, half), middle), half)

    distance_contract = Contract(
        [
            writes(Output("r", half, "abs(a0 - a1)")),
            Pointer("a", [Input("a0", half), Input("a1", half)]),
        ],
        returns=Output("the result", 1, "a0 < a1", form=Mask()),
    )
    combined = "z0 + (z0 + z2 + (-m if negate else m)) * B + z2 * B**2"
    combine_contract = Contract(
        [
            Pointer("r", [Input("z0", n), Input("z2", n)], [Output("r", 2 * n, combined, "B**4")]),
            reads("m", n, Range(below="min(B**2, z0 + z2 + 1) if negate else B**2")),
            Input("negate", 1, Mask()),
        ],
        where={"B": f"2**{32 * half}"},
    )
    return [
        Routine(f"hashigo_{kind}_distance", distance_contract, stored_distance),
        Routine(f"hashigo_{kind}_combine", combine_contract, combine, BLOCKS),
    ]


def block_product(name: str, multiplier: Multiplier, n: int, size: int) -> Routine:
    """The lowest `size` words of a product of n words by n."""

    def write(code: Code, width: int) -> None:
        r, a, b, _ = code.arguments
        code.store_words(r, multiplier.product(code, a, b, n, size, width))

    return Routine(name, wide_product(n, "ab", size=size), write, multiplier.widths)
