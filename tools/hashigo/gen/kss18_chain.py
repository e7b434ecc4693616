# SPDX-License-Identifier: Apache-2.0
"""An addition chain for (u + 1)/3, the one dense exponent of KSS18's final power.

A third of a sparse number is long runs of the bits 01. The chain first builds such runs, keeps the
last two, and then uses them as digits. The search tries every short way to build them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

# Thousands of modelled cycles on Cortex-M3. Only their proportions matter.
PRODUCT, SQUARE, COMPRESSED_SQUARE, DECOMPRESSION = 850, 390, 260, 790
COMPRESSED_RUN = 7  # as in src/pairing/cyclotomic.c
MOST_RUNS = 5


@dataclass(frozen=True)
class Step:
    """struct chain_step of src/pairing/kss18.h. Place 1 holds the base, and 2 and 3 its powers."""

    squarings: int
    operand: int  # a place, negated for its inverse, or 0 for no product
    keep: int = 0  # the place that takes the result, if any

    @property
    def cost(self) -> int:
        compressed = self.squarings * COMPRESSED_SQUARE + DECOMPRESSION
        squares = compressed if self.squarings >= COMPRESSED_RUN else self.squarings * SQUARE
        return squares + PRODUCT * bool(self.operand)


Chain = tuple[Step, ...]


def cost(chain: Chain) -> int:
    return sum(step.cost for step in chain)


def run(chain: Chain) -> tuple[int, dict[int, int]]:
    """The exponent that the chain reaches, and the one that each place then holds."""
    exponent, places = 1, {1: 1}
    for step in chain:
        exponent <<= step.squarings
        if step.operand:
            exponent += places[step.operand] if step.operand > 0 else -places[-step.operand]
        if step.keep:
            places[step.keep] = exponent
    return exponent, places


def _openings(chain: Chain = ()) -> Iterator[Chain]:
    """Chains in which each step appends a known run of 01 to the last, and keeps the result."""
    yield chain
    if len(chain) < MOST_RUNS:
        for place, value in run(chain)[1].items():
            yield from _openings((*chain, Step(value.bit_length() + 1, place, 2 + len(chain) % 2)))


def _completed(opening: Chain, exponent: int) -> Chain | None:
    start, places = run(opening)
    digits = {0: 0} | {sign * place: sign * x for place, x in places.items() for sign in (1, -1)}

    @cache
    def chain_to(n: int) -> Chain | None:
        if n <= start:
            return opening if n == start else None
        found = []
        for operand, digit in digits.items():
            zeros = ((n - digit) & (digit - n)).bit_length() - 1
            # A digit is worth trying only if it clears most of its own length.
            if zeros > digit.bit_length() // 2 and (n - digit) >> zeros < n:
                before = chain_to((n - digit) >> zeros)
                found += [] if before is None else [(*before, Step(zeros, operand))]
        return min(found, key=cost, default=None)

    return chain_to(exponent)


def search(exponent: int) -> Chain:
    chains = (_completed(opening, exponent) for opening in _openings())
    return min((chain for chain in chains if chain is not None), key=cost)
