# SPDX-License-Identifier: Apache-2.0
"""Montgomery's reduction on two blocks B, with two of Karatsuba's three products for m p.

The low half of m p is known: it is the number that is reduced, low = a0 + a1 B. With
(m0 - m1)(p0 - p1) - m1 p1 + a1 - a0 = y0 + y1 B, the high half, or excess, is m1 p1 + y0 - y1.
"""

from hashigo.gen.code import Code, Op, Shifted, Value
from hashigo.gen.constants import digits, words_in
from hashigo.gen.contract import Input, Mask
from hashigo.gen.sums import Chain, Term, total

HINTS = ["m0 * (p % B) // B % B", "m * p // R % R"]  # y0, and the excess
BORROW = Input("borrow", 1, Mask(), equals="m0 < m1")


def table(p: int) -> list[int]:
    """p, then 1/p mod R, then p0 - p1, for p = p0 + p1 B."""
    n = words_in(p)
    high, low = divmod(p, 1 << 16 * n)
    if low < high:
        raise ValueError("the modulus's low half must be its larger one")
    return digits(p, n) + digits(pow(p, -1, 1 << 32 * n), n) + digits(low - high, n // 2)


def table_pointer(code: Code) -> Value:
    """From the field, which is a routine's first argument."""
    return code.load(code.load(code.arguments[0], 0), 4)


def definitions(n: int) -> dict[str, str]:
    """For the contracts of a field of n words, in which m is Montgomery's quotient."""
    radixes = {"B": f"2**{16 * n}", "R": f"2**{32 * n}"}
    return radixes | {"m": "low * pow(p, -1, R) % R", "m0": "m % B", "m1": "m // B"}


def products(n: int) -> list[Input]:
    return [
        Input("d", n, equals="(m0 - m1) % B * (p % B - p // B)"),
        Input("z", n, equals="m1 * (p // B)"),
    ]


def store_halves(code: Code, r: Value, m: list[Value]) -> None:
    """Stores m0 - m1 mod B and m1, which the products take, and returns the borrow."""
    half = len(m) // 2
    chain = Chain(code, subtract=True)
    code.store_words(r, chain.run(m[:half], m[half:]) + m[half:])
    code.give_back(chain.mask_if_clear())


def excess_terms(
    code: Code, n: int, *, p: Value, x: Value, low: Value, borrow: Value, block: int
) -> tuple[list[Value], list[Value]]:
    """z and y0 - y1, whose sum is the excess. p points at the table, and x at the two products."""
    half = n // 2
    d, z = code.load_words(x, n), code.load_words(x, n, n)
    zero = code.emit(Op.MOVE, 0, lazy=True)
    owed = [code.emit(Op.AND, w, borrow, lazy=True) for w in code.load_words(p, half, 2 * n)]
    taken = [Term([*code.load_words(low, half), *owed], subtract=True), Term(z, subtract=True)]
    y = total(code, [*d, zero], [Term(code.load_words(low, half, half)), *taken], block)
    code.section = "z + y0 - y1"
    rest = Chain(code, subtract=True).run([*y[:half], code.emit(Op.MOVE, 0, lazy=True)], y[half:])
    sign = code.emit(Op.MOVE, Shifted(rest[-1], "asr", 31))
    return code.load_words(x, n, n), [*rest, *[sign] * (half - 1)]
