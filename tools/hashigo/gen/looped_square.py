# SPDX-License-Identifier: Apache-2.0
"""A Montgomery square for Thumb-2 that runs Karatsuba's three half squares as one loop.

On 16-bit halves, P-256's takes half the flash of a straight line, and a few percent more cycles.
Recipes have no loops, so the routine is three of them with a few named instructions between. They
share a table in the frame, with a row for each square. A row's operand waits in the row above it.
"""

from collections.abc import Callable
from functools import partial

from hashigo.cores import Core
from hashigo.gen import karatsuba, modular, sparse_reduction
from hashigo.gen.assemble import TextRoutine, framed, inline, with_wrapper
from hashigo.gen.bare import bare_contract, bare_name
from hashigo.gen.code import Code
from hashigo.gen.constants import words_in
from hashigo.gen.contract import Contract
from hashigo.gen.products import HalfwordMultiplier
from hashigo.gen.sums import Chain

ROWS = 3  # (a0 - a1)^2, a0^2 and a1^2


def _lay_out(n: int, code: Code, _shape: int) -> None:
    table, a, _, _ = code.arguments
    half, words = n // 2, code.load_words(a, n)
    code.section = "the distance between the halves"
    distance, _ = karatsuba.distance(code, code.array(words), half)
    for row, operand in enumerate((distance, words[:half], words[half:]), 1):
        code.store_words(table, operand, row * n)
    code.give_back(table)


def _square_row(n: int, code: Code, _shape: int) -> None:
    row, half = code.arguments[0], n // 2
    code.store_words(row, HalfwordMultiplier().square(code, code.skip(row, n), half, half))
    code.give_back(row)


def _join_and_reduce(p: int, code: Code, _shape: int) -> None:
    r, table, _, _ = code.arguments
    n = words_in(p)
    cross, low, high = (partial(code.load_words, table, n, row * n) for row in range(ROWS))
    code.section = "a0^2 - (a0 - a1)^2 + a1^2"
    chain = Chain(code, subtract=True)
    middle = [*chain.run(low(), cross()), chain.mask_if_clear()]
    middle = Chain(code).run(middle, [*high(), 0])
    # Loading a square again is cheaper than spilling it.
    outer = low() + high()
    t = outer[: n // 2] + karatsuba.add_middle(code, outer[n // 2 :], middle)
    code.store_words(r, sparse_reduction.reduce(code, p, t, may_multiply=True))


def _text(name: str, contract: Contract, core: Core) -> str:
    (p,) = contract.primes
    n = words_in(p)
    recipes: list[Callable[[Code, int], None]]
    recipes = [partial(_lay_out, n), partial(_square_row, n), partial(_join_and_reduce, p)]
    (lay_out, square_row, finish), table = inline(recipes, core)
    end = table + ROWS * 4 * n
    frame = end + 2 * n
    lines = [
        *("push {r0, lr}", f"sub sp, #{frame}", f"add r0, sp, #{table}"),
        *lay_out,
        "1:",
        *square_row,
        *(f"adds r0, #{4 * n}", f"add r1, sp, #{end}", "cmp r0, r1", "bne 1b"),
        *(f"ldr r0, [sp, #{frame}]", f"add r1, sp, #{table}"),
        *finish,
        *(f"add sp, #{frame + 4}", "pop {pc}"),
    ]
    return framed(name, contract, lines, f"{frame + 8} bytes of stack.").text()


def routines(name: str, p: int, core: Core) -> list[TextRoutine]:
    """For a sparse prime of an even number of words."""
    contract = modular.montgomery_product("a", p)
    entry = bare_name(name), bare_contract(contract)
    return with_wrapper(name, contract, TextRoutine(*entry, partial(_text, *entry, core)))
