# SPDX-License-Identifier: Apache-2.0
"""The end of P-256's small product, and its difference, in half the flash of the lowered ones.

The recipes name instructions, which Thumb-2 and ARM share, because lowering has no loops and no
transfers of several registers. The product ends by jumping into the difference.
"""

from hashigo.gen.assemble import TextRoutine, framed
from hashigo.gen.contract import field_operation
from hashigo.gen.sparse_reduction import P256

# What is left of the product's frame when it jumps. The difference reserves as much.
_FRAME = 60


def _chain(first: str, rest: str, rows: str) -> list[str]:
    """An instruction for each row of operands, with the carry running through them."""
    return [f"{rest if i else first} {row.strip()}" for i, row in enumerate(rows.split(";"))]


def _in_place(first: str, rest: str, targets: range, sources: range) -> list[str]:
    pairs = zip(targets, sources, strict=True)
    return _chain(first, rest, ";".join(f"r{to}, r{to}, r{other}" for to, other in pairs))


def _join() -> list[str]:
    """Leaves words 4 to 11 of the whole product in r4 to r11, and the last four in r0 to r3."""
    return [
        "/* -(a0 - a1)(b0 - b1), with its sign in r12 */",
        *("pop {r0, r3-r11}", *(f"eors r{i}, r{i}, r0" for i in range(4, 12))),
        *("mov r12, r0", "mov lr, sp", "adds r0, r0, r0"),
        "/* Add a0 b0, the middle halves of both, and a1 b1. The comparison clears the carry. */",
        "1:",
        *("ldm lr!, {r0-r3}", *_in_place("adcs", "adcs", range(4, 8), range(4))),
        *("ldm lr, {r0-r3}", *_in_place("adcs", "adcs", range(8, 12), range(4))),
        *("adc r12, r12, #0", "add r0, sp, #48", "cmp lr, r0", "blo 1b"),
        "ldm lr, {r0-r3}",
        *_chain("adds", "adcs", "r0, r0, r12; r1, r1, #0; r2, r2, #0; r3, r3, #0"),
    ]


def _negate_high_half() -> list[str]:
    """Leaves p less the high half at lr, and the low half in r0 to r7."""
    return [
        "/* p less the high half, whose lowest three words cannot borrow */",
        *(f"mvn r{i}, r{i}" for i in (8, 9, 10)),
        *("rsbs r11, r11, #0", "stmdb lr!, {r8-r11}", "mov r8, #0", "mov r9, #1", "mvn r10, #0"),
        *_chain("sbcs", "sbcs", "r0, r8, r0; r1, r8, r1; r2, r9, r2; r3, r10, r3"),
        *("add r8, lr, #16", "stm r8, {r0-r3}", "pop {r0-r3}"),
    ]


def _reduce_low_half() -> list[str]:
    """Each round adds m p for the two lowest words m, and reuses their registers at the top."""
    lines = ["/* The low half over R. p + 1 is 2^96 + (2^64 - 2^32 + 1) 2^192. */"]
    for lowest in range(0, 8, 2):
        m0, m1, _, *upper = (f"r{(lowest + i) % 8}" for i in range(8))
        lines += _chain("subs", "sbcs", f"r8, {m1}, {m0}; r9, {m0}, {m1}; r10, {m1}, #0")
        terms = zip(upper, (m0, m1, "#0", m0, "r8"), strict=True)
        rows = [f"{word}, {word}, {term}" for word, term in terms]
        lines += _chain("adds", "adcs", ";".join([*rows, f"{m0}, r9, #0", f"{m1}, r10, #0"]))
    return lines


def finish(field: str) -> list[str]:
    """It starts with the frame that compact_product.py describes, and returns from the product."""
    ending = ["ldr r12, [sp, #48]", f"b {field}_subtract"]
    return [*_join(), *_negate_high_half(), *_reduce_low_half(), *ending]


def difference(field: str) -> TextRoutine:
    lines = [
        *("push {r4-r11, lr}", f"sub sp, #{_FRAME}", "mov r12, r1", "mov lr, r3"),
        "ldm r2, {r0-r7}",
        "/* From r0 to r7, take the number at lr. The result goes to r12. */",
        f"{field}_subtract:",
        *("ldm lr!, {r8-r11}", *_in_place("subs", "sbcs", range(4), range(8, 12))),
        *("ldm lr, {r8-r11}", *_in_place("sbcs", "sbcs", range(4, 8), range(8, 12))),
        "/* add p under the mask */",
        "sbc r8, r8, r8",
        *_chain("adds", "adcs", "r0, r0, r8; r1, r1, r8; r2, r2, r8; r3, r3, #0; r4, r4, #0"),
        *_chain("adcs", "adcs", "r5, r5, #0; r6, r6, r8, lsr #31; r7, r7, r8"),
        *("stm r12, {r0-r7}", f"add sp, #{_FRAME}", "pop {r4-r11, pc}"),
    ]
    contract = field_operation("a - b", "ab", 8, [P256])
    return framed(f"hashigo_{field}_small_sub", contract, lines)
