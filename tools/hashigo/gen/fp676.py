# SPDX-License-Identifier: Apache-2.0
"""The parts of a 22-word field, for arch/fp676.c to put together. A block is B = 2^352."""

from hashigo.gen import karatsuba, modular
from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code
from hashigo.gen.constants import digits
from hashigo.gen.contract import (
    FIELD,
    REDUCED,
    Contract,
    Input,
    Output,
    Pointer,
    Range,
    reads,
    wide_product,
    writes,
)
from hashigo.gen.parameters import KSS18
from hashigo.gen.products import Multiplier
from hashigo.gen.sums import Term, total

N = 22
H = N // 2
P = modular.StoredModulus(*sorted({curve.p for curve in KSS18.values()}))


def reduction_table(p: int) -> list[int]:
    """What hashigo_fp676_reduce reads: K = 1/B mod p, -1/p mod B, and a bias."""
    base = 1 << 32 * H
    fold = pow(base, -1, p)
    bias = p << 32 * H - 7
    # The folded value lies within 3/2 of the bias, plus B K, and must stay below B p.
    if 3 * bias // 2 + base * fold >= base * p:
        raise ValueError("1/B is too near the modulus for one final subtraction")
    return digits(fold, N) + digits(-pow(p, -1, base), H) + digits(bias, 3 * H)


BLOCK = {"B": f"2**{32 * H}"}
PRODUCTS = Pointer("x", [Input("x0", N), Input("x1", N)])
FOLD = Contract(
    [
        writes(Output("v", 3 * H, "t + x0 + x1 * B + bias", "B**3")),
        reads("t", 3 * H),
        PRODUCTS,
        reads("bias", 3 * H, equals=f"k * 2**{32 * (H - 1)}"),
    ],
    where=BLOCK,
    for_some=[Input("k", N)],
)
# v + x0 + x1 B, over B, is a quotient q below 2p.
FINISH = Contract(
    [
        FIELD,
        writes(Output("r", N, "(v + x0 + x1 * B) % B**3 // B", "p", REDUCED)),
        reads("v", 3 * H, equals="(q * B + s - x0 - x1 * B) % B**3"),
        PRODUCTS,
    ],
    P.primes,
    where=BLOCK,
    for_some=[Input("q", N, Range(below="2 * p")), Input("s", H)],
)


def _fold(code: Code, block: int) -> None:
    v, t, x, bias = code.arguments
    terms = [
        Term(code.load_words(x, N)),
        Term(code.load_words(bias, N, H - 1), H - 1),  # its other words are zero
        Term(code.load_words(x, N, N), H),
    ]
    code.store_words(v, total(code, code.load_words(t, 3 * H), terms, block))


def _finish(code: Code, block: int) -> None:
    _, r, v, x = code.arguments
    code.section = "(v + m p) / B - p"
    terms = [
        Term(code.load_words(x, N)),
        Term(code.load_words(x, N, N), H),
        Term(P.words(code), H, subtract=True),
    ]
    excess = total(code, code.load_words(v, 3 * H), terms, block)[H:]
    code.store_words(r, P.add_if_negative(code, excess))


def additive() -> list[Routine]:
    return [
        *modular.routines("fp676", P),
        modular.plain_sum("hashigo_fp676_wide_add", 2 * N),
        modular.plain_sum("hashigo_fp676_wide_sub", 2 * N, subtract=True),
        *karatsuba.steps("fp676", H),
        Routine("hashigo_fp676_fold", FOLD, _fold, modular.BLOCKS),
        Routine("hashigo_fp676_finish", FINISH, _finish, modular.BLOCKS),
    ]


def multiplicative(multiplier: Multiplier) -> list[Routine]:
    def sqr(code: Code, width: int) -> None:
        r, a, _, _ = code.arguments
        code.store_words(r, multiplier.square(code, a, H, width))

    widths = multiplier.widths
    return [
        karatsuba.block_product("hashigo_fp676_block_mul", multiplier, H, N),
        karatsuba.block_product("hashigo_fp676_block_mul_low", multiplier, H, H),
        Routine("hashigo_fp676_block_sqr", wide_product(H, "a"), sqr, widths),
    ]
