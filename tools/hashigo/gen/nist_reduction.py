# SPDX-License-Identifier: Apache-2.0
"""Montgomery's reduction for the primes of P-224 and P-256, where it needs no multiplication."""

from hashigo.gen.code import Code, Op, Shifted, Value
from hashigo.gen.modular import SparseModulus
from hashigo.gen.sums import WORD_MAX, Chain


def p224(code: Code, t: list[Value]) -> list[Value]:
    """(t - m p) / 2^224 for p = 2^224 - 2^96 + 1, where m = t + m 2^96 mod 2^224."""
    code.section = "t + m 2^96, whose low half is m"
    chain = Chain(code)
    total = t[:3]
    for i in range(3, 14):
        total.append(chain.step(t[i], total[i - 3] if i < 10 else 0))

    code.section = "its high half less m"
    chain = Chain(code, subtract=True)
    difference = chain.run(total[7:], total[:7])
    return SparseModulus(2**224 - 2**96 + 1).add_if(code, difference, chain.mask_if_clear())


def p256(code: Code, t: list[Value]) -> list[Value]:
    """(t + m p) / 2^256, the high half of t + m (p + 1), whose low half is m.

    p + 1 is 2^256 - (2^32 - 1) 2^192 + 2^96. The quotient is below 2p, and is never p: a product
    of two elements is a multiple of p only if it is zero.
    """
    code.section = "m, and t + m 2^256 + (m 2^96 mod 2^256)"
    chain = Chain(code)
    total = t[:3]
    for i in range(3, 8):
        total.append(chain.step(t[i], total[i - 3]))
    m6, m7 = Chain(code).run(total[6:], total[:2])
    m = [*total[:6], m6, code.emit(Op.SUB, m7, total[0])]
    total += chain.run([*t[8:], code.emit(Op.MOVE, 0, lazy=True)], [*m, 0])

    code.section = "the rest, negated and over 2^192, with p + 1 to take away besides"
    zero = code.emit(Op.MOVE, 0, lazy=True)
    rest = Chain(code, subtract=True).run([zero, *m], [*m, 0])
    minus_p = [WORD_MAX, WORD_MAX, WORD_MAX, WORD_MAX - 1, 0, WORD_MAX]  # -(p + 1) / 2^96
    zero = code.emit(Op.MOVE, 0, lazy=True)
    rest[2:] = Chain(code, subtract=True).run([*rest[2:], zero, zero], [*m[5:], *minus_p])
    *excess, negative = Chain(code, subtract=True).run(total[6:], rest)[2:]

    code.section = "add p + 1 under the mask, or else 1"
    bit = Shifted(negative, "lsr", 31)
    return Chain(code).run(excess, [code.emit(Op.ADD, negative, 1), 0, 0, bit, 0, 0, bit, negative])
