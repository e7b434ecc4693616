# SPDX-License-Identifier: Apache-2.0
"""P-256's sum and half for Thumb-2, on eight registers that one instruction loads or stores.

The allocator cannot ask for a run of registers, so these recipes name their instructions. They take
two thirds of the flash of modular.py's. The half is as quick, and the sum takes four cycles more.
The difference is still modular.py's, since the point formulas take three times as many of those.
"""

from hashigo.gen.assemble import TextRoutine, framed, with_wrapper
from hashigo.gen.bare import bare_contract, bare_name
from hashigo.gen.constants import digits
from hashigo.gen.contract import Contract, field_operation
from hashigo.gen.sparse_reduction import P256

WORDS = digits(P256, 8)
MASK, ZERO = "r1", "r2"  # Only a register gives a carrying sum its 16-bit form.


def _registers(first: int) -> list[str]:
    return [f"r{first + i}" for i in range(len(WORDS))]


def _chain(first: str, rest: str, number: list[str], terms: list[str]) -> list[str]:
    pairs = enumerate(zip(number, terms, strict=True))
    return [f"{rest if i else first} {word}, {word}, {term}" for i, (word, term) in pairs]


def _add_p_under_mask(number: list[str], zero: str = "#0") -> list[str]:
    masked = {0: zero, 1: f"{MASK}, lsr #31", 2**32 - 1: MASK}
    return _chain("adds", "adcs", number, [masked[word] for word in WORDS])


def _add() -> list[str]:
    """The mask is the carry of a + b, less one, plus the carry of taking p away."""
    a = _registers(4)
    total = _chain("adds", "adcs", a, ["r1", "r3", "r1", "r3", "r1", "r2", "r3", "r12"])
    return [
        "ldm r1, {r4-r11}",
        *("ldm r2!, {r1, r3}", *total[:2]),
        *("ldm r2!, {r1, r3}", *total[2:4]),
        *("ldm r2, {r1, r2, r3, r12}", *total[4:]),
        f"sbcs {MASK}, {MASK}, {MASK}",
        "/* Add 2^256 - p. Taking zero away with a borrow adds a word of ones. */",
        f"movs {ZERO}, #0",
        *_chain("adds", "adcs", a[:3], ["#1", ZERO, ZERO]),
        *_chain("sbcs", "sbcs", a[3:7], [ZERO, ZERO, ZERO, "#1"]),
        *_chain("adcs", "adcs", [a[7], MASK], [ZERO, ZERO]),
        *_add_p_under_mask(a, ZERO),
        "stm r0, {r4-r11}",
    ]


def _half() -> list[str]:
    a = _registers(2)
    return [
        "ldm r1, {r2-r9}",
        f"sbfx {MASK}, {a[0]}, #0, #1",
        *_add_p_under_mask(a),
        *(f"rrxs {word}, {word}" for word in reversed(a)),
        "stm r0, {r2-r9}",
    ]


def _both_entries(name: str, contract: Contract, body: list[str], last: str) -> list[TextRoutine]:
    bare = framed(bare_name(name), bare_contract(contract), [*body, "bx lr"])
    return with_wrapper(name, contract, bare, last)


def add_and_half(kind: str) -> list[TextRoutine]:
    add = field_operation("a + b", "ab", len(WORDS), [P256])
    half = field_operation("a", "a", len(WORDS), [P256], over="2")
    return [
        *_both_entries(f"hashigo_{kind}_add", add, _add(), "r11"),
        *_both_entries(f"hashigo_{kind}_half", half, _half(), "r9"),
    ]
