# SPDX-License-Identifier: Apache-2.0
"""Products by UMULL in rows that never carry out: window + strip digit + one word always fits."""

from hashigo.gen.code import Code, Op, Value
from hashigo.gen.products import LongMultiplier
from hashigo.gen.sums import Chain

Run = dict[int, Value]  # words that do not overlap, by position


def _runs(code: Code, strip: list[Value], digit: Value) -> list[Run]:
    """The products at even positions, and those at odd ones."""
    runs: list[Run] = [{}, {}]
    for i, x in enumerate(strip):
        runs[i % 2] |= dict(enumerate(code.mul_wide(digit, x), i))
    return runs


def _sum(code: Code, window: list[Value], runs: list[Run]) -> list[Value]:
    """The run with the top word goes first, so that word takes the carries of both."""
    words = dict(enumerate(window))
    top = max(map(max, runs))
    for run in sorted(runs, key=max, reverse=True):
        chain = None
        for i in range(min(run), top + 1):
            first, *second = (each[i] for each in (words, run) if i in each)
            chain = chain or (Chain(code) if second else None)
            words[i] = chain.step(first, second[0] if second else 0) if chain else first
    return [words[i] for i in range(top + 1)]


def _pass(
    code: Code, window: list[Value], strip: list[Value], digits: list[Value], earlier: list[Value]
) -> list[Value]:
    """window + strip digits + earlier, where `earlier` is empty or as long as the digits."""
    done = []
    for i, digit in enumerate(digits):
        even, odd = _runs(code, strip, digit)
        lowest, *window = _sum(code, window, [even, odd | dict(enumerate(earlier[i : i + 1]))])
        done.append(lowest)
    return done + window


class RowMultiplier(LongMultiplier):
    """Its strips have at least two words, the last one too."""

    def product(self, code: Code, a: Value, b: Value, n: int, size: int, width: int) -> list[Value]:
        words: list[Value] = []
        for start in range(0, n, width):
            count = min(width, n - start)
            code.section = f"products of a[{start}..{start + count - 1}]"
            strip = code.load_words(a, count, start)
            words[start:] = _pass(code, [], strip, code.load_words(b, n), words[start:])
        return words[:size]


def montgomery_excess(code: Code, low: Value, p: Value, inverse: Value, n: int) -> list[Value]:
    """The high half of the multiple m p that ends in `low`. The arguments are pointers.

    ~low + m p has the same high half and a low half of ones, which m reaches four digits at a time.
    """
    width = 4
    words = [code.emit(Op.NOT, word, lazy=True) for word in code.load_words(low, n)]
    for start in range(0, n, width):
        code.section = f"m[{start}..{start + width - 1}]"
        window, strip, m = words[:width], code.load_words(p, width), []
        for _ in range(width):
            m.append(code.emit(Op.MUL, code.emit(Op.NOT, window[0]), code.load(inverse, 0)))
            even, odd = _runs(code, strip, m[-1])
            del even[0]  # it would make that word all ones, with no carry
            window = _sum(code, window, [even, odd])[1:]
        code.section = f"m[{start}..{start + width - 1}] times the rest of p"
        words = _pass(code, window, m, code.load_words(p, n - width, width), words[width:])
    return words
