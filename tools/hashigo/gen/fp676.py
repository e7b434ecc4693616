# SPDX-License-Identifier: Apache-2.0
"""The parts of a 22-word field, for arch/fp676.c to put together. A block is B = 2^352."""

from hashigo.gen import karatsuba, karatsuba_reduction, modular
from hashigo.gen.assemble import Routine
from hashigo.gen.code import Code, Op, Shifted, Value
from hashigo.gen.contract import (
    REDUCED,
    Contract,
    Field,
    Input,
    Mask,
    Output,
    Pointer,
    Range,
    wide_product,
    writes,
)
from hashigo.gen.parameters import KSS18
from hashigo.gen.products import Multiplier
from hashigo.gen.sums import Chain, Term, total

N = 22
H = N // 2
P = modular.StoredModulus(*sorted({curve.p for curve in KSS18.values()}))

reduction_table = karatsuba_reduction.table

# Montgomery's quotient is m0 + m1 B, and its block products come in four parts.
QUOTIENT = Contract(
    [
        Pointer("r", writes=[Output("r0", H, "m0 - m1", "B"), Output("r1", H, "m1")]),
        Pointer("x", [Input(name, H) for name in ("m0", "x1", "x2", "x3")]),
    ],
    returns=Output("the result", 1, "m0 < m1", form=Mask()),
    where={"B": f"2**{32 * H}", "m1": "(x1 + x2 + x3) % B"},
)
# The high half lies in [-p, p), and each sign is a case of the proof.
HIGH = Input("high", N, Range("-p * negative", "p - p * negative"))
FINISH = Contract(
    [
        Field(reduction_table),
        writes(Output("r", N, "low + high * R", "p", REDUCED, over="R")),
        Pointer("x", [*karatsuba_reduction.products(N), karatsuba_reduction.BORROW]),
        Pointer("a", [Input("low", N), HIGH]),
    ],
    P.primes,
    where=karatsuba_reduction.definitions(N),
    for_some=[Input("negative", 1, Mask())],
    hints=karatsuba_reduction.HINTS,
)


def _quotient(code: Code, block: int) -> None:
    r, x, _, _ = code.arguments
    m0, first, *others = (code.load_words(x, H, i * H) for i in range(4))
    m1 = total(code, first, [Term(words) for words in others], block)
    karatsuba_reduction.store_halves(code, r, m0 + m1)


def _finish(code: Code, block: int) -> None:
    _, r, x, a = code.arguments
    p, borrow = karatsuba_reduction.table_pointer(code), code.load(x, 8 * N)
    z, rest = karatsuba_reduction.excess_terms(code, N, p=p, x=x, low=a, borrow=borrow, block=block)

    def modulus_if(mask: Value) -> list[Value]:
        return [code.emit(Op.AND, word, mask, lazy=True) for word in code.load_words(p, N)]

    code.section = "high, plus p if it is negative, less that"
    high = code.load_words(a, N, N)
    lift = modulus_if(code.emit(Op.MOVE, Shifted(code.load(a, 8 * N - 4), "asr", 31)))
    excess, lifted, less = Chain(code), Chain(code), Chain(code, subtract=True)
    difference = []
    for part in (slice(start, start + block) for start in range(0, N, block)):
        taken = excess.run(z[part], rest[part])
        difference += less.run(lifted.run(high[part], lift[part]), taken)
    code.section = "add p if that borrowed"
    code.store_words(r, Chain(code).run(difference, modulus_if(less.mask_if_clear())))


def additive() -> list[Routine]:
    return [
        *modular.routines("fp676", P),
        modular.plain_sum("hashigo_fp676_wide_add", 2 * N),
        modular.plain_sum("hashigo_fp676_wide_sub", 2 * N, subtract=True),
        *karatsuba.steps("fp676", H),
        Routine("hashigo_fp676_quotient", QUOTIENT, _quotient, modular.BLOCKS),
        Routine("hashigo_fp676_finish", FINISH, _finish, (4, 5, 6, 8)),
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
