# SPDX-License-Identifier: Apache-2.0
"""The field of X25519 in the small profile, for src/ladder/x_only_small.c.

On ARMv7-M one routine, a + k b, does the ladder's sums and also reduces each product. ARMv5TE takes
the compact product that the curves have. The other back ends' default products are already small.
"""

from functools import partial

from hashigo.cores import Core
from hashigo.gen import compact_product, karatsuba, x25519
from hashigo.gen.assemble import Routine, TextRoutine, framed, with_bare_entries
from hashigo.gen.bare import bare_name
from hashigo.gen.contract import Contract, Input, Output, Range, reads, writes
from hashigo.gen.limbs import LimbMultiplier
from hashigo.gen.products import HalfwordMultiplier
from hashigo.gen.x25519 import N, P

_ADD_MULTIPLE, _BLOCK = "hashigo_fp25519_add_multiple", "hashigo_fp25519_small_block"
_DISTANCE = "fp25519_distance"

_NEARLY_REDUCED = Range(below="2**255 + 2**250")

_SUB_CONTRACT = Contract(
    [
        writes(Output("r", N, "a - b", "p"), may_be="ab"),
        *(reads(name, N, _NEARLY_REDUCED) for name in "ab"),
    ],
    [P],
)

_ADD_MULTIPLE_CONTRACT = Contract(
    [
        writes(Output("r", N, "a + k * b", "p", _NEARLY_REDUCED), may_be="ab"),
        reads("a", N),
        reads("b", N),
        Input("k", 1, Range(below="512")),
    ],
    [P],
)


def _add_multiple() -> TextRoutine:
    """The halves of b are multiplied by k. What a word passes on waits in the top half of r4.

    The top halves go first, and tell how many times p to take away, so one pass is enough.
    """
    lines = ["push {r4-r7, lr}", "ldrh r5, [r2, #30]", "ldrh r6, [r1, #30]", "muls r5, r3"]
    lines += ["adds r6, r6, r5", "ubfx r12, r6, #0, #15", "lsrs r4, r6, #15"]
    lines += ["movs r5, #19", "muls r4, r5", "lsls r4, r4, #16"]
    for at in range(0, 4 * (N - 1), 4):
        lines += [f"ldrh r5, [r2, #{at}]", f"ldrh r6, [r2, #{at + 2}]", f"ldr r7, [r1, #{at}]"]
        lines += ["muls r5, r3", "muls r6, r3", "add r5, r5, r4, lsr #16"]
        lines += ["add r4, r6, r5, lsr #16", "bfi r5, r4, #16, #16"]
        lines += ["adcs r7, r5" if at else "adds r7, r7, r5", f"str r7, [r0, #{at}]"]
    lines += ["ldrh r5, [r2, #28]", "ldrh r7, [r1, #28]", "muls r5, r3", "adcs r7, r5"]
    lines += ["add r7, r7, r4, lsr #16", "add r7, r7, r12, lsl #16"]
    lines += ["str r7, [r0, #28]", "pop {r4-r7, pc}"]
    return framed(_ADD_MULTIPLE, _ADD_MULTIPLE_CONTRACT, lines)


def _sub() -> TextRoutine:
    """38 makes up for a borrow, and causes no other."""
    lines = ["push {r4-r11, lr}", "ldm r1, {r4-r11}"]
    for first in (4, 8):
        lines.append("ldm r2!, {r1, r3, r12, lr}")
        for i, word in enumerate(("r1", "r3", "r12", "lr"), first):
            lines.append(f"{'sbcs' if i > 4 else 'subs'} r{i}, r{i}, {word}")
    lines += ["sbcs r1, r1", "and r1, #38", "movs r2, #0", "subs r4, r1"]
    lines += [f"sbcs r{i}, r{i}, r2" for i in range(5, 12)]
    lines += ["stm r0, {r4-r11}", "pop {r4-r11, pc}"]
    return framed("hashigo_fp25519_sub", _SUB_CONTRACT, lines)


def _add_four(first: int, *, starts: bool = False) -> list[str]:
    """Adds r0 to r3 to four registers."""
    operands = [f"r{first + i}, r{first + i}, r{i}" for i in range(4)]
    return [f"{'adds' if starts and not i else 'adcs'} {each}" for i, each in enumerate(operands)]


def _product_lines() -> list[str]:
    """From sp upwards: the distances' product, a0 b0, a mask, r, a and b.

    a1 b1 comes last and goes to r, which saves 32 bytes of stack. If r is an operand, the block has
    by then read each word that it writes over, which the product's proof checks.
    """
    mask, r, a, b = (f"[sp, #{offset}]" for offset in range(64, 80, 4))
    block = f"bl {bare_name(_BLOCK)}"
    distances = ["add r0, sp, #32", "mov r1, r2", f"bl {_DISTANCE}", "mvn r9, r5"]
    distances += [f"ldr r1, {b}", f"bl {_DISTANCE}", "eor r5, r9", f"str r5, {mask}"]
    products = ["mov r0, sp", "add r1, sp, #32", "add r2, sp, #48", block]
    products += [f"ldr r1, {a}", f"ldr r2, {b}", "add r0, sp, #32", block]
    products += [f"ldr r0, {r}", f"ldr r1, {a}", f"ldr r2, {b}", "adds r1, #16", "adds r2, #16"]
    products.append(block)

    # The middle term grows in r4 to r11, with a ninth word in lr. Popping its first part moves sp.
    middle = [f"ldr r0, {mask}", f"ldr r12, {r}", "pop {r4-r11}"]
    middle += [*(f"eors r{i}, r0" for i in range(4, 12)), "mov lr, r0", "adds r0, r0, r0"]
    middle += ["ldm r12!, {r0-r3}", *_add_four(4), "ldm r12, {r0-r3}", *_add_four(8)]
    middle += ["adc lr, lr, #0", "ldm sp, {r0-r3}", *_add_four(4, starts=True)]
    middle += ["ldrd r0, r1, [sp, #16]", "ldrd r2, r3, [sp, #24]", *_add_four(8), "adc lr, lr, #0"]

    joined = [
        *_add_four(4, starts=True),
        "add r0, sp, #16",
        "stm r0!, {r4-r7}",
        "ldr r7, [sp, #36]",
    ]
    joined += ["ldm r7, {r0-r6, r12}", *(f"adcs r{i}, r{i}, r{8 + i}" for i in range(4))]
    joined += ["adcs r4, r4, lr", "adcs r5, r5, #0", "adcs r6, r6, #0"]
    joined += ["adc r12, r12, #0", "stm r7, {r0-r6, r12}"]

    # 2^256 is 38.
    reduced = ["movs r0, r7", "mov r1, sp", "movs r2, r7", "movs r3, #38", f"bl {_ADD_MULTIPLE}"]
    body = [*distances, *products, *middle, *joined, *reduced]
    return ["push {r0-r11, lr}", "sub sp, #64", *body, "add sp, #48", "pop {r4-r11, pc}"]


def _product_text(product: TextRoutine) -> str:
    return f"{compact_product.distance(_DISTANCE, N // 2)}\n{product.text()}"


def routines(core: Core) -> list[Routine | TextRoutine]:
    contract = x25519.product_contract("ab")
    if not core.takes_fixed_time("mul"):
        finish = compact_product.lowered_finish(N, x25519.reduce_by_bytes, core)
        return compact_product.routines("fp25519", N, contract, finish, {"": LimbMultiplier()})

    block = karatsuba.block_product(_BLOCK, HalfwordMultiplier(), N // 2, N)
    product = framed("hashigo_fp25519_small_mul", contract, _product_lines())
    with_distance = TextRoutine(product.name, contract, partial(_product_text, product))
    return [*with_bare_entries([block]), _add_multiple(), _sub(), with_distance]
