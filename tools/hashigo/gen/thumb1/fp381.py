# SPDX-License-Identifier: Apache-2.0
"""BLS12-381's field in Thumb-1. gen/fp381.py has the contracts, with B = 2^192 and R = B^2."""

from dataclasses import replace
from functools import partial

from hashigo.gen import fp381
from hashigo.gen.bare import bare_contract, bare_name
from hashigo.gen.contract import FIELD, wide_product
from hashigo.gen.fp381 import DIFFERENCE, INVERSE, H, N
from hashigo.gen.karatsuba_reduction import HINTS
from hashigo.gen.thumb1 import low_products, wide_fields
from hashigo.gen.thumb1.karatsuba_reduction import Operands, find_excess
from hashigo.gen.thumb1.listing import Listing, Thumb1Routine, wrapper
from hashigo.gen.thumb1.passes import copy_pass, rewind, sum_pass
from hashigo.gen.thumb1.products import product, square
from hashigo.gen.thumb1.wide_fields import MODULUS, add_modulus_if_borrow, add_modulus_if_negative

WIDE = 2 * N


def _lift(out: Listing) -> None:
    out(MODULUS)
    add_modulus_if_negative(out, N)


def _reduce_signed(out: Listing) -> None:
    out(MODULUS)
    out.section("add p or -p, towards zero")
    out(f"ldr r3, [r2, #{4 * (N - 1)}]; mvns r3, r3; asrs r3, r3, #31; lsrs r4, r3, #1")
    sum_pass(out, "r1", "r2", "+", "r0", N, flipped_by="r3", carry_in=True)
    rewind(out, "r0", N)
    rewind(out, "r1", N, copy="r2")
    add_modulus_if_negative(out, N)


def _cross(out: Listing) -> None:
    out.section("r1 - r0")
    out(f"movs r0, r1; adds r0, #{4 * WIDE}; movs r3, r0")
    sum_pass(out, "r0", "r3", "-", "r1", WIDE)
    out.section("that less v")
    out("movs r3, r1")
    sum_pass(out, "r1", "r3", "-", "r2", WIDE)
    out.section("r0 - v")
    rewind(out, "r2", WIDE)
    rewind(out, "r1", 2 * WIDE, copy="r3")
    sum_pass(out, "r1", "r3", "-", "r2", WIDE)


def _turn(out: Listing) -> None:
    out.section("a0 - a1 waits on the stack, since r may be a")
    depth = out.depth
    out.reserve(WIDE)
    out(f"mov r0, sp; movs r3, r2; adds r3, #{4 * WIDE}")
    sum_pass(out, "r0", "r2", "-", "r3", WIDE)
    out.section("a0 + a1")
    out(f"movs r0, r1; adds r0, #{4 * WIDE}; movs r3, r2")
    rewind(out, "r2", WIDE)
    sum_pass(out, "r0", "r2", "+", "r3", WIDE)
    out("mov r0, sp")
    copy_pass(out, "r1", "r0", WIDE)
    out.release(depth)


def additive() -> list[Thumb1Routine]:
    recipes = {
        "hashigo_fp381_add_loose": wide_fields.plain_sum("+", N),
        "hashigo_fp381_lift": _lift,
        "hashigo_fp381_reduce_signed": _reduce_signed,
        "hashigo_fp381_wide_cross": _cross,
        "hashigo_fp381_wide_turn": _turn,
    }
    return wide_fields.written_by(wide_fields.sums("fp381", N) | recipes, fp381.additive())


def _divide() -> Listing:
    """The method of arch/fp381.c, which explains it, with low = a0 + a1 B."""
    out = Listing()
    out("ldr r3, [r3]; ldr r3, [r3, #4]")
    result, low, high, table, _ = out.push("r0", "r1", "r2", "r3", "lr")
    m, z = out.reserve(N), out.reserve(N)

    def point_into_table(register: str, word: int) -> None:
        out.fetch(register, table)
        out(f"adds {register}, #{4 * word}")

    out.section("m = low / p mod R")
    out.point_at("r0", m[0])
    out(f"movs r2, r3; adds r2, #{4 * INVERSE}")
    out.call_routine(low_products.low_product(N))

    out.section("z = m1 p1")
    out.point_at("r0", z[0])
    out.point_at("r1", m[H])
    point_into_table("r2", H)
    out.call_routine(product(H))

    out.section("d = (m0 - m1 mod B)(p0 - p1), in the place of m")
    difference = out.reserve(H)
    out("mov r1, sp")
    out.point_at("r2", m[0])
    out.point_at("r0", m[H])
    sum_pass(out, "r1", "r2", "-", "r0", H)
    out("sbcs r3, r3")
    (borrow,) = out.push("r3")
    d = m
    out.point_at("r0", d[0])
    out.point_at("r1", difference[0])
    point_into_table("r2", DIFFERENCE)
    out.call_routine(product(H))

    at_d, at_z = (partial(out.point_at, slot=slots[0]) for slots in (d, z))
    operands = Operands(
        d=at_d,
        z=at_z,
        low=partial(out.fetch, place=low),
        difference=partial(point_into_table, word=DIFFERENCE),
        borrow=partial(out.fetch, place=borrow),
        y=at_d,
        excess=at_z,
    )
    find_excess(out, N, operands)

    out.section("high less that")
    out.fetch("r1", result)
    out.fetch("r2", high)
    out.point_at("r3", z[0])
    out.fetch("r0", table)
    sum_pass(out, "r1", "r2", "-", "r3", N)
    add_modulus_if_borrow(out, N)
    out.leave()
    return out


def multiplicative() -> list[Thumb1Routine]:
    name = "hashigo_fp381_divide"
    contract = replace(fp381.DIVIDE, where=fp381.QUOTIENT, hints=HINTS)
    divide = _divide().routine(bare_name(name), bare_contract(contract, reads_field=True))
    return [
        wrapper("hashigo_fp381_mul_wide", wide_product(N, "ab", [FIELD]), product(N)),
        wrapper("hashigo_fp381_sqr_wide", wide_product(N, "a", [FIELD]), square(N)),
        divide,
        wrapper(name, contract, divide),
    ]
