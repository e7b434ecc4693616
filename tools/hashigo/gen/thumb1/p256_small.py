# SPDX-License-Identifier: Apache-2.0
"""P-256's product, square and difference for the small profile.

Only C calls them there, so each saves its own registers and has no bare entry beneath it. The
flash that this spares pays for a part of the square, which serves a third of an ECDH's products.
"""

from hashigo.gen.contract import field_operation
from hashigo.gen.modular import montgomery_product
from hashigo.gen.sparse_reduction import P256
from hashigo.gen.thumb1 import product256, reduction
from hashigo.gen.thumb1.listing import HIGH, LOW, Listing, Place, Thumb1Routine


def _three_products(is_square: bool, label: str, distance: Listing) -> Listing:
    """Above the frame that product256.py describes lie the caller's r8 to r11, r4 to r7 and LR."""

    def push_distance(out: Listing, address: Place) -> None:
        out.fetch("r2", address)
        out.call(label, distance)
        out.push(*LOW[: product256.HALF])

    out = Listing()
    out("mov r0, r11")
    out.push("r0", *LOW[4:], "lr")
    out("mov r5, r8; mov r6, r9; mov r7, r10")
    out("movs r4, #0" * is_square)
    _, _, b, *_ = out.push(*LOW[1:])
    product256.multiply_halves(out, ["r2"] if is_square else ["r2", b], push_distance)
    return out


def _finish(depth: int) -> Listing:
    out = Listing(depth)
    product256.combine(out)
    reduction.p256(out)
    out.release(4 * (len(LOW) + 1))
    out.pop(*LOW[:4])
    for register, saved in zip(HIGH, LOW[:4], strict=False):
        out.put(saved, register)
    out.pop(*LOW[4:], "pc")
    return out


def _difference() -> Listing:
    """The lowest three words wait on the stack, so it needs no high register but r12."""
    out, low, high = Listing(), ["r0", "r1", "r4"], ["r0", "r1", "r2", "r4", "r5"]
    out.push(*LOW[4:])
    out("mov r12, r1")

    out.section("a - b")
    out.load("r2", low)
    out.load("r3", LOW[5:])
    out.subtract(low, LOW[5:])
    out.push(*low)
    out.load("r2", high)
    for start in range(0, len(high), 2):
        words = high[start : start + 2]
        terms = LOW[6 : 6 + len(words)]
        out.load("r3", terms)
        out.subtract(words, terms, borrow_in=True)

    out.section("add p if that is negative")
    out("sbcs r7, r7; mov r3, r12")
    for i in range(len(low)):
        out.pop("r6")
        out.add(["r6"], ["r7"], carry_in=i > 0)
        out.store("r3", ["r6"])
    out("movs r6, #0")
    out.add(high[:3], ["r6"] * 3, carry_in=True)
    out("movs r6, #1; ands r6, r7")
    out.add(high[3:], ["r6", "r7"], carry_in=True)
    out.store("r3", high)
    out.pop(*LOW[4:])
    out("bx lr")
    return out


def routines(field: str) -> list[Thumb1Routine]:
    distance, apart = Listing(), f"{field}_distance"
    product256.distance(distance, "r2")
    distance("bx lr")
    mul, sqr = (_three_products(is_square, apart, distance) for is_square in (False, True))
    finish, last_step = _finish(mul.depth), f"{field}_finish_small_product"
    mul.continue_with(last_step, finish)
    mul.define(apart, distance)
    sqr.jump(last_step, finish)
    name, difference = f"hashigo_{field}_small", field_operation("a - b", "ab", 8, [P256])
    return [
        _difference().routine(f"{name}_sub", difference),
        mul.routine(f"{name}_mul", montgomery_product("ab", P256)),
        sqr.routine(f"{name}_sqr", montgomery_product("a", P256)),
    ]
