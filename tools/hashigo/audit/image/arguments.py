# SPDX-License-Identifier: Apache-2.0
"""Lays out the arguments of one call in the image's memory."""

import random
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hashigo import textbook
from hashigo.audit.image.contents import ENCODE, IDENTITY, LOAD_ENTRY, TWICE, Contents, Group, Suite
from hashigo.curves import Curve


class Buffer(NamedTuple):
    """The two arguments by which the library takes a string."""

    address: int
    size: int


@dataclass(frozen=True)
class Call:
    arguments: Sequence[int]
    output: Buffer | None  # which the secrets must reach; None if the call gives only a verdict
    is_right: Callable[[bytes], bool] = lambda _: True  # judges the output, if we can compute it
    status: int | None = 0  # None for a function that returns nothing


def noise(size: int, seed: str = "") -> bytes:
    return random.Random(seed).randbytes(size)


def private_key(group: Group) -> bytes:
    return random.Random(0).randrange(1, group.order).to_bytes(group.scalar_size)


class Arguments:
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.tracker = contents.tracker

    def secret(self, data: bytes) -> Buffer:
        return Buffer(self.tracker.allocate(data, secret=True), len(data))

    def public(self, data: bytes) -> Buffer:
        return Buffer(self.tracker.allocate(data), len(data))

    def output(self, size: int) -> Buffer:
        return self.public(bytes(size))

    def structure(self, *words: int) -> int:
        return self.public(struct.pack(f"<{len(words)}I", *words)).address

    def random(self) -> tuple[int, int]:
        """A source whose bytes are secret, and its context."""
        return self.tracker.random_source(), 0

    def read(self, buffer: Buffer) -> bytes:
        return self.tracker.read(*buffer)

    def element(self, group: Group, doublings: int = 0) -> Buffer:
        """A public multiple of the generator, or the identity in a group that has none."""
        element = self.output(4 * group.words)
        if group.generator:
            self._operate(group, LOAD_ENTRY, element.address, group.generator)
        else:
            self._operate(group, IDENTITY, element.address)
        if doublings:
            self._operate(group, TWICE, element.address, doublings)
        return element

    def secret_element(self, group: Group, doublings: int = 0) -> int:
        return self.secret(self.read(self.element(group, doublings))).address

    def encoded_generator(self, group: Group) -> bytes:
        # Only a curve of prime order lacks this function.
        if group.compact or not self.contents.word(group.operations, ENCODE):
            curve = self.textbook_curve(group)
            assert curve is not None
            return b"\4" + b"".join(each.to_bytes(group.field.size) for each in curve.generator)
        encoded = self.output(group.size)
        size = self._operate(group, ENCODE, encoded.address, self.element(group).address)
        return self.read(encoded)[:size]

    def encoded_pairing(self, suite: Suite) -> bytes:
        """That of an IBE suite's generators, through its table: no public call need be linked."""
        pairing = self.contents.word(suite.address)
        target, product, finish = (self.contents.word(pairing, index) for index in (2, 3, 4))
        gt = self.contents.group_at(target)
        element, encoded = self.output(4 * gt.words).address, self.output(gt.size)
        term = self.structure(*(self.element(g).address for g in (suite.hashed, suite.keys)), 0)
        self.tracker.call(product, pairing, element, term, 1)
        self.tracker.call(finish, target, element)
        self._operate(gt, ENCODE, encoded.address, element)
        return self.read(encoded)

    def textbook_curve(self, group: Group) -> Curve | None:
        """The parameters of a curve over a prime field, out of Montgomery's form."""
        p, words = group.field.p, group.field.words
        if not (p and group.curve):
            return group.compact
        factor = pow(2, -32 * words, p)
        b_at, _, c_at = (self.contents.word(group.curve, index) for index in range(3))
        b, c, x, y = (
            self.contents.number(address, words) * factor % p if address else 0
            for address in (b_at, c_at, group.generator, group.generator + 4 * words)
        )
        return Curve("", p, -3 * c % p, b, (x, y), group.order)

    def public_point(self, group: Group, key: bytes) -> textbook.Point:
        """None if the group is not such a curve."""
        curve = self.textbook_curve(group)
        return textbook.multiply(curve, int.from_bytes(key), curve.generator) if curve else None

    def _operate(self, group: Group, index: int, *arguments: int) -> int:
        """A function that is reached through a table keeps its signature under any optimiser."""
        function = self.contents.word(group.operations, index)
        return self.tracker.call(function, group.address, *arguments).status
