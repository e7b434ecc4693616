# SPDX-License-Identifier: Apache-2.0
"""The field of X25519. An element is any 256-bit number of its class modulo p = 2^255 - 19."""

from dataclasses import dataclass
from functools import partial

from hashigo.cores import Core
from hashigo.gen.assemble import Routine, with_bare_entries
from hashigo.gen.code import Code, Op, Operand, Shifted, Value
from hashigo.gen.constants import c_header, c_modulus
from hashigo.gen.contract import (
    FIELD,
    Contract,
    Input,
    Output,
    Pointer,
    Range,
    reads,
    writes,
)
from hashigo.gen.modular import selection
from hashigo.gen.products import LongMultiplier, Multiplier
from hashigo.gen.sums import Chain
from hashigo.gen.umaal import UmaalMultiplier

P = 2**255 - 19
N = 8
A24 = 121666  # (A + 2) / 4
TOP_BIT = 1 << 31

PRODUCT = Range(below="2**255 + 2**247")


def product_contract(operands: str) -> Contract:
    """Of the product "ab" or of the square "a"."""
    formula = "a * b" if operands == "ab" else "a * a"
    result = writes(Output("r", N, formula, "p", PRODUCT), may_be=operands)
    return Contract([FIELD, result, *(reads(name, N) for name in operands)], [P])


def _update_contract(**formulas: str) -> Contract:
    """For a routine that works in place on results of mul or sqr."""
    pointers = [
        Pointer(name, [Input(name, N, PRODUCT)], [Output(name, N, formula, "p")])
        for name, formula in formulas.items()
    ]
    return Contract(pointers, [P])


BUTTERFLY = _update_contract(a="a + b", b="a - b")
SUB_SCALE = _update_contract(a="a - b", b=f"b + {A24} * (a - b)")


def _by_shifts(code: Code, x: Value, factor: int) -> Value:
    """x times an odd factor, by its non-adjacent form."""
    if factor == 1:
        return x
    digit = 2 - factor % 4 if factor > 3 else 1
    shift = ((factor - digit) & (digit - factor)).bit_length() - 1
    above = Shifted(_by_shifts(code, x, factor - digit >> shift), "lsl", shift)
    return code.emit(Op.ADD if digit > 0 else Op.SUB, above, x, lazy=True)


@dataclass(frozen=True)
class _Scaled:
    """A word times a constant, as low + small + high 2^32. Only `low` may fill a word."""

    low: Value | Shifted
    high: Value | Shifted
    small: Value | int = 0


def _split_top(code: Code, top: Value, above: Value) -> tuple[Value, Value]:
    """From the words at 2^224 and 2^256: their bits below 255, and 19 times the others."""
    above = code.emit(Op.ADD, code.emit(Op.MOVE, Shifted(top, "lsr", 31)), Shifted(above, "lsl", 1))
    return code.emit(Op.AND_NOT, top, TOP_BIT), _by_shifts(code, above, 19)


def _fold_by_umaal(code: Code, base: list[Value], words: list[Value], factor: int) -> list[Value]:
    """base + factor words, as _fold() gives it, for one instruction a word."""
    code.section = "bits from 255 on, times 19"
    top, carry = _split_top(code, *code.mul_add_wide(words[-1], factor, base[-1]))
    code.section = "the other words"
    result = []
    for addend, word in zip(base[:-1], words, strict=False):
        low, carry = code.mul_add_wide(word, factor, addend, carry)
        result.append(low)
    return [*result, code.emit(Op.ADD, top, carry)]


def _fold(code: Code, base: list[Value], terms: list[_Scaled]) -> list[Value]:
    """base + terms, below 2^255 + 2^247. The top word goes first, so that one pass is enough."""
    code.section = "bits from 255 on, times 19"
    chain = Chain(code)
    top = chain.step(base[-1], terms[-1].low)
    top, incoming = _split_top(code, top, chain.last_step(terms[-1].high, 0))
    if terms[0].small:
        incoming = code.emit(Op.ADD, incoming, terms[0].small)

    # Each word takes two additions. The carry of the first joins the next word's addend.
    code.section = "the other words"
    words = []
    chain = Chain(code)
    for word, term, following in zip(base, terms[:-1], terms[1:], strict=False):
        partial_sum = chain.step(word, term.low)
        outgoing = chain.last_step(term.high, following.small)
        chain = Chain(code)
        words.append(chain.step(partial_sum, incoming))
        incoming = outgoing
    return [*words, chain.last_step(top, incoming)]


def reduce_by_bytes(code: Code, t: list[Value]) -> list[Value]:
    """2^256 is 38. A word is cut at bit 8, so that both of its products fit a word."""

    def times(x: Value) -> Value:
        """By shifts, since MUL finishes early on the cores that come here."""
        return code.emit(Op.MOVE, Shifted(_by_shifts(code, x, 19), "lsl", 1), lazy=True)

    terms = []
    for word in t[N:]:
        large = times(code.emit(Op.MOVE, Shifted(word, "lsr", 8), lazy=True))
        small = times(code.emit(Op.AND, word, 0xFF, lazy=True))
        terms.append(_Scaled(Shifted(large, "lsl", 8), Shifted(large, "lsr", 24), small))
    return _fold(code, t[:N], terms)


def _reduce_by_estimates(code: Code, t: list[Value]) -> list[Value]:
    """As reduce_by_bytes(), in one instruction less a word, where MUL is quick on whole words.

    MUL gives the low word of 38 x. And 38 (x >> 8) estimates bits 8 to 39 of that product, less
    than 64 too low. Bits 8 to 31, less the estimate, are therefore minus the high word times 2^24,
    plus that small error. Subtracting their top byte from the next word adds the high word to it.
    """

    def times_38(x: Value) -> Value:
        return code.emit(Op.MUL, x, 38, lazy=True)

    def estimate(word: Value) -> Value:
        return times_38(code.emit(Op.MOVE, Shifted(word, "lsr", 8), lazy=True))

    code.section = "bits from 255 on, times 19"
    chain, large = Chain(code), estimate(t[-1])
    top = chain.step(t[N - 1], Shifted(large, "lsl", 8))
    top, incoming = _split_top(code, top, chain.last_step(Shifted(large, "lsr", 24), 0))

    code.section = "the other words"
    result, chain = [], Chain(code)
    operation: Op = Op.ADD
    carried: Operand = incoming
    for addend, word in zip(t[: N - 1], t[N:], strict=False):
        low = code.emit(operation, times_38(word), carried)
        error = code.emit(Op.SUB, Shifted(low, "lsr", 8), estimate(word))
        operation, carried = Op.SUB, Shifted(error, "asr", 24)
        result.append(chain.step(addend, low))
    small = times_38(code.emit(Op.EXTRACT, t[-1], 0, 8))
    return [*result, chain.last_step(top, code.emit(Op.SUB, small, carried))]


def _scale_by_estimates(code: Code, base: list[Value], words: list[Value]) -> list[Value]:
    """base + A24 words, by the method of _reduce_by_estimates().

    A24 is 2^17 - 9406, so x - 9406 (x >> 17) estimates bits 17 to 48 of A24 x. It is at most 9406
    too high, which leaves the high word in the top 17 bits of the difference.
    """

    def estimate(word: Value) -> Value:
        excess = code.emit(Op.MUL, code.emit(Op.MOVE, Shifted(word, "lsr", 17)), 2**17 - A24)
        return code.emit(Op.SUB, word, excess)

    def high_word(estimated: Value, low: Value) -> Shifted:
        return Shifted(code.emit(Op.SUB, estimated, Shifted(low, "lsr", 17)), "lsr", 15)

    code.section = "bits from 255 on, times 19"
    chain, low = Chain(code), code.emit(Op.MUL, words[-1], A24)
    high = high_word(estimate(words[-1]), low)
    top = chain.step(base[-1], low)
    top, incoming = _split_top(code, top, chain.last_step(high, 0))

    code.section = "the other words"
    result, chain = [], Chain(code)
    carried: Operand = incoming
    for addend, word in zip(base[:-1], words, strict=False):
        low = code.emit(Op.ADD, code.emit(Op.MUL, word, A24), carried)
        estimated = estimate(word)
        if carried is incoming:  # It alone can reach 2^17, and so change the estimated bits.
            estimated = code.emit(Op.ADD, estimated, Shifted(incoming, "lsr", 17))
        carried = high_word(estimated, low)
        result.append(chain.step(addend, low))
    return [*result, chain.last_step(top, carried)]


def _scaled_by_halves(code: Code, words: list[Value]) -> list[_Scaled]:
    times = partial(_by_shifts, code, factor=A24 // 2)
    terms = []
    for word in words:
        upper = code.emit(Op.MOVE, Shifted(word, "lsr", 16), lazy=True)
        lower = code.emit(Op.AND_NOT, word, Shifted(upper, "lsl", 16), lazy=True)
        even, odd = times(lower), times(upper)
        low = code.emit(Op.ADD, even, Shifted(odd, "lsl", 16), lazy=True)
        high = code.emit(Op.ADD, odd, Shifted(even, "lsr", 16), lazy=True)
        terms.append(_Scaled(Shifted(low, "lsl", 1), Shifted(high, "lsr", 15)))
    return terms


def _scaled_by_words(code: Code, words: list[Value]) -> list[_Scaled]:
    factor = code.emit(Op.MOVE, A24 & 0xFF)
    for byte in (0xFF00, 0xFF0000):
        factor = code.emit(Op.OR, factor, A24 & byte)
    products = (code.mul_wide(factor, word) for word in words)
    return [_Scaled(low, high) for low, high in products]


def _sum(code: Code, a: Value, b: Value, subtract: bool) -> list[Value]:
    chain = Chain(code, subtract)
    words = chain.run(code.load_words(a, N), code.load_words(b, N))
    return _unwrapped(code, words, chain, subtract)


def _unwrapped(code: Code, words: list[Value], chain: Chain, subtract: bool) -> list[Value]:
    """38 makes up for a carry or a borrow. Between products, that cannot cause another."""
    clear = chain.mask_if_clear()
    wrapped = code.emit(Op.AND, clear if subtract else code.emit(Op.NOT, clear), 38)
    correction: list[Operand] = [wrapped, *[0] * (N - 1)]
    return Chain(code, subtract).run(words, correction)


def _butterfly_by_umaal(code: Code, a: Value, b: Value) -> None:
    """UMAAL leaves the flag to the difference, so one pass over the operands serves both."""
    x, y = code.load_words(a, N), code.load_words(b, N)
    highest = Chain(code)
    top = highest.step(*(code.load(each, 4 * (N - 1)) for each in (a, b)))
    top, carry = _split_top(code, top, highest.last_step(code.emit(Op.MOVE, 0), 0))
    total, difference, chain = [], [], Chain(code, subtract=True)
    for own, other in zip(x[:-1], y, strict=False):
        difference.append(chain.step(own, other))
        word, carry = code.mul_add_wide(other, 1, own, carry)
        total.append(word)
    total.append(code.emit(Op.ADD, top, carry))
    difference.append(chain.step(x[-1], y[-1]))
    code.store_words(a, total)
    code.store_words(b, _unwrapped(code, difference, chain, subtract=True))


def additive(has_umaal: bool = False) -> list[Routine]:
    def butterfly(code: Code, _shape: int) -> None:
        a, b, *_ = code.arguments
        if has_umaal:
            _butterfly_by_umaal(code, a, b)
            return
        code.store_words(a, _sum(code, a, b, subtract=False))
        code.store_words(b, _sum(code, a, b, subtract=True))

    return with_bare_entries(
        [Routine("hashigo_fp25519_butterfly", BUTTERFLY, butterfly), selection("fp25519", N)]
    )


def multiplicative(core: Core, multiplier: Multiplier) -> list[Routine]:
    has_umaal = isinstance(multiplier, UmaalMultiplier)

    def reduce(code: Code, t: list[Value]) -> list[Value]:
        if has_umaal:
            return _fold_by_umaal(code, t[:N], t[N:], 38)
        if core.takes_fixed_time("mul"):
            return _reduce_by_estimates(code, t)
        return reduce_by_bytes(code, t)

    def mul(code: Code, width: int) -> None:
        _, r, a, b = code.arguments
        code.store_words(r, reduce(code, multiplier.product(code, a, b, N, 2 * N, width)))

    def sqr(code: Code, width: int) -> None:
        _, r, a, _ = code.arguments
        code.store_words(r, reduce(code, multiplier.square(code, a, N, width)))

    def sub_scale(code: Code, _shape: int) -> None:
        a, b, *_ = code.arguments
        difference = _sum(code, a, b, subtract=True)
        code.store_words(a, difference)
        if has_umaal:
            code.store_words(b, _fold_by_umaal(code, code.load_words(b, N), difference, A24))
            return
        if core.takes_fixed_time("mul") and not isinstance(multiplier, LongMultiplier):
            code.store_words(b, _scale_by_estimates(code, code.load_words(b, N), difference))
            return
        if isinstance(multiplier, LongMultiplier):
            terms = _scaled_by_words(code, difference)
        else:
            terms = _scaled_by_halves(code, difference)
        code.store_words(b, _fold(code, code.load_words(b, N), terms))

    routines = [
        Routine(
            "hashigo_fp25519_sub_scale",
            SUB_SCALE,
            sub_scale,
        ),
        Routine(
            "hashigo_fp25519_mul",
            product_contract("ab"),
            mul,
            multiplier.widths,
        ),
        Routine(
            "hashigo_fp25519_sqr",
            product_contract("a"),
            sqr,
            multiplier.widths,
        ),
    ]
    return with_bare_entries(routines)


def header() -> str:
    """Inversion reads the modulus as limbs, so its words are left out."""
    return c_header(c_modulus("prime", "NULL", P, 0))
