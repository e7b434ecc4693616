# SPDX-License-Identifier: Apache-2.0
"""KSS18's field in Thumb-1. gen/fp676.py has the contracts, with B = 2^352."""

from hashigo.gen import fp676
from hashigo.gen.contract import FIELD, wide_product
from hashigo.gen.fp676 import H, N
from hashigo.gen.thumb1 import low_products, wide_fields
from hashigo.gen.thumb1.karatsuba_reduction import Load, Operands, find_excess
from hashigo.gen.thumb1.listing import Listing, Slot, Thumb1Routine, wrapper
from hashigo.gen.thumb1.passes import rewind, sum_pass
from hashigo.gen.thumb1.products import product, square


def _quotient(out: Listing) -> None:
    out.section("m1")
    out(f"adds r0, #{4 * H}; movs r2, r1; adds r2, #{4 * H}; movs r3, r1; adds r3, #{4 * N}")
    sum_pass(out, "r0", "r2", "+", "r3", H)
    rewind(out, "r0", H, copy="r2")
    sum_pass(out, "r0", "r2", "+", "r3", H)
    out.section("m0 - m1")
    rewind(out, "r0", N)
    rewind(out, "r2", H)
    sum_pass(out, "r0", "r1", "-", "r2", H)
    out("sbcs r0, r0")


def _finish(out: Listing) -> None:
    depth = out.depth
    out(f"ldr r0, [r0]; ldr r0, [r0, #4]; movs r4, #{8 * N}; ldr r4, [r2, r4]")
    table, r, x, a, borrow = out.push("r0", "r1", "r2", "r3", "r4")

    def loader(slot: Slot, words: int = 0) -> Load:
        def load(register: str) -> None:
            out.fetch(register, slot)
            out(f"adds {register}, #{4 * words}" * bool(words))

        return load

    at_r = loader(r)
    operands = Operands(
        d=loader(x),
        z=loader(x, N),
        low=loader(a),
        difference=loader(table, 2 * N),
        borrow=loader(borrow),
        y=at_r,
        excess=at_r,
    )
    find_excess(out, N, operands)

    out.section("high, plus p if it is negative")
    out.reserve(N)
    out("mov r1, sp")
    loader(a, N)("r2")
    out.fetch("r0", table)
    wide_fields.add_modulus_if_negative(out, N)
    out.section("less the high half of m p")
    at_r("r1")
    out("mov r2, sp; movs r3, r1")
    sum_pass(out, "r1", "r2", "-", "r3", N)
    wide_fields.add_modulus_if_borrow(out, N, past_p=True)
    out.release(depth)


def additive() -> list[Thumb1Routine]:
    recipes = {"hashigo_fp676_quotient": _quotient, "hashigo_fp676_finish": _finish}
    return wide_fields.written_by(wide_fields.sums("fp676", N) | recipes, fp676.additive())


def multiplicative() -> list[Thumb1Routine]:
    low = low_products.low_product(H)
    return [
        wrapper("hashigo_fp676_mul_wide", wide_product(N, "ab", [FIELD]), product(N)),
        wrapper("hashigo_fp676_sqr_wide", wide_product(N, "a", [FIELD]), square(N)),
        wrapper("hashigo_fp676_block_mul", wide_product(H, "ab"), product(H)),
        wrapper("hashigo_fp676_block_mul_low", wide_product(H, "ab", size=H), low),
    ]
