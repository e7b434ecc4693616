# SPDX-License-Identifier: Apache-2.0
"""Encodings of a pairing's points that the library must refuse."""

from hashigo.audit import values
from hashigo.gen import bls12_381
from hashigo.gen.parameters import KSS18, Kss18, first_generator


def bad_points(suite: str, good: bytes) -> dict[str, bytes]:
    """As long as that point of G1 or G2, and each refused by a different check."""
    if suite == "bls12-381":
        return _bad_zcash(good)
    _, name, *compressed = suite.split("-")
    return (_bad_compressed if compressed else _bad_sec1)(KSS18[name], good)


def flip(data: bytes, index: int) -> bytes:
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]


def _bad_sec1(curve: Kss18, good: bytes) -> dict[str, bytes]:
    p = curve.p
    size = len(values.encode(p, p))
    x, y = first_generator(curve.curve_b if len(good) == 1 + 2 * size else curve.twist_b, 1)
    coordinates = b"".join(values.encode(c, p) for c in x.coefficients + y.coefficients)
    return {
        "off the curve": flip(good, len(good) - 1),
        "outside the subgroup": good[:1] + coordinates,
        "unreduced": good[:1] + values.encode(p, p) + good[1 + size :],
        "with a wrong prefix": flip(good, 0),
    }


def _bad_compressed(curve: Kss18, good: bytes) -> dict[str, bytes]:
    def flagged(*x: int) -> bytes:
        encoded = b"".join(values.encode(c, curve.p) for c in x).ljust(len(good), b"\0")
        return bytes([encoded[0] | 0x80]) + encoded[1:]

    b = curve.curve_b if len(good) == len(values.encode(0, curve.p)) else curve.twist_b
    off, on = (
        next(x for x in b.along_first_axis() if (x**3 + b).is_square() == has_point)
        for has_point in (False, True)
    )
    return {
        "off the curve": flagged(*off.coefficients),
        "outside the subgroup": flagged(*on.coefficients),
        "unreduced": flagged(curve.p),
        "with a wrong prefix": bytes([good[0] ^ 0x80]) + good[1:],
        "at infinity": b"\xc0".ljust(len(good), b"\0"),
    }


def _bad_zcash(good: bytes) -> dict[str, bytes]:
    def compressed(x: int) -> bytes:
        return (x | 1 << 8 * len(good) - 1).to_bytes(len(good))

    # Neither curve has a point at 1. The standard generators start from 4 and from 2.
    return {
        "off the curve": compressed(1),
        "outside the subgroup": compressed(4 if len(good) == 48 else 2),
        "unreduced": compressed(bls12_381.P),
        "with a wrong prefix": bytes([good[0] ^ 0x80]) + good[1:],
        "at infinity": b"\xc0".ljust(len(good), b"\0"),
    }
