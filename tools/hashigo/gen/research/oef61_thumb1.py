# SPDX-License-Identifier: Apache-2.0
"""oef61's square and its three forms of product on ARMv6-M, where a multiply gives only 32 bits.

Each routine puts its factors on the stack, multiplies them with the shared blocks of two words, and
then adds up each coefficient in r4 to r7 and reduces it once. The result is written last, so it may
be an operand. x^3 is 5. No sum is negative or reaches 2^127.
"""

from collections.abc import Callable, Sequence
from functools import partial

from hashigo.gen.oef_parameters import OEF61
from hashigo.gen.research.oef import contract
from hashigo.gen.research.oef_karatsuba import AOKI, LIM_HWANG
from hashigo.gen.thumb1 import products
from hashigo.gen.thumb1.listing import LOW, Listing, Slot, Thumb1Routine, both_entries

COEFFICIENTS = C0, C1, C2 = LOW[2:4], LOW[4:6], LOW[6:8]
SPARE = LOW[:2]
SUM, TERM = LOW[4:], LOW[:4]


class _Writer:
    """A Slot stands for the number whose lowest word it is: a factor of 2 words, or a sum of 4."""

    def __init__(self) -> None:
        self.out = Listing()
        self._result, _ = self.out.push("r0", "lr")
        self.out("mov r12, r2")

    def load(self, operand: str) -> list[Slot]:
        """Brings the coefficients of a, and later those of b, to their registers and the stack."""
        self.out.section(f"the factors from {operand}")
        self.out("mov r1, r12" * (operand == "b"))
        self.out.load("r1", LOW[2:])
        return self.keep(*COEFFICIENTS)

    def keep(self, *pairs: Sequence[str]) -> list[Slot]:
        return self.out.push(*(register for pair in pairs for register in pair))[::2]

    def copy(self, target: Sequence[str], source: Sequence[str]) -> None:
        self.out("; ".join(f"movs {to}, {of}" for to, of in zip(target, source, strict=True)))

    def times_five(self, number: Sequence[str], spare: Sequence[str]) -> None:
        self.copy(spare, number)
        for term in (number, number, spare):
            self.out.add(number, term)

    def product(self, *factors: Slot) -> Slot:
        """Of two factors, or the square of one."""
        self.out.section("a product of coefficients")
        place = self.out.reserve(4)[0]
        for register, slot in zip(LOW, (place, *factors), strict=False):
            self.out.point_at(register, slot)
        self.out.call_routine(products.product(2) if len(factors) == 2 else products.square(2))
        return place

    def _fetch(self, registers: Sequence[str], number: Slot) -> None:
        self.out.point_at(registers[0], number)
        self.out.load(registers[0], registers)

    def start(self, first: Slot, *more: Slot, less: Sequence[Slot] = ()) -> None:
        self.out.section("a sum of products")
        self._fetch(SUM, first)
        self.take(*more, less=less)

    def take(self, *more: Slot, less: Sequence[Slot] = ()) -> None:
        for numbers, step in ((more, self.out.add), (less, self.out.subtract)):
            for number in numbers:
                self._fetch(TERM, number)
                step(SUM, TERM)

    def keep_sum(self) -> Slot:
        return self.out.push(*SUM)[0]

    def finish(self, degree: int) -> None:
        """Stores the sum modulo p = 2^61 - 1, which is the sum of its parts of 61 bits."""
        out = self.out
        out.section(f"coefficient {degree}, modulo p")
        out("lsrs r0, r5, #29; lsls r2, r6, #3; orrs r0, r2")
        out("lsrs r1, r6, #29; lsls r2, r7, #3; orrs r1, r2")
        out("movs r3, #7; lsls r3, r3, #29; bics r5, r3; bics r1, r3")
        out("lsrs r7, r7, #26; adds r4, r0; adcs r5, r1")
        # Setting the top three bits takes off 2^61, so with one more it takes off p.
        out("lsrs r0, r5, #29; adds r0, r7; adds r0, #1; orrs r5, r3")
        out("movs r1, #0; adds r4, r0; adcs r5, r1")
        # If that is negative, taking off 1 and dropping the sign's three bits adds p.
        out("asrs r0, r5, #31; adds r4, r0; adcs r5, r0; bics r5, r3")
        out.fetch("r0", self._result)
        out(f"str r4, [r0, #{8 * degree}]; str r5, [r0, #{8 * degree + 4}]")


def _schoolbook(w: _Writer) -> None:
    """9 products. Those that wrap round take a factor that has been multiplied by 5."""
    a, b = w.load("a"), w.load("b")
    for coefficient in (C1, C2):
        w.times_five(coefficient, SPARE)
    wrapped = [*w.keep(C1, C2), *b]  # from degree -2 on
    for degree in range(3):
        depth = w.out.depth
        w.start(*(w.product(a[i], wrapped[2 + degree - i]) for i in range(3)))
        w.finish(degree)
        w.out.release(depth)


def _square(w: _Writer) -> None:
    """(a0^2 + 2 a1 5 a2, 2 a0 a1 + 5 a2^2, a1^2 + 2 a0 a2): 3 products and 3 squares."""
    a0, a1, a2 = w.load("a")
    w.out.add(C0, C0)
    w.out.add(C1, C1)
    w.times_five(C2, SPARE)
    twice_a0, twice_a1, five_a2 = w.keep(*COEFFICIENTS)
    columns = [(a0, twice_a1, five_a2), (a2, twice_a0, a1), (a1, twice_a0, a2)]
    for degree, (squared, *factors) in enumerate(columns):
        depth = w.out.depth
        square, product = w.product(squared), w.product(*factors)
        w.start(square)
        if degree == 1:
            w.times_five(SUM, TERM)
        w.take(product)
        w.finish(degree)
        w.out.release(depth)


def _karatsuba(w: _Writer, form: str) -> None:
    """6 products. The last is of sums of all three coefficients, or for Lim and Hwang of two."""

    def factors(operand: str) -> list[Slot]:
        singles = w.load(operand)
        if form == LIM_HWANG:
            w.copy(SPARE, C0)
        w.out.add(C0, C1)
        w.out.add(C1, C2)
        w.out.add(C2, SPARE if form == LIM_HWANG else C0)
        return [*singles, *w.keep(*COEFFICIENTS)]

    pairs = list(zip(factors("a"), factors("b"), strict=True))
    p0, p1, p2, p01, p12, last = (w.product(*pair) for pair in pairs)

    # In the paper's form two differences serve the middle term too, which saves one sum.
    shared = []
    w.start(p12, less=[p1])
    if form == AOKI:
        shared.append(w.keep_sum())
    w.take(less=[p2])
    w.times_five(SUM, TERM)
    w.take(p0)
    w.finish(0)

    w.start(p01, less=[p1])
    if form == AOKI:
        shared.append(w.keep_sum())
    w.take(less=[p0])
    w.take(p2)
    for _ in range(4):  # p2 is still in its registers.
        w.out.add(SUM, TERM)
    w.finish(1)

    if form == AOKI:
        w.start(last, less=shared)
    else:
        w.start(last, p1, less=[p0, p2])
    w.finish(2)


def _entries(op: str, suffix: str, write: Callable[[_Writer], None]) -> list[Thumb1Routine]:
    writer = _Writer()
    write(writer)
    writer.out.leave()
    return both_entries(f"hashigo_oef61_{op}{suffix}", contract(OEF61, op), writer.out)


def multiplicative() -> list[Thumb1Routine]:
    return [*_entries("mul", "", _schoolbook), *_entries("sqr", "", _square)]


def karatsuba() -> list[Thumb1Routine]:
    return [
        routine
        for form in (AOKI, LIM_HWANG)
        for routine in _entries("mul", f"_{form}", partial(_karatsuba, form=form))
    ]
