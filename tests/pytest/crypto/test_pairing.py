# SPDX-License-Identifier: Apache-2.0
"""The groups of KSS18 II-2 in the firmware: their laws, hashing to G1, and bad elements."""

import random

import pytest
from known_answers import invalid_input
from kss18_reference import hash_to_g1
from reference import G1, G2_GENERATOR
from replies import Error, assert_refused, output_of

ONE = G1.element(G1.p - 1) * 3 + bytes(85 * 15)


@pytest.fixture
def kss18(firmware):
    return lambda op, *args: output_of(firmware("host", "portable").call(f"kss18-ii2.{op}", *args))


def test_addition_is_complete_in_every_group(kss18):
    base = kss18("pairing", G1.encoded_generator, G2_GENERATOR)
    groups = [
        ("g1_add", "g1_mul", G1.encoded_generator, b"\0"),
        ("g2_add", "g2_mul", G2_GENERATOR, b"\0"),
        ("gt_mul", "gt_pow", base, ONE),
    ]
    for add, mul, generator, identity in groups:
        times = {k: kss18(mul, G1.scalar(k % G1.n), generator) for k in range(-1, 4)}
        assert (times[0], times[1]) == (identity, generator)
        for a, b in ((0, 0), (0, 1), (1, 0), (1, 1), (1, -1), (1, 2)):
            assert kss18(add, times[a], times[b]) == times[a + b]


@pytest.mark.parametrize("length", [0, 1, 2, 3, 55, 56, 64, 119, 1000])
def test_hashing_follows_rfc_9380(kss18, length):
    rng = random.Random(length)
    message, tag = rng.randbytes(length), rng.randbytes(255 if length == 1 else 20)
    point = hash_to_g1(message, tag)
    assert kss18("hash_to_g1", message, tag) == G1.encode(point)
    assert point is not None
    assert G1.mul(G1.n, point) is None


def test_hashing_on_the_boards(firmware, board, profile):
    reply = firmware(board, profile).call("kss18-ii2.hash_to_g1", b"abc", b"tag")
    assert output_of(reply) == G1.encode(hash_to_g1(b"abc", b"tag"))


def test_errors_name_their_cause(firmware):
    call, k = firmware("host", "portable").call, G1.scalar(5)
    causes = {
        "off the curve": Error.CURVE,
        "outside the subgroup": Error.SUBGROUP,
        "small order": Error.SUBGROUP,
        "coordinate not reduced": Error.RANGE,
    }
    for op in ("g1_mul", "g2_mul"):
        for comment, error in causes.items():
            point = invalid_input("kss18-ii2", op, comment, "p")
            assert_refused(call(f"kss18-ii2.{op}", k, point), error)

    not_cyclotomic = G1.element(2) * 18
    assert_refused(call("kss18-ii2.gt_pow", k, not_cyclotomic), Error.SUBGROUP)
    assert_refused(call("kss18-ii2.gt_pow", k, ONE[1:]), Error.LENGTH)
    assert_refused(call("kss18-ii2.g1_mul", k[1:], G1.encoded_generator), Error.LENGTH)
    assert_refused(call("kss18-ii2.g1_mul", k, b"\2" + G1.encoded_generator[1:86]), Error.LENGTH)
    for tag in (b"", bytes(256)):
        assert_refused(call("kss18-ii2.hash_to_g1", b"abc", tag), Error.LENGTH)
