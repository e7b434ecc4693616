# SPDX-License-Identifier: Apache-2.0
"""The sums of gen/karatsuba_reduction.py, which explains them, as passes over memory."""

from collections.abc import Callable
from dataclasses import dataclass

from hashigo.gen.thumb1.listing import Listing
from hashigo.gen.thumb1.passes import carry_pass, sum_pass

Load = Callable[[str], None]  # sets that register


@dataclass(frozen=True)
class Operands:
    """How to load each address, and the borrow. y may be d, and the excess may be y or z.

    Loading y or the borrow must keep the carry.
    """

    d: Load
    z: Load
    low: Load
    difference: Load  # p0 - p1
    borrow: Load
    y: Load
    excess: Load


def find_excess(out: Listing, n: int, at: Operands) -> None:
    half = n // 2

    def point(to: Load, x: Load) -> None:
        to("r1")
        if x is to:
            out("movs r2, r1")
        else:
            x("r2")

    out.section("y = d - z - a0 + a1, less (p0 - p1) B if m0 < m1. Its top word is in r12")
    point(at.y, at.d)
    at.z("r0")
    sum_pass(out, "r1", "r2", "-", "r0", n)
    out("sbcs r3, r3; mov r12, r3")
    point(at.y, at.y)
    at.difference("r0")
    at.low("r3")
    sum_pass(out, "r1", "r2", "-", "r3", half)
    at.borrow("r3")
    sum_pass(out, "r1", "r2", "-", "r0", half, under="r3", carry_in=True)
    out("sbcs r3, r3; add r12, r3")
    point(at.y, at.y)
    at.low("r0")
    out(f"adds r0, #{4 * half}")
    sum_pass(out, "r1", "r2", "+", "r0", half)

    out.section("y0 - y1, where y1 is still owed that carry")
    out("sbcs r3, r3; adds r3, r3; movs r0, r2")
    point(at.y, at.y)
    sum_pass(out, "r1", "r2", "-", "r0", half, carry_in=True)
    out("movs r3, #0; mov r4, r12; sbcs r3, r4; str r3, [r1]; asrs r3, r3, #31")

    out.section("the high half of m p is z plus that")
    point(at.excess, at.z)
    at.y("r0")
    sum_pass(out, "r1", "r2", "+", "r0", half + 1)
    carry_pass(out, "r1", "r2", "r3", half - 1)
