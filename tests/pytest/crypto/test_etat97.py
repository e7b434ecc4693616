# SPDX-License-Identifier: Apache-2.0
"""GF(3^97) beyond its vectors: group laws, hashing, the schemes and the counts."""

import random

import gf3_reference as gf3
import pytest
from gf3_reference import ORDER
from known_answers import stored, vector_file
from reference import expand_message, xor
from replies import Error, assert_refused, caller, output_of, stated_stack

from hashigo.report import etat97 as report

GENERATOR = bytes.fromhex(vector_file("etat97")["params"]["g1"])
INFINITY = b"\0"
ONE = (1).to_bytes(20) + bytes(100)
MASTER, PUBLIC, NAME, KEY, MESSAGE, SIGMA, CIPHERTEXT, SIGNATURE = stored("etat97-v1", "signature")


@pytest.fixture
def call(firmware):
    return caller(firmware("host", "portable"), "etat97")


@pytest.fixture
def run(call):
    return lambda op, *args: output_of(call(op, *args))


def scalar(k):
    return k.to_bytes(19)


def refused_points():
    cases = vector_file("etat97")["cases"]
    invalid = [c for c in cases if c["op"] == "g1_mul" and c["result"] == "invalid"]
    return [bytes.fromhex(case["in"]["p"]) for case in invalid]


@pytest.mark.parametrize(("board", "profile"), [("host", "portable"), ("pxa270", "fast")])
def test_every_multiplier_and_the_inverse(firmware, board, profile):
    """On pxa270 that includes Wireless MMX."""
    target, rng = firmware(board, profile), random.Random(3)
    variants = target.variants("etat97.fq_mul")
    assert len(variants) == 9 + (board == "pxa270")
    for _ in range(60 if board == "host" else 20):
        x, y = gf3.sample(rng), gf3.sample(rng)
        a, b, c = map(gf3.encode, (x, y, gf3.mul(x, y)))
        for variant in variants:
            assert output_of(target.call(variant, a, b)) == c, variant
        if any(x):
            inverse = output_of(target.call("etat97.fq_inv", a))
            assert output_of(target.call("etat97.fq_mul", c, inverse)) == b


def test_the_group_law(run):
    assert run("g1_generator") == GENERATOR
    rng = random.Random(4)
    k = rng.randrange(ORDER)
    for m, n in [(k, k), (k, ORDER - k), (0, k), (k, 0), (0, 0), (k, rng.randrange(ORDER))]:
        p, q, total = (run("g1_mul", scalar(i), GENERATOR) for i in (m, n, (m + n) % ORDER))
        assert run("g1_add", p, q) == total
    for k in [*range(30), *range(ORDER - 30, ORDER + 1), 3**95 - 1, (3**95 - 1) // 2]:
        assert run("g1_mul", scalar(k), KEY) == run("g1_mul/window", scalar(k), KEY)


@pytest.mark.parametrize("op", ["tate", "etat", "etat_plain", "duursma_lee"])
def test_bilinear_and_symmetric(run, op):
    rng = random.Random(op)
    base = run(op, GENERATOR, GENERATOR)
    assert base != ONE
    for _ in range(10):
        m, n = rng.randrange(ORDER), rng.randrange(ORDER)
        p, q = (run("g1_mul", scalar(k), GENERATOR) for k in (m, n))
        assert run(op, p, q) == run(op, q, p) == run("gt_pow", scalar(m * n % ORDER), base)


def test_a_product_of_pairings(run):
    first, second = run("tate", KEY, PUBLIC), run("tate", SIGNATURE, GENERATOR)
    assert run("product", KEY, PUBLIC, SIGNATURE, GENERATOR) == run("gt_mul", first, second)
    assert run("product", INFINITY, PUBLIC, SIGNATURE, GENERATOR) == second
    assert run("product", KEY, PUBLIC, SIGNATURE, INFINITY) == first


def test_bad_elements_are_refused(call, run):
    for point, error in [
        (b"", Error.LENGTH),
        (b"\2" + KEY[1:21], Error.LENGTH),
        (b"\4", Error.FORMAT),
        (b"\0" + KEY[1:], Error.FORMAT),
        (b"\4\x09" + KEY[2:], Error.RANGE),
        (KEY[:-1] + b"\xf3", Error.RANGE),
        (b"\4" + bytes(40), Error.CURVE),
    ]:
        assert_refused(call("g1_add", point, KEY), error)
    for x in range(3):
        for y in (1, 2):
            assert_refused(
                call("g1_add", b"\4" + x.to_bytes(20) + y.to_bytes(20), KEY), Error.SUBGROUP
            )
    minus_one = run("fq6_sub", bytes(120), ONE)
    for element in (bytes(120), minus_one, run("fq6_mul", run("tate", KEY, KEY), minus_one)):
        assert_refused(call("gt_mul", element, ONE), Error.SUBGROUP)


def test_hashing_is_as_documented(run):
    tries = set()
    for message in (b"", b"a", b"ab", b"abc", b"x" * 1000):
        point, count = gf3.hash_to_g1(message, b"tag")
        assert run("hash_to_g1", message, b"tag") == point
        assert run("g1_add", point, INFINITY) == point
        tries.add(count)
    assert max(tries) > 1


def test_the_formats_are_as_documented(run):
    def h(number, data, length):
        return expand_message(data, b"HASHIGO-IBE-V1-H%d-ETAT97" % number, length)

    point, _ = gf3.hash_to_g1(NAME, b"HASHIGO-IBE-V1-H1-ETAT97G1_XMD:SHA-256_TAI_")
    assert [run("g1_mul", MASTER, p) for p in (point, GENERATOR)] == [KEY, PUBLIC]
    k = scalar(int.from_bytes(h(3, SIGMA + MESSAGE, 35)) % ORDER)
    shared, u = run("gt_pow", k, run("tate", point, PUBLIC)), run("g1_mul", k, GENERATOR)
    assert u + xor(SIGMA, h(2, shared, 32)) + xor(MESSAGE, h(4, SIGMA, 32)) == CIPHERTEXT

    point, _ = gf3.hash_to_g1(MESSAGE, b"BLS_SIG_ETAT97G1_XMD:SHA-256_TAI_NUL_")
    assert run("g1_mul", MASTER, point) == SIGNATURE


def test_the_schemes_on_the_boards(firmware, board):
    def run(op, *args):
        reply = firmware(board, "fast").call(f"etat97.{op}", *args)
        assert reply.stack < stated_stack("ETAT97"), op
        return output_of(reply)

    assert run("ibe_setup_with", MASTER) == run("bls_keygen_with", MASTER) == MASTER + PUBLIC
    assert run("ibe_extract", MASTER, NAME) == KEY
    assert run("ibe_encrypt_with", PUBLIC, NAME, MESSAGE, SIGMA) == CIPHERTEXT
    assert run("ibe_decrypt", KEY, CIPHERTEXT) == MESSAGE
    assert run("bls_sign", MASTER, MESSAGE) == SIGNATURE
    assert run("bls_verify", PUBLIC, MESSAGE, SIGNATURE) == b""


def test_the_schemes_refuse_what_was_changed(call):
    for u in (*refused_points(), GENERATOR, bytes(41)):
        assert_refused(call("ibe_decrypt", KEY, u + CIPHERTEXT[41:]), Error.DECRYPT)
        assert call("bls_verify", PUBLIC, MESSAGE, u).status == Error.SIGNATURE
    assert_refused(call("ibe_decrypt", KEY, CIPHERTEXT[:-1]), Error.DECRYPT)
    assert_refused(call("ibe_decrypt", SIGNATURE, CIPHERTEXT), Error.DECRYPT)
    assert call("bls_verify", PUBLIC, NAME, SIGNATURE).status == Error.SIGNATURE
    assert call("bls_verify", KEY, MESSAGE, SIGNATURE).status == Error.SIGNATURE


def test_the_papers_algorithms_cost_what_it_says():
    for name, (ours, paper) in report.paper_pairings().items():
        assert (ours.cube, ours.inv) == (paper.cube, paper.inv), name
        # Our inverse in Fq6 saves two products, and the rest is exact.
        assert ours.products + 2 * ours.inv == paper.products, name
