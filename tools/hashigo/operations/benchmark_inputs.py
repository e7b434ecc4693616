# SPDX-License-Identifier: Apache-2.0
"""The fixed inputs of the benchmarks: stored in a file, or derived from a curve."""

import hashlib
import tomllib
from functools import cache

from hashigo import textbook
from hashigo.curves import Curve
from hashigo.project import ROOT

FILE = ROOT / "tests/bench/inputs.toml"


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads(FILE.read_text())


def stored(suite: str) -> dict[str, bytes]:
    """Empty if the file has none for that suite."""
    return {name: bytes.fromhex(text) for name, text in _tables().get(suite, {}).items()}


def digest_bytes(curve: Curve) -> int:
    """As long as a scalar, unless that is longer than SHA-512's."""
    return min(curve.scalar_bytes, 64)


def derived(curve: Curve) -> dict[str, bytes]:
    """Values that look random and never change. The signature is by the scalar, on the digest."""
    n = curve.order

    def noise(label: str, length: int) -> bytes:
        return hashlib.shake_128(f"{curve.p:x} {label}".encode()).digest(length)

    def below(label: str, limit: int) -> int:
        return int.from_bytes(noise(label, 128)) % (limit - 1) + 1

    def element(value: int) -> bytes:
        return value.to_bytes(curve.field_bytes)

    def scalar(value: int) -> bytes:
        return value.to_bytes(curve.scalar_bytes)

    def public_key(k: int) -> bytes:
        return b"\4" + b"".join(map(element, _multiple(curve, k)))

    key, nonce = below("key", n), below("nonce", n)
    digest = noise("digest", digest_bytes(curve))
    r = _multiple(curve, nonce)[0] % n
    s = (textbook.leftmost_bits(digest, n) + r * key) * pow(nonce, -1, n) % n
    return {
        "a": element(below("a", curve.p)),
        "b": element(below("b", curve.p)),
        "scalar": scalar(key),
        "point": public_key(below("peer", n)),
        "signing_point": public_key(key),
        "digest": digest,
        "signature": scalar(r) + scalar(s),
    }


def _multiple(curve: Curve, k: int) -> tuple[int, int]:
    """k times the generator, for 0 < k < n."""
    point = textbook.multiply(curve, k, curve.generator)
    assert point is not None
    return point
