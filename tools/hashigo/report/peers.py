# SPDX-License-Identifier: Apache-2.0
"""The peers' figures, measured and surveyed, in one form."""

import csv
from dataclasses import dataclass
from functools import cache

from hashigo.bench import records

SURVEY = records.PEERS.with_name("surveyed.csv")
NAMES = {
    "bearssl-m15": "BearSSL 0.6 m15",
    "bearssl-m31": "BearSSL 0.6 m31",
    "mbedtls": "Mbed TLS 2.28",
    "mbedtls-everest": "Mbed TLS 2.28 Everest",
}
# It multiplies by MUL alone, which finishes early on XScale but not on Cortex-M3.
CONSTANT_TIME = {("bearssl-m15", "renode_m3")}


@dataclass(frozen=True)
class Peer:
    name: str
    constant_time: bool
    surveyed: bool
    cycles: int
    stack: int | None  # the survey did not measure the memory of every operation
    heap: int
    flash: int | None

    @property
    def stack_and_heap(self) -> int | None:
        return None if self.stack is None else self.stack + self.heap

    @property
    def library(self) -> str:
        """Its name, without version or options."""
        return "Mbed TLS" if self.name.startswith("Mbed") else self.name.split()[0]


def has_secret(op: str) -> bool:
    """Otherwise it does not matter whether a library is constant-time."""
    return not op.endswith(".verify")


def of(op: str, board: str) -> list[Peer]:
    """The fastest first."""
    found = [peer for key, peer in _all() if key == (op, board)]
    return sorted(found, key=lambda peer: peer.cycles)


def best(op: str, board: str, *, constant_time: bool) -> Peer | None:
    return next((peer for peer in of(op, board) if peer.constant_time == constant_time), None)


def unbeaten(op: str, board: str) -> list[Peer]:
    """Those for which no other peer is at once faster, no larger, and no more leaky."""

    def beats(one: Peer, other: Peer) -> bool:
        as_safe = one.constant_time or not other.constant_time or not has_secret(op)
        return as_safe and one.cycles < other.cycles and (one.flash or 0) <= (other.flash or 0)

    found = of(op, board)
    return [peer for peer in found if not any(beats(other, peer) for other in found)]


@cache
def _all() -> list[tuple[tuple[str, str], Peer]]:
    found = []
    for r in records.load(records.PEERS).values():
        constant = (r.profile, r.board) in CONSTANT_TIME
        peer = Peer(NAMES[r.profile], constant, False, r.cycles, r.stack, r.heap, r.flash)
        found.append(((r.op, r.board), peer))
    lines = [line for line in SURVEY.read_text().splitlines() if not line.startswith("#")]
    for row in csv.DictReader(lines):
        stack, flash = (int(row[name]) if row[name] else None for name in ("stack", "flash"))
        constant = row["timing"] == "constant"
        peer = Peer(row["peer"], constant, True, int(row["cycles"]), stack, int(row["heap"]), flash)
        found.append(((row["op"], row["board"]), peer))
    return found
