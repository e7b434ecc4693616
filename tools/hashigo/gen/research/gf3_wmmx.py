# SPDX-License-Identifier: Apache-2.0
"""The default product of GF(3^97) on the 64-bit registers of Wireless MMX.

An entry holds all 99 trits of its multiple, 24 places up in two registers a plane. The running sum
moves down three places a step, so every eighth step finds 24 finished trits below the entry.
"""

from collections.abc import Iterator
from itertools import product

from hashigo.gen.assemble import TextRoutine, framed
from hashigo.gen.research.gf3 import POSITIVE_DIGITS, digit_index, lower_part
from hashigo.gen.research.gf3_linear import operation

Lines = Iterator[str]
Pair = tuple[str, str]

# The frame, in bytes. An entry is lo, hi and lo again, as in gf3.py.
WIDE, ZERO, ENTRIES = 0, 64, 96
FRAME = ENTRIES + 13 * 48
RAISED = 24

# Where an operand's planes are loaded.
PLANES = ([f"r{i}" for i in range(4, 8)], [f"r{i}" for i in range(8, 12)])


def _bits(target: str, words: list[str], position: int) -> Lines:
    """The 32 bits from that position on."""
    shifts = [(word, 32 * i - position) for i, word in enumerate(words)]
    for n, (word, left) in enumerate(each for each in shifts if abs(each[1]) < 32):
        operand = f"{word}, {'lsl' if left >= 0 else 'lsr'} #{abs(left)}"
        yield f"orr {target}, {target}, {operand}" if n else f"mov {target}, {operand}"


def _sum(r: Pair, a: Pair, b: Pair) -> Lines:
    """Seven operations. WANDN would make it six, but Renode gets that instruction wrong."""
    yield from (f"wor wr14, {a[0]}, {b[1]}", f"wor wr15, {a[1]}, {b[0]}", "wxor wr14, wr14, wr15")
    yield from (f"wor wr15, {a[0]}, {b[0]}", f"wor {r[0]}, {a[1]}, {b[1]}")
    yield from (f"wxor {r[1]}, wr15, wr14", f"wxor {r[0]}, {r[0]}, wr14")


def _table(half: int) -> Lines:
    held: dict[tuple[int, ...], Pair] = {}
    powers: dict[int, Pair] = {}
    for number, digit in enumerate(sorted(POSITIVE_DIGITS, key=lambda d: (len(d), any(d[:-1])))):
        place = min(number, 5)  # the multiples of three trits are not needed again
        word = held[digit] = (f"wr{2 * place}", f"wr{2 * place + 1}")
        if lower := lower_part(digit):
            lo, hi = held[lower[0]]
            yield from _sum(word, powers[len(digit)], (lo, hi) if lower[1] > 0 else (hi, lo))
        else:
            powers[len(digit)] = word
            position = 64 * half - RAISED + 1 - len(digit)
            for register, plane in zip(word, PLANES, strict=True):
                yield from (*_bits("r0", plane, position), *_bits("r1", plane, position + 32))
                yield f"tmcrr {register}, r0, r1"
        start = ENTRIES + 48 * POSITIVE_DIGITS.index(digit) + 8 * half
        yield from (f"wstrd {word[i % 2]}, [sp, #{start + 16 * i}]" for i in range(3))


def _address(n: int) -> list[str]:
    """Points r3 at the entry for digit n. r0 and r2 hold the even and the odd digits of ten."""
    lines = []
    if n % 10 == 0:
        lines += [*_bits("r0", PLANES[0], 3 * n), *_bits("r2", PLANES[1], 3 * n)]
        lines += ["eor r1, r2, r0, lsr #3", "and r1, r1, r12"]
        lines += ["eor r2, r2, r1", "eor r0, r0, r1, lsl #3"]
    at = n % 10 // 2 * 6
    lines += [f"and r1, r{n % 2 * 2}, #{0x3F << at:#x}", f"ldrb r1, [lr, r1, lsr #{at}]"]
    return [*lines, "add r3, sp, r1, lsl #3"]


def _step(n: int) -> Lines:
    """The sum is in wr0 to wr3. Loads are kept apart, and far from their uses."""
    *digit, fetch, point = _address(n + 1) if n < 32 else ["", ""]
    for low in (0, 2):
        yield from (f"wldrd wr{4 + low}, [r3, #{8 * low}]", f"wslldg wr8, wr{low + 1}, wcgr1")
        yield f"wsrldg wr{low}, wr{low}, wcgr0"
        yield from (f"wldrd wr{5 + low}, [r3, #{8 * low + 8}]", f"wor wr{low}, wr{low}, wr8")
        yield f"wsrldg wr{low + 1}, wr{low + 1}, wcgr0"
    for half, between in enumerate((digit, [fetch])):
        total = (f"wr{half}", f"wr{2 + half}")
        yield from filter(None, between)
        lines = list(_sum(total, (f"wr{4 + half}", f"wr{6 + half}"), total))
        yield from lines[:3]
        yield from [point] if half and point else []
        yield from lines[3:]
    if n in (8, 16, 24):
        yield from (f"wstrw wr{2 * i}, [sp, #{WIDE + 32 * i + n // 2 - 4}]" for i in range(2))


def _gather(plane: int) -> Lines:
    """Packs the three finished pieces and the sum into seven words."""
    yield from (f"add r12, sp, #{WIDE + 32 * plane}", "ldm r12, {r0-r2}")
    yield from (f"tmrrc r4, r5, wr{2 * plane}", f"tmrrc r6, r7, wr{2 * plane + 1}")
    yield from (f"bic r{i}, r{i}, #0xff000000" for i in range(3))
    yield from ("orr r0, r0, r1, lsl #24", "lsr r1, r1, #8", "orr r1, r1, r2, lsl #16")
    yield from ("lsr r2, r2, #16", "orr r2, r2, r4, lsl #8")
    for i in range(4):
        yield from _bits(f"r{3 + i}", PLANES[0], RAISED + 32 * i)
    yield "stm r12, {r0-r6}"


def _product() -> Lines:
    places = [ZERO // 8] * 60
    for (number, digit), sign in product(enumerate(POSITIVE_DIGITS), (1, -1)):
        places[digit_index(digit, sign)] = (ENTRIES + 48 * number + 16 * (sign < 0)) // 8

    yield from ("push {r1, r4-r11, lr}", f"sub sp, sp, #{FRAME}", "ldm r3, {r4-r11}")
    yield from (*_table(0), *_table(1), "wxor wr0, wr0, wr0")  # WZERO is a WANDN
    yield from (f"wstrd wr0, [sp, #{ZERO + 8 * i}]" for i in range(4))
    yield from ("mov r0, #3", "tmcr wcgr0, r0", "mov r0, #61", "tmcr wcgr1, r0")
    yield from ("ldm r2, {r4-r11}", "adr lr, 1f", "ldr r12, [lr, #-4]", "b 2f")
    yield from (".word 0x071c71c7", "1:")
    yield from (f".byte {', '.join(map(str, places[i : i + 12]))}" for i in range(0, 60, 12))
    yield from ("2:", *_address(0), *(f"wldrd wr{i}, [r3, #{8 * i}]" for i in range(4)))
    yield from _address(1)
    for n in range(1, 33):
        yield from _step(n)
    yield from (*_gather(0), *_gather(1))
    yield from (f"ldr r0, [sp, #{FRAME}]", "mov r1, sp", "bl hashigo_gf3_reduce")
    yield from (f"add sp, sp, #{FRAME + 4}", "pop {r4-r11, pc}")


def routines() -> list[TextRoutine]:
    remark = "The stack must be aligned to eight bytes."
    return [framed("hashigo_gf3_wmmx", operation("a * b"), _product(), remark)]
