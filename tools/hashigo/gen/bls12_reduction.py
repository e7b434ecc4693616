# SPDX-License-Identifier: Apache-2.0
"""Montgomery's reduction for BLS12-381 in 16-bit products, from the polynomial that gives p.

The multiple 3p is ((((z + 2) z z - 2) z) z - 1) z + 1. In the radix X = 2^16, z is X + k X^3 for
one digit k. So Horner's rule multiplies the quotient m by 3p in six passes of one product a digit,
where the 24 digits of p would take 24. And 3p is 1 modulo X, so a digit of m costs no product.

Each digit of m depends on all the passes, so they advance together, a digit at a time. A pass that
subtracts m adds its complement R - 1 - m instead, which keeps every sum positive. The passes' first
carries make up for the 1, and one constant at the end for the R.
"""

from dataclasses import dataclass

from hashigo.gen.code import Code, Op, Operand, Shifted, Value
from hashigo.gen.parameters import BLS12_381_P as P
from hashigo.gen.parameters import BLS12_381_Z as Z

BITS = 16
DIGITS = 24  # of an element, and of m
Z_DIGITS = 4
K = Z >> 3 * BITS
R = 1 << BITS * DIGITS

# Each pass multiplies by z, and then adds this multiple of m. The first starts from m.
MULTIPLES = (2, 0, -2, 0, -1, 1)

# What the last pass adds beside its input. The z stands for the first carry of the fifth pass. The
# -1 makes the low half all ones where it would be zero, so that no digit of m causes a carry. The
# high half gets that 1 back, loses what the complements have added, and is centred by -2p.
OFFSET = (1 - 2 * Z**3 - Z - 2 * P) % R
CONSTANT = Z - 1 + OFFSET * R


@dataclass
class _Pass:
    """One step of Horner's rule, which holds two values between its digits."""

    code: Code
    pending: Operand | None = None  # the carry into the next digit, and that digit's product
    previous: Operand | None = None  # the digit that came in last

    def step(self, digit: Operand | None, *addends: Operand | None) -> Value | None:
        """Takes the operand's digit from one place below. The result's is the low half."""
        total = self._sum(digit, self.pending, *addends)
        product = self.previous and self.code.emit(Op.MUL, self.previous, K, lazy=True)
        carry = total and Shifted(total, "lsr", BITS)
        self.pending, self.previous = (self._sum(product, carry) if product else carry), digit
        return total

    def _sum(self, *operands: Operand | None) -> Value | None:
        terms = sorted(filter(None, operands), key=lambda each: not isinstance(each, Value))
        if not terms:
            return None
        total, *others = terms
        for term in others:
            total = self.code.emit(Op.ADD, total, term)
        return total if isinstance(total, Value) else self.code.emit(Op.MOVE, total)


def high_half(code: Code, low: Value) -> list[Value]:
    """The words of (low + 3 p m) / R - 2p, for the m below R that makes that a whole number."""
    *inner, last = (_Pass(code) for _ in MULTIPLES)
    inner[2].pending = -MULTIPLES[2]
    slots: list[tuple[Value, Value]] = []  # each digit of m and of its complement, in a low half
    upper: list[Value] = []

    def multiple_of_m(multiple: int, i: int) -> Value | Shifted | None:
        if multiple == 0 or not 0 <= i < DIGITS:
            return None
        digit = code.emit(Op.HALF_FROM_STACK, slots[i][multiple < 0], 0, lazy=True)
        return Shifted(digit, "lsl", 1) if abs(multiple) == 2 else digit

    for place in range(2 * DIGITS):
        code.section = f"digits {place // 6 * 6} to {place // 6 * 6 + 5}"
        digit = multiple_of_m(1, place - len(MULTIPLES))
        for index, each in enumerate(inner):
            i = place - len(inner) + index  # A pass is one place behind the next.
            is_active = 0 <= i < DIGITS + Z_DIGITS * (index + 1)
            total = each.step(digit, multiple_of_m(MULTIPLES[index], i)) if is_active else None
            digit = total and code.emit(Op.EXTRACT, total, 0, BITS)

        given = code.load(low, 2 * place, Op.LOAD_HALF) if place < DIGITS else None
        total = last.step(digit, given, (CONSTANT >> BITS * place) % 2**BITS)
        assert total
        if place < DIGITS:
            complement = code.emit(Op.TO_STACK, total)
            slots.append((code.emit(Op.TO_STACK, code.emit(Op.NOT, total)), complement))
        else:
            upper.append(total)
    pairs = zip(upper[::2], upper[1::2], strict=True)
    return [code.emit(Op.INSERT, even, odd, BITS, BITS, lazy=True) for even, odd in pairs]
