# SPDX-License-Identifier: Apache-2.0
"""The small profile's product on ARMv7-M and ARMv5TE: Karatsuba's method over one shared block.

The default product writes its three half-size products out, and has a square beside it. This one
calls a single block three times, and squares by multiplying. Products with different multipliers
share all but their block and the calls.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial

from hashigo.cores import Core
from hashigo.gen import karatsuba
from hashigo.gen.assemble import Routine, TextRoutine, assemble, framed, laid_out, with_bare_entries
from hashigo.gen.bare import bare_name
from hashigo.gen.code import Code, Value
from hashigo.gen.contract import Contract, Pointer
from hashigo.gen.products import Multiplier

MAX_WORDS = 12  # Both halves of an operand must fit the registers.

Reduction = Callable[[Code, list[Value]], list[Value]]


def can_split(words: int) -> bool:
    return words % 2 == 0 and words <= MAX_WORDS


def _local(label: str, remark: str, lines: list[str]) -> str:
    """A subroutine in a section of its own, which only this file can name."""
    section = f".section .text.{label}, CODE_FLAGS, %progbits"
    head = f"/* {remark} */\n\t{section}\n\t.balign 4\n\t.type {label}, %function\n{label}:\n"
    body = "".join(f"{laid_out(line)}\n" for line in lines)
    return f"{head}{body}END({label})\n"


def distance(label: str, half: int) -> str:
    low, high = (range(1 + i * half, 1 + (i + 1) * half) for i in (0, 1))
    mask = f"r{high[0]}"

    def subtract(others: list[str]) -> list[str]:
        pairs = zip(low, others, strict=True)
        return [f"{'sbcs' if i > 1 else 'subs'} r{i}, r{i}, {other}" for i, other in pairs]

    lines = [f"ldm r1, {{r1-r{high[-1]}}}", *subtract([f"r{i}" for i in high])]
    lines += [f"sbcs {mask}, {mask}, {mask}", *(f"eors r{i}, r{i}, {mask}" for i in low)]
    lines += [*subtract([mask] * half), f"stm r0!, {{r1-r{half}}}", "bx lr"]
    remark = f"Appends |a0 - a1| at r0, for the halves at r1. The mask {mask} is whether a0 < a1."
    return _local(label, remark, lines)


def lowered_finish(n: int, reduce: Reduction, core: Core) -> Callable[[], list[str]]:
    """The last step of a product, for any reduction that is a recipe."""

    def write(code: Code, _shape: int) -> None:
        r, frame, _, _ = code.arguments
        alike = code.load(frame, 0)
        cross, low, high = (code.load_words(frame, n, 2 + i * n) for i in range(3))
        code.section = "a0 b0 - (a0 - a1)(b0 - b1)"
        middle = karatsuba.start_middle(code, low, cross, alike)
        code.store_words(r, reduce(code, karatsuba.join(code, low, middle, high)))

    def lines() -> list[str]:
        # It is proved as a part of the product, so this contract only counts its arguments.
        arguments = Contract([Pointer("r"), Pointer("frame")])
        text = assemble(Routine("hashigo_finish", arguments, write, has_bare_entry=True), core)
        body = re.split(r"(?m)^(?:ROUTINE|END)\(.*\n", text)[1]
        call = [f"ldr r0, [sp, #{12 * n + 8}]", "mov r1, sp", "bl 1f"]
        leave = [f"add sp, #{12 * n + 20}", "pop {r4-r11, pc}"]
        return [*call, *leave, "1:", *(" ".join(line.split()) for line in body.splitlines())]

    return lines


def _calls(n: int, block: str, distance: str, finish: str) -> list[str]:
    """The frame, from sp upwards: a mask, a gap, the distances' product, a0 b0, a1 b1, r, a and b.

    The mask is true if the distances' product must be subtracted.
    """
    half, mask = 2 * n, f"r{1 + n // 2}"
    cross, low, high, r = (8 + 4 * n * i for i in range(4))
    a, b = f"[sp, #{r + 4}]", f"[sp, #{r + 8}]"
    return [
        *("push {r1-r11, lr}", f"sub sp, #{r}"),
        "/* the distances, where a0 b0 will be */",
        *(f"add r0, sp, #{low}", "mov r1, r2", f"bl {distance}", f"str {mask}, [sp]"),
        *(f"ldr r1, {b}", f"bl {distance}"),
        *("ldr r1, [sp]", f"eors r1, r1, {mask}", "mvns r1, r1", "str r1, [sp]"),
        "/* the three products */",
        *(f"add r0, sp, #{cross}", f"add r1, sp, #{low}", f"add r2, sp, #{low + half}"),
        f"bl {block}",
        *(f"ldr r1, {a}", f"ldr r2, {b}", f"add r0, sp, #{low}", f"bl {block}"),
        *(f"ldr r1, {a}", f"ldr r2, {b}", f"adds r1, #{half}", f"adds r2, #{half}"),
        *(f"add r0, sp, #{high}", f"bl {block}", f"b {finish}"),
    ]


def routines(
    field: str,
    n: int,
    contract: Contract,
    finish: Callable[[], list[str]],
    multipliers: Mapping[str, Multiplier],
) -> list[Routine | TextRoutine]:
    """hashigo_FIELD_small_mul, with the ending under which each multiplier stands.

    `finish` gives the instructions that join the three products, reduce the whole and return.
    """
    apart, last_step = f"{field}_distance", f"{field}_finish_product"

    def with_subroutines(product: TextRoutine) -> str:
        remark = "Joins the three products in the frame, reduces the whole, and returns."
        shared = [distance(apart, n // 2), _local(last_step, remark, finish())]
        return "\n".join([*shared, product.text()])

    blocks, products = [], []
    for ending, multiplier in multipliers.items():
        block = f"hashigo_{field}_small_block{ending}"
        blocks.append(karatsuba.block_product(block, multiplier, n // 2, n))
        lines = _calls(n, bare_name(block), apart, last_step)
        products.append(framed(f"hashigo_{field}_small_mul{ending}", contract, lines))
    first, *others = products
    first = TextRoutine(first.name, contract, partial(with_subroutines, first))
    return [*with_bare_entries(blocks), first, *others]
