# SPDX-License-Identifier: Apache-2.0
"""A 12-word field with three spare bits, and the steps of Fp[i] on it. B = 2^192 and R = B^2."""

from dataclasses import replace
from functools import partial

from hashigo.gen import (
    block_sums,
    bls12_reduction,
    karatsuba,
    karatsuba_reduction,
    modular,
    rows,
    umaal,
)
from hashigo.gen.assemble import Routine, TextRoutine
from hashigo.gen.code import Code, Op, Shifted, Value
from hashigo.gen.contract import (
    FIELD,
    REDUCED,
    Contract,
    Field,
    Input,
    Mask,
    Output,
    Pointer,
    Range,
    field_operation,
    reads,
    wide_product,
    writes,
)
from hashigo.gen.karatsuba_reduction import excess_terms, table_pointer
from hashigo.gen.parameters import BLS12_381_P
from hashigo.gen.products import HalfwordMultiplier, LongMultiplier, Multiplier
from hashigo.gen.split_product import SPLIT, SplitMultiplier
from hashigo.gen.sums import Chain
from hashigo.gen.umaal_reduction import UmaalModulus, montgomery_excess

N = 12
H = N // 2
P = modular.StoredModulus(BLS12_381_P)

# Where the table has 1/p mod R, and p0 - p1.
INVERSE, DIFFERENCE = N, 2 * N

reduction_table = karatsuba_reduction.table
WITH_TABLE = Field(reduction_table)
QUOTIENT = karatsuba_reduction.definitions(N)
DIVIDED = writes(Output("r", N, "low + high * R", "p", REDUCED, over="R"), may_be=["high"])
DIVIDE = Contract(
    [WITH_TABLE, DIVIDED, reads("low", N), reads("high", N, REDUCED)],
    P.primes,
    where={"R": QUOTIENT["R"]},
)


def _signed_reduction(limit: str) -> Contract:
    result = writes(Output("r", N, "a", "p", REDUCED), may_be=["a"])
    return Contract([FIELD, result, reads("a", N, Range(f"-{limit}", limit))], P.primes)


def _wide_pair(name: str) -> list[Input]:
    return [Input(f"{name}{i}", 2 * N) for i in range(2)]


def _wide_results(*formulas: str) -> list[Output]:
    return [Output(f"r{i}", 2 * N, each, f"2**{64 * N}") for i, each in enumerate(formulas)]


def _lift(p: modular.Modulus, code: Code, _block: int) -> None:
    _, r, a, _ = code.arguments
    code.store_words(r, p.add_if_negative(code, code.load_words(a, N)))


def _reduced(p: modular.Modulus, code: Code, x: list[Value]) -> list[Value]:
    """x mod p, for an x in [-2p, 2p)."""
    code.section = "add p or -p, towards zero"
    positive = code.emit(Op.NOT, Shifted(x[-1], "asr", 31))
    step = [code.emit(Op.XOR, word, positive, lazy=True) for word in p.words(code)]
    return p.add_if_negative(code, Chain(code, carry_in=positive).run(x, step))


def _reduce_signed(p: modular.Modulus, code: Code, _block: int) -> None:
    _, r, a, _ = code.arguments
    code.store_words(r, _reduced(p, code, code.load_words(a, N)))


def _triple_minus(p: modular.Modulus, code: Code, _block: int) -> None:
    """3a - 2b is 2 (a - b) + a, and lies in (-2p, 3p)."""
    _, r, a, b = code.arguments
    difference = Chain(code, subtract=True).run(code.load_words(a, N), code.load_words(b, N))
    x = Chain(code).run(Chain(code).run(difference, difference), code.load_words(a, N))
    code.section = "take away p unless that is negative"
    positive = code.emit(Op.NOT, Shifted(x[-1], "asr", 31))
    x = Chain(code, subtract=True).run(x, p.words(code, positive))
    code.store_words(r, _reduced(p, code, x))


def _cross(code: Code, block: int) -> None:
    _, r, v, _ = code.arguments
    first, second, real = (Chain(code, subtract=True) for _ in range(3))
    for start in range(0, 2 * N, block):
        low, high = code.load_words(r, block, start), code.load_words(v, block, start)
        rest = first.run(code.load_words(r, block, 2 * N + start), low)
        code.store_words(r, second.run(rest, high), 2 * N + start)
        code.store_words(r, real.run(low, high), start)


def _turn(code: Code, block: int) -> None:
    _, r, a, _ = code.arguments
    real, imaginary = Chain(code, subtract=True), Chain(code)
    for start in range(0, 2 * N, block):
        x, y = code.load_words(a, block, start), code.load_words(a, block, 2 * N + start)
        code.store_words(r, real.run(x, y), start)
        code.store_words(r, imaginary.run(x, y), 2 * N + start)


def additive(has_umaal: bool = False) -> list[Routine | TextRoutine]:
    p = UmaalModulus(BLS12_381_P) if has_umaal else P

    def plain_sum(name: str, words: int, subtract: bool = False) -> Routine | TextRoutine:
        plain = modular.plain_sum(name, words, subtract)
        return block_sums.plain_sum(name, plain.contract, words, subtract) if has_umaal else plain

    routines: list[Routine | TextRoutine] = [
        *modular.routines("fp381", p),
        plain_sum("hashigo_fp381_add_loose", N),
        plain_sum("hashigo_fp381_wide_add", 2 * N),
        plain_sum("hashigo_fp381_wide_sub", 2 * N, subtract=True),
        Routine("hashigo_fp381_lift", _signed_reduction("p"), partial(_lift, p)),
        Routine(
            "hashigo_fp381_reduce_signed", _signed_reduction("2 * p"), partial(_reduce_signed, p)
        ),
    ]
    tripled = replace(field_operation("3 * a - 2 * b", "ab", N, P.primes), conditions=3)
    routines.append(Routine("hashigo_fp381_triple_minus", tripled, partial(_triple_minus, p)))
    crossed = Pointer("r", _wide_pair("r"), _wide_results("r0 - v", "r1 - r0 - v"))
    turned = Pointer("r", writes=_wide_results("a0 - a1", "a0 + a1"), may_be=["a"])
    cross = "hashigo_fp381_wide_cross", Contract([FIELD, crossed, reads("v", 2 * N)])
    turn = "hashigo_fp381_wide_turn", Contract([FIELD, turned, Pointer("a", _wide_pair("a"))])
    if has_umaal:
        return [*routines, block_sums.cross(*cross, 2 * N), block_sums.turn(*turn, 2 * N)]
    return [*routines, Routine(*cross, _cross, (3, 4)), Routine(*turn, _turn, (4, 6))]


def _store_difference(code: Code, high: Value, excess: list[Value], p: Value) -> None:
    code.section = "high less that"
    chain = Chain(code, subtract=True)
    difference = chain.run(code.load_words(high, N), excess)
    negative = chain.mask_if_clear()
    masked = [code.emit(Op.AND, word, negative, lazy=True) for word in code.load_words(p, N)]
    code.store_words(code.arguments[1], Chain(code).run(difference, masked))


def _unrolled_product(multiplier: Multiplier, strips: tuple[int, ...]) -> Routine:
    def write(code: Code, strip: int) -> None:
        _, r, a, b = code.arguments
        code.store_words(r, SplitMultiplier(multiplier, strip).product(code, a, b, N, 2 * N, SPLIT))

    return Routine("hashigo_fp381_mul_wide", wide_product(N, "ab", [FIELD]), write, strips)


def _by_rows() -> Routine:
    def divide(code: Code, _width: int) -> None:
        _, _, low, high = code.arguments
        p = table_pointer(code)
        excess = rows.montgomery_excess(code, low, p, code.skip(p, INVERSE), N)
        _store_difference(code, high, excess, p)

    return Routine("hashigo_fp381_divide", DIVIDE, divide)


def _by_umaal(multiplier: Multiplier) -> list[Routine]:
    """A product and a reduction that are both unrolled: Karatsuba's method does not pay here."""

    def mul(code: Code, width: int) -> None:
        _, r, a, b = code.arguments
        code.store_words(r, multiplier.product(code, a, b, N, 2 * N, width))

    def divide(code: Code, width: int) -> None:
        _, _, low, high = code.arguments
        p, inverse = table_pointer(code), pow(BLS12_381_P, -1, 2**32)
        excess = montgomery_excess(code, code.load_words(low, N), p, inverse, width)
        _store_difference(code, high, excess, p)

    return [
        Routine("hashigo_fp381_mul_wide", wide_product(N, "ab", [FIELD]), mul, multiplier.widths),
        Routine("hashigo_fp381_divide", DIVIDE, divide, multiplier.widths),
    ]


def _by_blocks(multiplier: Multiplier) -> list[Routine]:
    """The parts from which arch/fp381.c makes hashigo_fp381_divide."""

    def quotient(code: Code, width: int) -> None:
        _, x, low, _ = code.arguments
        m = multiplier.product(code, low, code.skip(table_pointer(code), INVERSE), N, N, width)
        karatsuba_reduction.store_halves(code, x, m)

    def finish(code: Code, block: int) -> None:
        _, _, x, high = code.arguments
        p, low, borrow = table_pointer(code), code.load(x, 8 * N), code.load(x, 8 * N + 4)
        terms = excess_terms(code, N, p=p, x=x, low=low, borrow=borrow, block=block)
        _store_difference(code, high, Chain(code).run(*terms), p)

    halves = Pointer("x", writes=[Output("x0", H, "m0 - m1", "B"), Output("x1", H, "m1")])
    quotient_contract = Contract(
        [WITH_TABLE, halves, reads("low", N)],
        P.primes,
        Output("the result", 1, "m0 < m1", form=Mask()),
        QUOTIENT,
    )
    products: list[Input | Pointer] = [
        *karatsuba_reduction.products(N),
        reads("low", N),
        karatsuba_reduction.BORROW,
    ]
    finish_contract = Contract(
        [WITH_TABLE, DIVIDED, Pointer("x", products), reads("high", N, REDUCED)],
        P.primes,
        where=QUOTIENT,
        hints=karatsuba_reduction.HINTS,
    )
    return [
        karatsuba.block_product("hashigo_fp381_block_mul", multiplier, H, N),
        Routine("hashigo_fp381_quotient", quotient_contract, quotient, multiplier.widths),
        Routine("hashigo_fp381_finish", finish_contract, finish, (5, 7)),
    ]


def _by_halves(multiplier: Multiplier) -> list[Routine]:
    """The parts from which arch/fp381.c makes the product and the square, and the reduction.

    Unrolled, the product would be 7% quicker and take 5 kB more of a microcontroller's flash.
    """

    def sqr(code: Code, width: int) -> None:
        r, a, _, _ = code.arguments
        code.store_words(r, multiplier.square(code, a, H, width))

    def divide(code: Code, _shape: int) -> None:
        _, r, low, high = code.arguments
        words = bls12_reduction.high_half(code, low)
        code.section = "add high"
        code.store_words(r, _reduced(P, code, Chain(code).run(words, code.load_words(high, N))))

    return [
        *karatsuba.steps("fp381", H),
        karatsuba.block_product("hashigo_fp381_block_mul", multiplier, H, N),
        Routine("hashigo_fp381_block_sqr", wide_product(H, "a"), sqr, multiplier.widths),
        Routine("hashigo_fp381_divide", DIVIDE, divide),
    ]


def multiplicative(multiplier: Multiplier) -> list[Routine]:
    def sqr(code: Code, width: int) -> None:
        _, r, a, _ = code.arguments
        code.store_words(r, multiplier.square(code, a, N, width))

    if isinstance(multiplier, HalfwordMultiplier):
        return _by_halves(multiplier)
    if isinstance(multiplier, umaal.UmaalMultiplier):
        product = _by_umaal(multiplier)
    elif isinstance(multiplier, LongMultiplier):
        product = [_unrolled_product(rows.RowMultiplier(), (3, 4, 6)), _by_rows()]
    else:
        product = [_unrolled_product(multiplier, (H,)), *_by_blocks(multiplier)]
    contract = wide_product(N, "a", [FIELD])
    return [*product, Routine("hashigo_fp381_sqr_wide", contract, sqr, multiplier.widths)]
