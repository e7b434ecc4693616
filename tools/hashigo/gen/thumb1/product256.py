# SPDX-License-Identifier: Apache-2.0
"""The whole product in a field of 8 words, where cycles and stack count the most.

It is the level of Karatsuba's method that products.py describes, written into the field's own
routine. There the result's array can hold H, so the frame needs no more than the whole product:
it holds L and M, and the sum takes their place.
"""

from collections.abc import Callable, Sequence

from hashigo.gen.thumb1 import products
from hashigo.gen.thumb1.listing import HIGH, LOW, Listing, Place, Slot

N, HALF = 8, 4


def distance(out: Listing, pointer: str) -> None:
    """Leaves the distance between the halves of a number in r0 to r3, and its sign in r4."""
    out.load(pointer, LOW)
    out.subtract(LOW[:HALF], LOW[HALF:])
    out("sbcs r4, r4")
    for i, word in enumerate(LOW[:HALF]):
        out(f"eors {word}, r4")
        out.subtract([word], ["r4"], i > 0)


def _push_distance(out: Listing, address: Place) -> None:
    pointer = address if isinstance(address, str) else "r1"
    out.fetch(pointer, address)
    distance(out, pointer)
    out.push(*LOW[:HALF])


def three_products(is_square: bool) -> Listing:
    """The start of a bare entry, which has only LR above its frame."""
    out = Listing()
    out("movs r3, #0" * is_square)
    _, a, *_ = out.push("r0", "r1", "r2", "r3", "lr")
    multiply_halves(out, ["r1"] if is_square else ["r2", a], _push_distance)
    return out


def multiply_halves(
    out: Listing, addresses: Sequence[Place], push_distance: Callable[[Listing, Place], None]
) -> None:
    """`addresses` says where to find those of the operands, of which a square has one.

    The stack has the addresses of the result, a and b, and room for a mask that says whether to add
    M. For a square that mask must be zero already. The frame then grows by M and L.
    """
    is_square = len(addresses) == 1
    block = products.square(HALF) if is_square else products.product(HALF)
    result, a, b, sign = out.top_of_stack(4)
    operands = [("r1", a)] if is_square else [("r1", a), ("r2", b)]

    out.section("M, over the differences")
    if is_square:
        out.reserve(HALF)
    push_distance(out, addresses[0])
    if not is_square:
        out("mov r12, r4")
        push_distance(out, addresses[1])
        out(f"mov r0, r12; eors r0, r4; add r2, sp, #{4 * HALF}")
        out.put("r0", sign)
    out("mov r0, sp; mov r1, sp")
    out.call_routine(block)

    out.section("L")
    out.reserve(N)
    out("mov r0, sp")
    for register, address in operands:
        out.fetch(register, address)
    out.call_routine(block)

    out.section("H, which is the last use of the operands")
    out.fetch("r0", result)
    for register, address in operands:
        out.fetch(register, address)
        out(f"adds {register}, #{4 * HALF}")
    out.call_routine(block)


def combine(out: Listing) -> None:
    """Goes on from multiply_halves(). A quarter is summed in r4 to r7, and r0 moves over H."""
    *words, result, _, _, sign = out.top_of_stack(2 * N + 4)
    l0, l1, m0, m1 = (words[i : i + HALF] for i in range(0, 2 * N, HALF))
    quarter = LOW[HALF:]

    def add(terms: Sequence[Place], carry_in: bool = False) -> None:
        for i, (register, term) in enumerate(zip(quarter, terms, strict=True)):
            out.fetch("r1", term)
            out.add([register], ["r1"], carry_in or i > 0)

    def subtract(terms: Sequence[Slot], borrow: str) -> None:
        """Where the sign is all ones, it subtracts the complement and one more, and so adds."""
        out.restore_carry("r1", borrow)
        for register, term in zip(quarter, terms, strict=True):
            out.fetch("r1", term)
            out(f"eors r1, r3; sbcs {register}, r1")

    out.section("T = L1 + H0")
    out.fetch("r0", result)
    out.fetch("r3", sign)
    out.load("r0", quarter)
    add(l1)
    out.save_carry("r1", "lr")
    for register, place in zip(quarter, HIGH, strict=False):
        out.put(register, place)

    out.section("T + L0 -+ M0")
    add(l0)
    out.save_carry("r1", "r2")
    subtract(m0, "r3")
    out.save_carry("r1", "r12")
    out.point_at("r1", l1[0])
    out.store("r1", quarter)

    out.section("H1 + T -+ M1, where the carry of T cannot carry out of H1")
    out.load("r0", quarter)
    out.restore_carry("r1", "lr")
    out("movs r1, #0")
    out.add(quarter, ["r1"] * HALF, carry_in=True)
    out.restore_carry("r1", "r2")
    add(HIGH[:HALF], carry_in=True)
    out.save_carry("r1", "r2")
    subtract(m1, "r12")
    out.point_at("r1", m0[0])
    out.store("r1", quarter)

    out.section("H1 and the carries, of which two were saved less one")
    out(f"sbcs r2, r3; add r2, lr; adds r2, #2; movs r3, #0; subs r0, #{4 * HALF}")
    out.load("r0", quarter)
    out.add(quarter, ["r2", "r3", "r3", "r3"])
    out.store("r1", quarter)
