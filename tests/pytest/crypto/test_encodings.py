# SPDX-License-Identifier: Apache-2.0
"""The second encoding of each pairing's points, and the short signature on GF(3^97)."""

import ctypes

import bls12_reference as bls12
import pytest
from reference import flipped
from replies import Error, assert_refused, caller, output_of

from hashigo import host
from hashigo.audit.bad_points import bad_points
from hashigo.gen.parameters import KSS18
from hashigo.ibe.suites import SUITES

PAIRINGS = [*(f"kss18-{name}" for name in KSS18), "etat97"]


def compress(point):
    """As docs/formats.md says, from 04 x y."""
    size = len(point) // 2
    x, y = point[1 : 1 + size], point[1 + size :]
    if size == 20:
        trits = (byte // 3**i % 3 for byte in y for i in reversed(range(5)))
        sign = next(filter(None, trits)) == 2
    else:
        sign = next(filter(None, (int.from_bytes(y[i : i + 85]) for i in range(0, size, 85)))) % 2
    return bytes([x[0] | 0x80 | 0x20 * sign]) + x[1:]


def group(name):
    return host.Group(host.measuring(), f"hashigo_{name.replace('-', '_')}")


@pytest.mark.parametrize("name", ["g1", "g2"])
def test_bls12_381_writes_uncompressed_points(firmware, name):
    call = caller(firmware("host"), "bls12-381")
    for k in 1, 2, bls12.N - 2:
        point = bls12.times(k, name)
        short, full = bls12.encode(point), bls12.uncompressed(point)
        assert output_of(call(f"{name}_uncompress", short)) == full
        assert output_of(call(f"{name}_mul", bls12.scalar(1), full)) == short
    infinity = output_of(call(f"{name}_uncompress", b"\xc0".ljust(len(short), b"\0")))
    assert infinity == b"\x40".ljust(len(full), b"\0")


@pytest.mark.parametrize(
    ("name", "room", "status"),
    [
        ("bls12_381_g1", 96, 0),
        ("bls12_381_g1", 95, Error.LENGTH),
        ("bls12_381_gt", 96, Error.UNSUPPORTED),
        ("p256", 96, Error.UNSUPPORTED),
    ],
)
def test_the_uncompressed_form_checks_its_group_and_room_and_works_in_place(name, room, status):
    point, length = group("bls12_381_g1").generator(), ctypes.c_size_t(room)
    encode = host.measuring().hashigo_bls12_381_encode_uncompressed
    assert encode(group(name).g, point, ctypes.byref(length), point) == status
    expected = bytes(room) if status else bls12.uncompressed(bls12.ecc.G1)
    assert (bytes(point)[:room], length.value) == (expected, 0 if status else 96)


@pytest.mark.parametrize(
    "name", [f"{e}_{g}" for e in PAIRINGS for g in ("g1", "g2") if (e, g) != ("etat97", "g2")]
)
def test_a_compressed_point_is_x_and_the_sign_of_y(name):
    plain, short = group(name), group(name.replace("_", "_compressed_"))
    point = plain.generator()
    for _ in range(2):
        for _ in range(2):
            full = plain.encode(point)
            assert short.encode(point) == compress(full)
            assert plain.encode(short.decode(compress(full))) == full
            host.measuring().hashigo_group_negate(plain.g, point, point)
        host.measuring().hashigo_group_add(plain.g, point, point, point)
    infinity = b"\xc0".ljust(len(full) // 2, b"\0")
    assert short.encode(plain.decode(b"\0")) == infinity
    assert plain.encode(short.decode(infinity)) == b"\0"


@pytest.mark.parametrize(
    ("suite", "name"), [("kss18-ii2", "g1"), ("kss18-ii2", "g2"), ("etat97", "g1")]
)
def test_a_bad_compressed_point_is_refused_for_its_cause(firmware, suite, name):
    call = caller(firmware("host"), f"{suite}-compressed")
    good = output_of(call(f"{name}_generator"))
    infinity = b"\xc0".ljust(len(good), b"\0")
    causes = {
        good[:-1]: Error.LENGTH,
        good * 2: Error.LENGTH,
        b"\0": Error.LENGTH,
        flipped(good, 0, 0x80): Error.FORMAT,
        flipped(good, 0, 0x40): Error.FORMAT,
        flipped(infinity, 0, 0x20): Error.FORMAT,
        flipped(good, 0, 0x10): Error.RANGE,
    }
    if suite == "etat97":
        # x = 0 has a point of order 7.
        causes |= {good[:-1] + b"\xf3": Error.RANGE, flipped(infinity, 0, 0x40): Error.SUBGROUP}
        statuses = {call("g1_add", good[:-1] + bytes([x]), good).status for x in range(0, 60, 3)}
        assert Error.CURVE in statuses
    else:
        bad = bad_points(f"{suite}-compressed", good)
        causes |= {bad["off the curve"]: Error.CURVE, bad["outside the subgroup"]: Error.SUBGROUP}
    for point, error in causes.items():
        assert_refused(call(f"{name}_add", point, good), error)


@pytest.mark.parametrize("suite", ["kss18-ii2", "etat97"])
def test_a_compressed_suite_is_the_released_one_in_other_bytes(firmware, suite):
    plain, short = (caller(firmware("host"), name) for name in (suite, f"{suite}-compressed"))
    secret, text = bytes(range(SUITES[suite].master_bytes)), bytes(range(32))
    public = output_of(plain("ibe_setup_with", secret))[len(secret) :]
    key, signature = (output_of(plain(op, secret, b"a")) for op in ("ibe_extract", "bls_sign"))
    ciphertext = output_of(plain("ibe_encrypt_with", public, b"a", text, text))
    ciphertext = compress(ciphertext[:-64]) + ciphertext[-64:]
    public, key, signature = map(compress, (public, key, signature))

    assert output_of(short("ibe_setup_with", secret)) == secret + public
    assert output_of(short("ibe_extract", secret, b"a")) == key
    assert output_of(short("ibe_encrypt_with", public, b"a", text, text)) == ciphertext
    assert output_of(short("ibe_decrypt", key, ciphertext)) == text
    assert_refused(short("ibe_decrypt", key, flipped(ciphertext, 0, 0x20)), Error.DECRYPT)
    assert output_of(short("bls_sign", secret, b"a")) == signature
    assert short("bls_verify", public, b"a", signature).status == 0
    assert short("bls_verify", public, b"a", flipped(signature, 0, 0x20)).status == Error.SIGNATURE


def test_a_short_signature_has_19_bytes_and_one_form(firmware):
    call, secret = caller(firmware("host"), "etat97"), bytes(range(19))
    public, other = (
        compress(output_of(call("bls_keygen_with", key))[19:])
        for key in (secret, bytes(18) + b"\2")
    )
    left_out = set()
    for message in (bytes([i]) for i in range(40)):
        x = output_of(call("bls_sign", secret, message))[1:21]
        signature = output_of(call("short_sign", secret, message))
        assert signature == x[1:19] + bytes([x[19] // 3 * 3 + x[0] % 3])
        assert call("short_verify", public, message, signature).status == 0
        left_out.add((x[0] // 3, x[19] % 3))
    assert len(left_out) == 9

    forgeries = [(other, message, signature), (public, b"", signature)]
    lasts = (last for last in range(256) if last != signature[-1])
    forgeries += [(public, message, signature[:-1] + bytes([last])) for last in lasts]
    assert {call("short_verify", *each).status for each in forgeries} == {Error.SIGNATURE}
    assert call("short_verify", public, message, bytes(19)).status == Error.SIGNATURE
    assert call("short_verify", public, message, signature + b"\0").status == Error.LENGTH
    infinity = b"\xc0".ljust(20, b"\0")
    assert call("short_verify", infinity, message, signature).status == Error.IDENTITY
    assert_refused(call("short_sign", bytes(19), message), Error.KEY)
