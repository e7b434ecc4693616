# SPDX-License-Identifier: Apache-2.0
"""Finds the library's functions and descriptors in an image.

Sizes and constants are read from the descriptors themselves, so a curve that this checkout has
never seen is audited like any other. The layouts repeat the structures of src/, on a 32-bit core.
"""

import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from hashigo.audit.tracker.engine import Tracker, TrackingError
from hashigo.curves import Curve

GROUP = struct.Struct("<8I7H2x")  # struct hashigo_group
COMPACT_CURVE = struct.Struct("<20x2H4xI12xH6x")  # the sizes and constants in struct compact_curve
FIELD_BYTES = 100  # sizeof(struct hashigo_field)
HASH_NAMES = ("sha224", "sha256", "sha384", "sha512")
# The places of some functions in struct group_ops.
IDENTITY, TWICE, LOAD_ENTRY, ENCODE = 0, 3, 6, 11

# Link-time optimisation renames a symbol that it makes local, and changes nothing else about it.
RENAMED = re.compile(r"\.(lto_priv|llvm)\.\d+$")

Described = TypeVar("Described")


@dataclass(frozen=True)
class Field:
    address: int
    words: int
    size: int  # of an encoding
    p: int  # 0 unless it is a prime field


@dataclass(frozen=True)
class Group:
    address: int
    operations: int
    field: Field
    order: int
    generator: int  # the address of its entry, or 0
    curve: int  # the address of its struct curve, or 0
    words: int
    size: int  # of an encoding
    for_ecdh: bool
    compact: Curve | None = None  # in the small profile, where it may be all that the image has

    @property
    def scalar_size(self) -> int:
        return (self.order.bit_length() + 7) // 8


@dataclass(frozen=True)
class Suite:
    """A descriptor that a scheme takes, with the groups that decide its sizes."""

    name: str
    address: int
    keys: Group  # of the public keys
    hashed: Group  # of BLS signatures and of IBE's private keys


@dataclass(frozen=True)
class KeyType:
    address: int
    curve: Group | None  # None for X25519
    oid: bytes


class Contents:
    def __init__(self, tracker: Tracker) -> None:
        self.tracker = tracker
        ours = {
            RENAMED.sub("", name).removeprefix("hashigo_"): symbol
            for name, symbol in sorted(tracker.elf.symbols.items())
            if name.startswith("hashigo_")
        }
        self.symbols = {name: symbol for name, symbol in ours.items() if "." not in name}
        # A clone, such as hashigo_ecdh.constprop.0, takes arguments that only its callers know.
        self.only_cloned = {name.partition(".")[0] for name in ours} - self.symbols.keys()
        self.unreadable: set[str] = set()

    def word(self, address: int, index: int = 0) -> int:
        return self.number(address + 4 * index, 1)

    def number(self, address: int, words: int) -> int:
        return int.from_bytes(self.tracker.read(address, 4 * words), "little")

    def can_compress(self, group: Group) -> bool:
        finds_y = group.curve and self.word(group.curve, 1)
        return bool(finds_y or group.compact)

    @cached_property
    def groups(self) -> dict[str, Group]:
        """No name sets a user's curve apart, but it has this size and a plausible content."""
        found = {}
        for name, symbol in self.symbols.items():
            if symbol.size == GROUP.size:
                try:
                    found[name] = self.group_at(symbol.address)
                except (TrackingError, ValueError):
                    continue
        return found

    @cached_property
    def curves(self) -> dict[str, Group]:
        return {name: group for name, group in self.groups.items() if group.for_ecdh}

    @cached_property
    def fields(self) -> dict[str, Field]:
        return self._named(r"\w+_(?:field|f[pq]\d*)", lambda _, at: self._field(at), FIELD_BYTES)

    @cached_property
    def combs(self) -> dict[str, Suite]:
        return self._named(r"(\w+)_comb", lambda name, at: self._over_comb(name, at, at))

    @cached_property
    def signers(self) -> dict[str, Suite]:
        def read(name: str, at: int) -> Suite:
            if self.symbols[f"{name}_signer"].size < COMPACT_CURVE.size:
                return self._over_comb(name, at, self.word(at))
            group = self._compact_group(at, at)  # The small profile's signer begins with its curve.
            return Suite(name, at, group, group)

        return self._named(r"(\w+)_signer", read)

    @cached_property
    def hashers(self) -> dict[str, Suite]:
        def read(name: str, at: int) -> Suite:
            group = self.group_at(self.word(at))
            return Suite(name, at, group, group)

        return self._named(r"(\w+)_hasher", read)

    @cached_property
    def pairings(self) -> dict[str, Suite]:
        families = r"bls12_381|(?:kss18_i+\d|etat97)(?:_compressed)?"
        return self._named(families, lambda name, at: self._over_pairing(name, at, at))

    @cached_property
    def ibe_suites(self) -> dict[str, Suite]:
        return self._named(
            r"(\w+)_ibe", lambda name, at: self._over_pairing(name, at, self.word(at))
        )

    @cached_property
    def bls_suites(self) -> dict[str, Suite]:
        def read(name: str, at: int) -> Suite:
            return Suite(name, at, self.group_at(self.word(at, 1)), self.group_at(self.word(at, 2)))

        return self._named(r"(\w+)_bls(_g2)?(_aug|_pop)?", read)

    @cached_property
    def key_types(self) -> dict[str, KeyType]:
        def read(_: str, at: int) -> KeyType:
            curve, oid, oid_size = (self.word(at, index) for index in range(3))
            group = self.group_at(curve) if curve else None
            return KeyType(at, group, self.tracker.read(oid, oid_size) if oid_size else b"")

        return self._named(r"(\w+)_key_type", read)

    @cached_property
    def hashes(self) -> dict[str, int]:
        return self._named("|".join(HASH_NAMES), lambda _, address: address)

    @cached_property
    def ladders(self) -> dict[str, int]:
        """Those that are meant for secrets."""
        return self._named(r"ladder_(?!\w*_var$|mul|run|apply)(\w+)", lambda _, address: address)

    def _named(
        self, pattern: str, read: Callable[[str, int], Described], size: int = 0
    ) -> dict[str, Described]:
        """By the groups of the pattern, or by the whole name if it has none."""
        found = {}
        for name, symbol in self.symbols.items():
            if (match := re.fullmatch(pattern, name)) and size in (0, symbol.size):
                short = "".join(match.groups("")) or name
                try:
                    found[short] = read(short, symbol.address)
                except (TrackingError, ValueError):
                    self.unreadable.add(name)
        return found

    def _over_comb(self, name: str, address: int, comb: int) -> Suite:
        group = self.group_at(self.word(comb))
        return Suite(name, address, group, group)

    def _over_pairing(self, name: str, address: int, pairing: int) -> Suite:
        g1, g2 = (self.group_at(self.word(pairing, index)) for index in (0, 1))
        return Suite(name, address, g2, g1)

    def _field(self, address: int) -> Field:
        prime, base, _, words, size = struct.unpack("<2I3H", self.tracker.read(address, 14))
        p = self.number(self.word(prime), words) if prime and not base else 0
        return Field(address, words, size, p)

    def _compact_group(self, address: int, compact: int) -> Group:
        stored = self.tracker.read(compact, COMPACT_CURVE.size)
        words, bits, constants, size = COMPACT_CURVE.unpack(stored)
        p, order, _, *others = (self.number(constants + 4 * words * i, words) for i in range(7))
        if order.bit_length() != bits or order * p % 2 == 0:
            raise ValueError("not a curve")
        a, b, x, y = (each * pow(2, -32 * words, p) % p for each in others)
        field, curve = Field(0, words, size, p), Curve("", p, a, b, (x, y), order)
        return Group(address, 0, field, order, 0, 0, 0, 1 + 2 * size, True, curve)

    def group_at(self, address: int) -> Group:
        members = GROUP.unpack(self.tracker.read(address, GROUP.size))
        operations, field, order_at, generator, _, curve, _, family, words, _, size = members[:11]
        if family and not operations:
            return self._compact_group(address, family)
        number_at, order_words, bits, _ = struct.unpack("<I3H", self.tracker.read(order_at, 10))
        order = self.number(number_at, order_words)
        if order.bit_length() != bits or order % 2 == 0 or not words or not size:
            raise ValueError("not a group")
        for_ecdh = members[-2] > 0  # It has a wipe depth for key agreement.
        return Group(
            address, operations, self._field(field), order, generator, curve, words, size, for_ecdh
        )
