# SPDX-License-Identifier: Apache-2.0
"""The multipliers that the GF(3^97) paper compares, with their word loops kept or unrolled.

They branch on trits, so they are written as text, on fixed registers:

    r0-r3   pointers and the counter of a word loop     r4-r7    words
    r8      the column: a mask, or a shift              r9       a
    r10-r12 pointers and the counter of the loop over a's words
"""

from collections.abc import Callable, Iterator
from functools import partial

from hashigo.gen.assemble import TextRoutine, framed
from hashigo.gen.research.gf3_linear import operation

Lines = Iterator[str]

# The frame: the product and the moving copy of b, each two planes of eight words.
PLANE, COPY = 32, 64
TABLE, TABLE_BYTES = 64, 13 * 32  # in place of the copy: the multiple lo + 4 hi of b


def _sum(a_lo: str, a_hi: str, b_lo: str, b_hi: str) -> Lines:
    """Leaves a + b in the registers of a, with the planes swapped. Destroys b."""
    yield from (f"eor {b_lo}, {b_lo}, {a_lo}", f"eor {b_hi}, {b_hi}, {a_hi}")
    yield from (f"eor {a_hi}, {a_hi}, {b_lo}", f"eor {a_lo}, {a_lo}, {b_hi}")
    yield from (f"bic {a_hi}, {a_hi}, {b_hi}", f"bic {a_lo}, {a_lo}, {b_lo}")


def _move(op: str, lo: str, hi: str, base: str, at: int, plane: int) -> Lines:
    yield from (f"{op} {lo}, [{base}, #{at}]", f"{op} {hi}, [{base}, #{at + plane}]")


class _Writer:
    def __init__(self, looped: bool) -> None:
        self.looped = looped

    def words(self, count: int, body: Callable[[int], Lines], registers: str) -> Lines:
        """`registers` names the pointers that the body reads at an offset, then a counter."""
        *pointers, counter = registers.split()
        if not self.looped:
            for i in range(count):
                yield from body(4 * i)
            return
        label = 10 + int(counter.removeprefix("r"))
        yield from (f"mov {counter}, #{count}", f"{label}:", *body(0))
        yield from (f"add {pointer}, {pointer}, #4" for pointer in pointers)
        yield from (f"subs {counter}, {counter}, #1", f"bne {label}b")

    def accumulate(self, count: int) -> Lines:
        """Adds the planes at r1 and r2 to the product at r0."""

        def body(at: int) -> Lines:
            yield from _move("ldr", "r4", "r5", "r0", at, PLANE)
            yield from (f"ldr r6, [r1, #{at}]", f"ldr r7, [r2, #{at}]")
            yield from _sum("r4", "r5", "r6", "r7")
            yield from _move("str", "r5", "r4", "r0", at, PLANE)

        return self.words(count, body, "r0 r1 r2 r3")

    def shift(self, start: int, count: int, by: int) -> Lines:
        def body(at: int) -> Lines:
            yield from _move("ldr", "r4", "r5", "r0", at, PLANE)
            yield from (f"orr r6, r6, r4, lsl #{by}", f"orr r7, r7, r5, lsl #{by}")
            yield from _move("str", "r6", "r7", "r0", at, PLANE)
            yield from (f"lsr r6, r4, #{32 - by}", f"lsr r7, r5, #{32 - by}")

        yield from (f"add r0, sp, #{start}", "mov r6, #0", "mov r7, #0")
        yield from self.words(count, body, "r0 r3")

    def clear(self, start: int, count: int) -> Lines:
        yield from (f"add r0, sp, #{start}", "mov r4, #0")
        yield from self.words(count, lambda at: _move("str", "r4", "r4", "r0", at, PLANE), "r0 r3")

    def copy_b(self) -> Lines:
        def body(at: int) -> Lines:
            yield from _move("ldr", "r4", "r5", "r1", at, 16)
            yield from _move("str", "r4", "r5", "r0", at, PLANE)

        yield f"add r0, sp, #{COPY}"
        yield from self.words(4, body, "r0 r1 r3")

    def add_trit(self, at: int, count: int = 4) -> Lines:
        """Adds the copy of b, times the trit under the mask at r10, to the product at r11."""
        yield from _move("ldr", "r4", "r5", "r10", at, 16)
        yield from (f"add r0, r11, #{at}", f"add r1, sp, #{COPY}", f"add r2, sp, #{COPY + PLANE}")
        yield from ("tst r4, r8", "bne 2f", "tst r5, r8", "beq 3f")
        yield from ("mov r1, r2", f"add r2, sp, #{COPY}", "2:", *self.accumulate(count), "3:")

    def add_digit(self, at: int) -> Lines:
        """The same with two trits, and the table."""
        yield from _move("ldr", "r4", "r5", "r10", at, 16)
        yield from ("lsr r4, r4, r8", "lsr r5, r5, r8", "and r4, r4, #3", "and r5, r5, #3")
        yield from (f"add r1, sp, #{TABLE}", "orrs r4, r4, r5, lsl #2", "beq 3f")
        yield from (f"add r0, r11, #{at}", "add r1, r1, r4, lsl #5", "add r2, r1, #16")
        yield from (*self.accumulate(4), "3:")

    def column(self, count: int, step: Callable[[int], Lines]) -> Lines:
        yield from ("mov r10, r9", "mov r11, sp")
        yield from self.words(count, step, "r10 r11 r12")

    def shift_add(self) -> Lines:
        yield from (*self.copy_b(), *self.clear(COPY + 16, 3))
        yield from ("mov r8, #1", "mov r10, r9", "mov r11, sp", "mov r12, #97", "1:")
        yield from (*self.add_trit(0, 7), *self.shift(COPY, 7, 1))
        yield from ("lsls r8, r8, #1", "itt eq", "moveq r8, #1", "addeq r10, r10, #4")
        yield from ("subs r12, r12, #1", "bne 1b")

    def comb(self, later_words: int) -> Lines:
        yield from (*self.copy_b(), "mov r8, #1", *self.column(4, self.add_trit))
        yield from ("mov r8, #2", "1:", *self.shift(COPY, 4, 1))
        yield from (*self.column(later_words, self.add_trit), "lsls r8, r8, #1", "bne 1b")

    def window(self) -> Lines:
        def keep(lo: str, hi: str, plus: int, minus: int, at: int) -> Lines:
            yield from _move("str", lo, hi, "r0", at + 32 * plus, 16)
            yield from _move("str", hi, lo, "r0", at + 32 * minus, 16)

        def multiples(at: int) -> Lines:
            yield from _move("ldr", "r4", "r5", "r1", at, 16)
            yield from ("orr r6, r6, r4, lsl #1", "orr r7, r7, r5, lsl #1")
            yield from (*keep("r4", "r5", 1, 4, at), *keep("r6", "r7", 2, 8, at))
            yield from ("mov r8, r6", "mov r10, r7", "mov r11, r4", "mov r12, r5")
            yield from (*_sum("r8", "r10", "r11", "r12"), *keep("r10", "r8", 3, 12, at))
            yield from ("mov r11, r5", "mov r12, r4")
            yield from (*_sum("r6", "r7", "r11", "r12"), *keep("r7", "r6", 6, 9, at))
            yield from ("lsr r6, r4, #31", "lsr r7, r5, #31")

        yield from (f"add r0, sp, #{TABLE}", "mov r6, #0", "mov r7, #0")
        yield from (*self.words(4, multiples, "r0 r1 r3"), "mov r8, #30", "1:")
        yield from (*self.column(3, self.add_digit), *self.shift(0, 7, 2))
        yield from ("subs r8, r8, #2", "bne 1b", *self.column(4, self.add_digit))

    def product(self, method: Callable[[], Lines], frame: int) -> Lines:
        yield from ("push {r1, r4-r11, lr}", f"sub sp, sp, #{frame}", "mov r9, r2", "mov r1, r3")
        yield from (*self.clear(0, 7), *method())
        yield from (f"ldr r0, [sp, #{frame}]", "mov r1, sp", "bl hashigo_gf3_reduce")
        yield from (f"add sp, sp, #{frame + 4}", "pop {r4-r11, pc}")

    def sum(self, b_planes: tuple[str, str]) -> Lines:
        def body(at: int) -> Lines:
            yield from (
                *_move("ldr", "r4", "r5", "r2", at, 16),
                *_move("ldr", *b_planes, "r3", at, 16),
            )
            yield from (*_sum("r4", "r5", "r12", "lr"), *_move("str", "r5", "r4", "r1", at, 16))

        yield from ("push {r4, r5, lr}", *self.words(4, body, "r1 r2 r3 r0"), "pop {r4, r5, pc}")


def routines() -> Iterator[TextRoutine]:
    for suffix, writer in (("", _Writer(looped=False)), ("_looped", _Writer(looped=True))):
        methods: dict[str, tuple[str, Callable[[], Lines], int]] = {
            "shift_add": ("a trit at a time", writer.shift_add, 2 * COPY),
            "comb": ("a trit of all four words at a time", partial(writer.comb, 4), 2 * COPY),
            "comb97": ("by the paper's Algorithm 1", partial(writer.comb, 3), 2 * COPY),
            "window2": ("by a comb of two trits", writer.window, TABLE + TABLE_BYTES),
        }
        for name, (how, method, frame) in methods.items():
            lines = writer.product(method, frame)
            yield framed(
                f"hashigo_gf3_{name}{suffix}", operation("a * b"), lines, f"It works {how}."
            )
    for name, sign, planes in (("add", "+", ("r12", "lr")), ("sub", "-", ("lr", "r12"))):
        lines = _Writer(looped=True).sum(planes)
        yield framed(f"hashigo_gf3_{name}_looped", operation(f"a {sign} b"), lines)
