# SPDX-License-Identifier: Apache-2.0
"""The group law and ECDSA on any curve, as the standards write them.

OpenSSL knows only named curves, so the tools use this to make inputs and to judge answers.
Nothing here is constant-time: it is for public test data.
"""

import hmac
from collections.abc import Iterator

from hashigo.curves import Curve

Point = tuple[int, int] | None  # None is the point at infinity


def add(curve: Curve, first: Point, second: Point) -> Point:
    if first is None or second is None:
        return first or second
    (x1, y1), (x2, y2), p = first, second, curve.p
    if x1 == x2 and (y1 + y2) % p == 0:
        return None
    rise, run = (3 * x1 * x1 + curve.a, 2 * y1) if x1 == x2 else (y2 - y1, x2 - x1)
    slope = rise * pow(run, -1, p)
    x = (slope * slope - x1 - x2) % p
    return x, (slope * (x1 - x) - y1) % p


def multiply(curve: Curve, k: int, point: Point) -> Point:
    result = None
    for bit in f"{k:b}":
        result = add(curve, add(curve, result, result), point if bit == "1" else None)
    return result


def contains(curve: Curve, x: int, y: int) -> bool:
    return max(x, y) < curve.p and (x**3 + curve.a * x + curve.b - y * y) % curve.p == 0


def leftmost_bits(data: bytes, order: int) -> int:
    """As many as the order has: bits2int of RFC 6979."""
    return int.from_bytes(data) >> max(0, 8 * len(data) - order.bit_length())


def verifies(curve: Curve, public: tuple[int, int], digest: bytes, r: int, s: int) -> bool:
    n = curve.order
    if not (contains(curve, *public) and 0 < r < n and 0 < s < n):
        return False
    inverse = pow(s, -1, n)
    total = add(
        curve,
        multiply(curve, leftmost_bits(digest, n) * inverse % n, curve.generator),
        multiply(curve, r * inverse % n, public),
    )
    return total is not None and total[0] % n == r


def nonce_candidates(
    order: int, hash_name: str, private: bytes, digest: bytes, hedge: bytes = b""
) -> Iterator[int]:
    """Of RFC 6979, section 3.2. The nonce is the first from 1 to the order minus 1."""

    def mac(key: bytes, message: bytes) -> bytes:
        return hmac.digest(key, message, hash_name)

    seed = private + (leftmost_bits(digest, order) % order).to_bytes(len(private)) + hedge
    length = len(mac(b"", b""))
    key, value = bytes(length), b"\1" * length
    for separator in b"\0", b"\1":
        key = mac(key, value + separator + seed)
        value = mac(key, value)
    while True:
        stream = b""
        while len(stream) < len(private):
            stream += (value := mac(key, value))
        yield leftmost_bits(stream, order)
        key = mac(key, value + b"\0")
        value = mac(key, value)
