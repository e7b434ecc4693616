# SPDX-License-Identifier: Apache-2.0
"""The JSON files behind RFC 9380's appendices: hashing to a curve, and expanding a message."""

from collections.abc import Iterator
from typing import Any

from hashigo import curves
from hashigo.curves import Curve
from hashigo.documents import hex_member, member, word
from hashigo.vector_files.case import Case, output_length

SUITES = {f"BLS12381G{n}_XMD:SHA-256_SSWU_RO_": n for n in (1, 2)}  # the group, and x's degree
FP_BYTES = 48
COMPRESSED, LARGER_Y = 0x80, 0x20


def recognises(document: dict[str, Any]) -> bool:
    return any(document.keys() >= keys for keys in ({"ciphersuite", "vectors"}, {"DST", "tests"}))


def cases(document: dict[str, Any]) -> Iterator[Case]:
    return _hashes(document) if "vectors" in document else _expansions(document)


def _curve_suites() -> dict[str, Curve]:
    """The RFC's name for a suite begins with one of its curve's names, without hyphens."""
    return {
        f"{name.replace('-', '').upper()}_XMD:SHA-{bits}_SSWU_RO_": curve
        for curve in curves.load_all().values()
        if (bits := curve.hasher_digest_bits)
        for name in (curve.name, *curve.aliases)
    }


def _sec1(curve: Curve, point: Any, label: str) -> bytes:
    x, y = (_numbers(point, name, 1, label, curve.p.bit_length())[0] for name in "xy")
    return b"\4" + x.to_bytes(curve.field_bytes) + y.to_bytes(curve.field_bytes)


def _hashes(document: dict[str, Any]) -> Iterator[Case]:
    suite = word(document, "ciphersuite", "the file")
    curve = _curve_suites().get(suite.upper())
    for position, vector in enumerate(member(document, "vectors", list, "the file"), 1):
        label = f"case {position}"
        if suite not in SUITES and curve is None:
            yield Case(label, f"the suite {suite}", None)
            continue
        arguments = _text(vector, "msg", label), _text(document, "dst", "the file")
        point = member(vector, "P", dict, label)
        if curve is not None:
            yield Case(label, f"{curve.name}.hash_to_curve", arguments, _sec1(curve, point, label))
            continue
        (p,) = _numbers(member(document, "field", dict, "the file"), "p", 1, "the field")
        x, y = (_numbers(point, name, SUITES[suite], label) for name in "xy")
        yield Case(label, f"bls12-381.hash_to_g{SUITES[suite]}", arguments, _compress(x, y, p))


def _expansions(document: dict[str, Any]) -> Iterator[Case]:
    method = word(document, "name", "the file"), word(document, "hash", "the file")
    for position, test in enumerate(member(document, "tests", list, "the file"), 1):
        label = f"case {position}"
        if method != ("expand_message_xmd", "SHA256"):
            yield Case(label, " with ".join(method), None)
            continue
        length = output_length(_numbers(test, "len_in_bytes", 1, label)[0], label)
        arguments = _text(test, "msg", label), _text(document, "DST", "the file"), length
        expected = hex_member(test, "uniform_bytes", label)
        yield Case(label, "bls12-381.expand_message", arguments, expected)


def _text(parent: Any, key: str, where: str) -> bytes:
    """Messages and tags are literal, spaces and all."""
    return member(parent, key, str, where).encode()


def _numbers(parent: Any, key: str, count: int, where: str, bits: int = 381) -> list[int]:
    """Coefficients, which the file gives lowest first, and we highest first."""
    parts = member(parent, key, str, where).split(",")
    try:
        numbers = [int("".join(part.split()), 16) for part in reversed(parts)]
    except ValueError:
        numbers = []
    if len(numbers) != count or not all(0 <= number < 1 << bits for number in numbers):
        raise ValueError(f'{where}: "{key}" is not {count} hex number(s) of at most {bits} bits')
    return numbers


def _compress(x: list[int], y: list[int], p: int) -> bytes:
    encoded = bytearray(b"".join(c.to_bytes(FP_BYTES) for c in x))
    encoded[0] |= COMPRESSED | (LARGER_Y if y > [(p - c) if c else 0 for c in y] else 0)
    return bytes(encoded)
