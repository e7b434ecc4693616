# SPDX-License-Identifier: Apache-2.0
"""<hashigo/scalar.h> against Python's integers, for the order of every group."""

import operator
import random
from hashlib import sha256

import pytest
from calls import KEY, LENGTH, RANDOM, RANGE, ZERO, order_of, room, sized, source_of
from py_ecc.bls.hash import expand_message_xmd

from hashigo import curves, host
from hashigo.gen import bls12_381, hec3
from hashigo.gen.oef_parameters import OEFS
from hashigo.gen.parameters import KSS18

ORDERS = {
    **{name: curve.order for name, curve in curves.load_all().items()},
    **{f"kss18_{name}_g1": each.order for name, each in KSS18.items()},
    **{each.name: each.n for each in OEFS},
    "bls12_381_gt": bls12_381.ORDER,
    "hec3": hec3.ORDER,
    "etat97_g1": (3**97 + 3**49 + 1) // 7,
}


class Scalars(host.Group):
    def __init__(self, name):
        super().__init__(host.measuring(), f"hashigo_{name}")
        self.n = ORDERS[name]

    def call(self, function, *arguments, length=None):
        """The result as a number, or the error. A failure must leave zeros."""
        out = room(self.scalar_bytes if length is None else length)
        status = getattr(self.library, f"hashigo_scalar_{function}")(
            self.g, *sized(out), *arguments
        )
        assert status == 0 or not any(out.raw)
        return status or int.from_bytes(out.raw)

    def samples(self):
        rng, n, limit = random.Random(self.n), self.n, 256**self.scalar_bytes
        edges = [0, 1, 2, n - 1, n, n + 1, (n + 1) // 2, 1 << n.bit_length() - 1, limit - 1]
        return edges + [rng.randrange(limit) for _ in range(6)]


@pytest.fixture(params=ORDERS)
def group(request):
    return Scalars(request.param)


def test_arithmetic(group):
    assert order_of(group) == group.n
    for name in "add", "sub", "mul":
        for a in group.samples():
            for b in group.samples():
                answer = getattr(operator, name)(a, b) % group.n
                assert group.call(name, *group.scalar(a), *group.scalar(b)) == answer


def test_inverses(group):
    for a in group.samples() + [1 << bit for bit in range(0, group.n.bit_length(), 7)]:
        answer = pow(a, -1, group.n) if a % group.n else ZERO
        assert group.call("inv", *group.scalar(a)) == answer


def test_a_string_of_up_to_twice_the_length_is_reduced(group):
    rng, longest = random.Random(0), 2 * group.scalar_bytes
    for length in range(longest + 1):
        for string in rng.randbytes(length), b"\xff" * length:
            assert group.call("reduce", *sized(string)) == int.from_bytes(string) % group.n
    assert group.call("reduce", *sized(bytes(longest + 1))) == LENGTH


def test_ranges(group):
    check, nonzero = group.library.hashigo_scalar_check, group.library.hashigo_scalar_check_nonzero
    for a in group.samples():
        assert check(group.g, *group.scalar(a)) == (0 if a < group.n else RANGE)
        assert nonzero(group.g, *group.scalar(a)) == (0 if 0 < a < group.n else KEY)
    assert check(group.g, *sized(b"\1")) == nonzero(group.g, *sized(b"\1")) == LENGTH


def test_drawing_passes_over_what_is_out_of_range(group):
    zero, order, good = (group.scalar(k)[0] for k in (0, group.n, group.n - 1))
    assert group.call("random", source_of(zero, order, good), None) == group.n - 1
    assert group.call("random", source_of(zero), None) == RANDOM
    assert group.call("random", source_of(*[zero] * 128, good), None) == RANDOM
    assert group.call("random", None, None) == RANDOM


def test_hashing_is_hash_to_field(group):
    length = -(-(group.n.bit_length() + 128) // 8)
    for message in b"", b"abc" * 100:
        uniform = expand_message_xmd(message, b"TAG", length, sha256)
        assert group.call("hash", *sized(message, b"TAG")) == int.from_bytes(uniform) % group.n
    assert group.call("hash", *sized(b"abc", b"")) == LENGTH


@pytest.mark.parametrize("change", [-1, 1])
def test_every_length_is_checked(change):
    group = Scalars("p256")
    good, wrong = group.scalar(1), sized(b"\1" * (32 + change))
    calls = dict.fromkeys(("add", "sub", "mul"), (*good, *good))
    calls |= {"inv": good, "reduce": good, "order": (), "hash": (*good, *good)}
    calls["random"] = (source_of(wrong[0]), None)
    for name, arguments in calls.items():
        assert group.call(name, *arguments, length=32 + change) == LENGTH, name
    for name in "add", "sub", "mul":
        assert group.call(name, *wrong, *good) == group.call(name, *good, *wrong) == LENGTH
    assert group.call("inv", *wrong) == LENGTH


def test_a_result_may_replace_its_operands():
    group, a = Scalars("p256"), room(32)
    assert group.library.hashigo_scalar_mul(group.g, *sized(a, a, a)) == 0
    assert int.from_bytes(a.raw) == int.from_bytes(b"\xa5" * 32) ** 2 % group.n
