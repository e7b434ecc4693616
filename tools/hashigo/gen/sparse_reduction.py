# SPDX-License-Identifier: Apache-2.0
"""Montgomery's reduction for a prime that is a short sum of signed powers of two.

That covers Solinas primes such as NIST's, pseudo-Mersenne primes such as secp256k1's, and Mersenne
primes. A multiple of such a prime is a few shifts and additions, so no product is needed.
"""

from hashigo.gen.code import WORD_MAX, Code, Op, Operand, Shifted, Value
from hashigo.gen.constants import words_in
from hashigo.gen.modular import SparseModulus
from hashigo.gen.sums import Chain

# A power costs up to four instructions for each word. With more, two products are cheaper.
MAX_POWERS = 16

P224 = 2**224 - 2**96 + 1
P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1


def signed_powers(n: int) -> dict[int, int]:
    """The non-adjacent form of n, its shortest signed sum: from each exponent to 1 or -1."""
    powers = {}
    for exponent in range(n.bit_length() + 1):
        if n % 2:
            powers[exponent] = 2 - n % 4
            n -= powers[exponent]
        n //= 2
    return powers


def is_sparse(p: int) -> bool:
    return len(signed_powers(p)) <= MAX_POWERS


def reduce(code: Code, p: int, t: list[Value], may_multiply: bool) -> list[Value]:
    """t / R mod p, for a product t of two elements. `may_multiply` allows a 32-bit MUL."""
    tuned = {P224: _p224, P256: _p256}.get(p)
    return tuned(code, t) if tuned else _by_columns(code, p, t, may_multiply)


class _Column:
    """A sum of words at one position. Its high word is the signed carry into the next column."""

    def __init__(self, code: Code, first: Value) -> None:
        self._code = code
        self.low = first
        self.high: Value | None = None  # None while it is known to be zero

    def add(self, word: Operand, subtract: bool = False, above: Operand = 0) -> None:
        chain = Chain(self._code, subtract)
        self.low = chain.step(self.low, word)
        if self.high is None and subtract:
            self.high = chain.mask_if_clear()
        else:
            self.high = chain.last_step(self.high or self._code.emit(Op.MOVE, 0), above)


def _times_constant(code: Code, x: Value, constant: int, may_multiply: bool) -> Value:
    """The low word of the product, for an odd constant."""
    powers = {e: sign for e, sign in signed_powers(constant).items() if e < 32}
    if may_multiply and len(powers) > 2:
        return code.emit(Op.MUL, x, constant)
    result = x if powers.pop(0) > 0 else code.emit(Op.SUB, 0, x)
    for exponent, sign in powers.items():
        result = code.emit(Op.ADD if sign > 0 else Op.SUB, result, Shifted(x, "lsl", exponent))
    return result


def _shifted_word(code: Code, m: list[Value], exponent: int, position: int) -> Operand | None:
    """The word at that position of m 2^exponent, or None if it is zero."""
    index, shift = position - exponent // 32, exponent % 32
    parts: list[Operand] = []
    if 0 <= index < len(m):
        parts.append(Shifted(m[index], "lsl", shift) if shift else m[index])
    if shift and 0 < index <= len(m):
        parts.append(Shifted(m[index - 1], "lsr", 32 - shift))
    if len(parts) == 2:
        return code.emit(Op.OR, code.emit(Op.MOVE, parts[0], lazy=True), parts[1], lazy=True)
    return parts[0] if parts else None


def _by_columns(code: Code, p: int, t: list[Value], may_multiply: bool) -> list[Value]:
    """Sums t + m p - p R by columns, and chooses each word of m so that a low column is zero.

    The high half then lies in [-p, p), and the last carry is the mask for adding p.
    """
    n = words_in(p)
    # Subtractions go first, because a borrow starts the high word in one instruction.
    powers = sorted(signed_powers(p).items(), key=lambda power: power[1])
    minus_inverse = -pow(p, -1, 2**32) % 2**32
    m: list[Value] = []
    high_half = []
    carry: Value | None = None

    for position, word in enumerate(t):
        code.section = "m, a word at a time" if position < n else "the high half of t + m p, less p"
        column = _Column(code, word)
        for exponent, sign in powers:
            if (term := _shifted_word(code, m, exponent, position)) is not None:
                column.add(term, subtract=sign < 0)
        if digit := sum(sign << e % 32 for e, sign in powers if e // 32 == position - n):
            column.add(abs(digit), subtract=digit > 0)
        if carry:
            column.add(carry, above=Shifted(carry, "asr", 31))

        if position >= n:
            high_half.append(column.low)
        elif minus_inverse == 1:
            m.append(column.low)  # p ends in -1, so this word of m cancels it without a borrow.
        else:
            m.append(_times_constant(code, column.low, minus_inverse, may_multiply))
            for exponent, sign in powers:
                if exponent < 32:
                    column.add(Shifted(m[-1], "lsl", exponent) if exponent else m[-1], sign < 0)
        carry = column.high

    assert carry
    if max(powers)[0] == 32 * n:
        carry = code.emit(Op.SUB, carry, 1)  # That power of -p lies above every column.
    return SparseModulus(p).add_if(code, high_half, carry)


def _p224(code: Code, t: list[Value]) -> list[Value]:
    """(t - m p) / 2^224 for p = 2^224 - 2^96 + 1, where m = t + m 2^96 mod 2^224."""
    code.section = "t + m 2^96, whose low half is m"
    chain = Chain(code)
    total = t[:3]
    for i in range(3, 14):
        total.append(chain.step(t[i], total[i - 3] if i < 10 else 0))

    code.section = "its high half less m"
    chain = Chain(code, subtract=True)
    difference = chain.run(total[7:], total[:7])
    return SparseModulus(P224).add_if(code, difference, chain.mask_if_clear())


def _p256(code: Code, t: list[Value]) -> list[Value]:
    """(t + m p) / 2^256, the high half of t + m (p + 1), whose low half is m.

    p + 1 is 2^256 - 2^224 + 2^192 + 2^96, and each power has a chain of carries. What the low half
    of t adds to the quotient is at most p, so it needs no ninth word, and the high half joins last.
    The quotient is below 2p, and is never p: a product of two elements is a multiple of p only if
    it is zero.
    """
    code.section = "m"
    by_96, by_192, by_224 = Chain(code), Chain(code), Chain(code, subtract=True)
    m = t[:3]
    for i in range(3, 8):
        m.append(by_96.step(t[i], m[i - 3]))
    m[6:] = by_192.run(m[6:], m[:2])
    m[7] = by_224.step(m[7], m[0])

    code.section = "the high half of m (p + 1), plus 2^256 - (p + 1)"
    total = by_224.run(m, [*m[1:], 0])
    total = by_192.run(total, [*m[2:], 0, 0])
    total = by_96.run(total, [*m[5:], WORD_MAX, WORD_MAX, WORD_MAX, WORD_MAX - 1, 0])

    code.section = "the high half of t"
    chain = Chain(code)
    excess = chain.run(total, t[8:])
    negative = chain.mask_if_clear()

    code.section = "add p + 1 under the mask, or else 1"
    bit = Shifted(negative, "lsr", 31)
    return Chain(code).run(excess, [code.emit(Op.ADD, negative, 1), 0, 0, bit, 0, 0, bit, negative])
