# SPDX-License-Identifier: Apache-2.0
"""The curves and the hashes that other people's files name, in every spelling."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache

from cryptography.hazmat.primitives.asymmetric import ec

from hashigo import curves
from hashigo.curves import Curve
from hashigo.vector_files.case import UnsupportedError


@dataclass(frozen=True)
class Hash:
    name: str  # hashlib's, and the firmware's suite if the library has the hash
    length: int  # of a digest, in bytes

    def digest(self, message: bytes) -> bytes:
        if self.name == "shake_128":
            return hashlib.shake_128(message).digest(self.length)
        if self.name == "shake_256":
            return hashlib.shake_256(message).digest(self.length)
        return hashlib.new(self.name, message).digest()


# ECDSA takes a digest, which the host computes, so the library need not have these.
HASHES = (
    Hash("sha1", 20),
    Hash("sha224", 28),
    Hash("sha256", 32),
    Hash("sha384", 48),
    Hash("sha512", 64),
    Hash("sha512_224", 28),
    Hash("sha512_256", 32),
    Hash("sha3_224", 28),
    Hash("sha3_256", 32),
    Hash("sha3_384", 48),
    Hash("sha3_512", 64),
    Hash("shake_128", 32),  # the lengths of RFC 8692 and FIPS 186-5
    Hash("shake_256", 64),
)


def find_curve(name: str) -> Curve:
    """By its file's name or an alias, or else by the numbers that OpenSSL has under that name."""
    ours = curves.load_all().values()
    by_name = (c for c in ours if _plain(name) in map(_plain, (c.name, *c.aliases)))
    by_numbers = (c for c in ours if _plain(name) in _standard_names(c))
    if curve := next(by_name, None) or next(by_numbers, None):
        return curve
    raise UnsupportedError(f"on {name}")


@cache
def _standard_names(curve: Curve) -> set[str]:
    """SEC 2's or RFC 5639's name, and NIST's: its P-521 is secp521r1."""
    for standard in (kind() for kind in ec.EllipticCurve.__subclasses__()):
        if standard.group_order == curve.order:
            generator = ec.derive_private_key(1, standard).public_key().public_numbers()
            if (generator.x, generator.y) == curve.generator:
                return {_plain(standard.name), re.sub(r"sec(p\d+)r1", r"\1", standard.name)}
    return set()


def scalar(curve: Curve, value: bytes) -> bytes:
    """At the order's length. A larger one stays too long, for the library to refuse."""
    return value.lstrip(b"\0").rjust(curve.scalar_bytes, b"\0")


def coordinate(curve: Curve, value: bytes) -> bytes:
    """The same, at the length of the field's prime."""
    return value.lstrip(b"\0").rjust(curve.field_bytes, b"\0")


def point(curve: Curve, x: bytes, y: bytes) -> bytes:
    return b"\4" + coordinate(curve, x) + coordinate(curve, y)


def find_hash(name: str) -> Hash:
    for function in HASHES:
        if _plain(name) == _plain(function.name):
            return function
    raise UnsupportedError(f"with {name}")


def require_x25519(name: str) -> None:
    if _plain(name) != "curve25519":
        raise UnsupportedError(f"on {name}")


def _plain(name: str) -> str:
    """SHA2-512/224, SHA-512/224, SHA-512224 and sha512_224 are one name."""
    return re.sub(r"(?<=^sha)2(?=-)|[-_/ ]", "", name.lower())
