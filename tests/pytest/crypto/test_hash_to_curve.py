# SPDX-License-Identifier: Apache-2.0
"""Hashing to the curves of prime order and to KSS18's G2, against plain models of RFC 9380."""

import hashlib
import random
from itertools import count

import pytest
from reference import Curve, xor
from replies import Error, assert_refused, caller, output_of

from hashigo import curves
from hashigo.gen import curve_hash
from hashigo.gen.algebra import Element, multiply
from hashigo.gen.parameters import KSS18
from hashigo.project import ROOT

# The hash, L and Z. The RFC has no suite for P-224, whose Z follows from its appendix H.2.
SUITES = {"p224": ("sha256", 44, 31), "p256": ("sha256", 48, -10), "p384": ("sha384", 72, -12)}
# From the RFC's appendix J: the x of the empty message.
RFC_ANSWERS = {
    "P256_XMD:SHA-256": "2c15230b26dbc6fc9a37051158c95b79656e17a1a920b11394ca91c44247d3e4",
    "P384_XMD:SHA-384": "eb9fe1b4f4e14e7140803c1d99d0a93cd823d2b024040f9c"
    "067a8eca1f5a2eeac9ad604973527a356f3fa3aeff0e4d83",
}


def hash_to_field(name, message, tag, each, count):
    def digest(data):
        return hashlib.new(name, data).digest()

    tag = digest(b"H2C-OVERSIZE-DST-" + tag) if len(tag) > 255 else tag
    ending, zeros = tag + bytes([len(tag)]), bytes(hashlib.new(name).block_size)
    seed = digest(zeros + message + (each * count).to_bytes(2) + b"\0" + ending)
    block, uniform = bytes(len(seed)), b""
    while len(uniform) < each * count:
        block = digest(xor(seed, block) + bytes([1 + len(uniform) // len(seed)]) + ending)
        uniform += block
    return [int.from_bytes(uniform[i * each : (i + 1) * each]) for i in range(count)]


def root_with_sign_of(square, u):
    def sgn0(a):
        return next(filter(None, a.coefficients), 0) % 2

    root = square.sqrt()
    return root if sgn0(root) == sgn0(u) else -root


def simplified_swu(curve, z, u):
    p, a, b = curve.p, curve.a, curve.b
    x = -b * pow(a, -1, p) * (1 + pow(z * z * u**4 + z * u * u, -1, p))
    squares = {x % p: Element(p, ((x**3 + a * x + b) % p,)) for x in (x, z * u * u * x)}
    x = next(x for x, square in squares.items() if square.is_square())
    return x, root_with_sign_of(squares[x], Element(p, (u,))).coefficients[0]


@pytest.mark.parametrize("suite", RFC_ANSWERS)
def test_the_rfcs_own_answers(firmware, suite):
    tag = f"QUUX-V01-CS02-with-{suite}_SSWU_RO_".encode()
    point = output_of(firmware("host").call(f"{suite[:4].lower()}.hash_to_curve", b"", tag))
    assert point.hex().startswith("04" + RFC_ANSWERS[suite])


@pytest.mark.parametrize("name", SUITES)
def test_a_curve_hashes_as_the_rfc_says(firmware, name):
    (hash_name, each, z), found = SUITES[name], curves.load_all()[name]
    curve = Curve(found.p, found.a, found.b, found.order, b"")
    call, rng = caller(firmware("host"), name), random.Random(name)
    for lengths in (0, 1), (1, 255), (129, 256), (300, 20):
        message, tag = map(rng.randbytes, lengths)
        u = hash_to_field(hash_name, message, tag, each, 2)
        expected = curve.add(*(simplified_swu(curve, z, value % curve.p) for value in u))
        assert output_of(call("hash_to_curve", message, tag)) == curve.encode(expected)
    assert_refused(call("hash_to_curve", b"abc", b""), Error.LENGTH)


def test_a_users_curve_gets_the_rfcs_suite_unless_it_needs_an_isogeny():
    p521, koblitz = (
        curves.load(ROOT / f"tests/pytest/crypto/curves/{name}.toml")
        for name in ("secp521r1", "secp256k1")
    )
    assert (p521.hasher_digest_bits, curve_hash.find_z(p521)) == (512, -4)
    assert koblitz.hasher_digest_bits is None


def shallue_van_de_woestijne(b, u):
    def g(x):
        return x**3 + b

    one, two = b.integer(1), b.integer(2)
    z = next(
        z
        for z in (b.integer(sign * n) for n in count(1) for sign in (1, -1))
        if (-3 * z * z / (4 * g(z))).is_square() and (g(z).is_square() or g(-z / two).is_square())
    )
    plus = one + u * u * g(z)
    offset = u * root_with_sign_of(-3 * g(z) * z * z, b.integer(0)) / plus
    third = z - 4 * g(z) / (3 * z * z) * (plus / (two - plus)) ** 2
    x = next(x for x in (-z / two - offset, -z / two + offset, third) if g(x).is_square())
    return x, root_with_sign_of(g(x), u)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name == "ii2" else pytest.mark.full) for name in KSS18]
)
def test_kss18_hashes_to_g2_as_documented(firmware, name):
    """The model clears the cofactor by one long scalar, and so shares no endomorphism."""
    curve = KSS18[name]
    b, u, r, h = curve.twist_b, curve.u, curve.order, curve.twist_cofactor
    numbers = hash_to_field("sha256", b"abc", b"tag", 109, 6)
    (x1, y1), (x2, y2) = (shallue_van_de_woestijne(b, b.like(*numbers[i : i + 3])) for i in (0, 3))
    slope = (y2 - y1) / (x2 - x1)
    x = slope * slope - x1 - x2
    terms = (
        5 * u + 18,
        u**3 + 3 * u * u + 1,
        -3 * u * u - 8 * u,
        3 * u + 1,
        -u * u - 2,
        u * u + 5 * u,
    )
    on_g2 = sum(term * curve.p**i for i, term in enumerate(terms))
    point = multiply(h * (on_g2 * pow(h, -1, r) % r), (x, slope * (x1 - x) - y1))
    expected = b"\4" + b"".join(c.to_bytes(85) for part in point for c in part.coefficients)
    assert output_of(firmware("host").call(f"kss18-{name}.hash_to_g2", b"abc", b"tag")) == expected


@pytest.mark.parametrize("name", KSS18)
def test_a_hash_to_kss18s_g2_passes_the_subgroup_check(firmware, name):
    call = caller(firmware("host"), f"kss18-{name}")
    points = [output_of(call("hash_to_g2", message, b"tag")) for message in (b"", b"a")]
    assert len(output_of(call("g2_add", *points))) == len(points[0]) == len(points[1]) == 511
    assert_refused(call("hash_to_g2", b"", b""), Error.LENGTH)
