# SPDX-License-Identifier: Apache-2.0
"""The calls for public values give the answers of those for secrets, and so do stored lines."""

import ctypes
import random
from functools import cache

import pytest
from replies import Error

from hashigo import curves, host
from hashigo.gen import bls12_381
from hashigo.gen.parameters import KSS18

ORDERS = {"bls12_381": bls12_381.ORDER, "kss18_ii2": KSS18["ii2"].order}
# What each endomorphism multiplies by, on G1 and on the other two groups.
EIGENVALUES = {
    "bls12_381": (-(bls12_381.Z**2), bls12_381.P),
    "kss18_ii2": (KSS18["ii2"].u ** 3 + 18, KSS18["ii2"].p),
}


class Pairing:
    def __init__(self, name):
        self.lib, self.order = host.measuring(), ORDERS[name]
        self.e = host.address(self.lib, f"hashigo_{name}")
        self.g1, self.g2, self.gt = (
            host.Group(self.lib, f"hashigo_{name}_{g}") for g in ("g1", "g2", "gt")
        )
        self.base = self.gt.blank()
        self.lib.hashigo_pairing(self.e, self.base, self.p(1), self.q(1))

    def p(self, k):
        return self.g1.times(k, self.g1.generator())

    def q(self, k):
        return self.g2.times(k, self.g2.generator())

    def power(self, k):
        return self.gt.encode(self.gt.times(k % self.order, self.base))

    def lines(self, q):
        """They must fill their room exactly."""
        size = self.lib.hashigo_pairing_lines_words(self.e)
        lines = host.words(size + 1)
        lines[size - 1] = lines[size] = 0xFFFFFFFF
        host.check(self.lib.hashigo_pairing_prepare(self.e, lines, ctypes.c_size_t(size), q))
        assert lines[size - 1] != lines[size] == 0xFFFFFFFF
        return lines

    def product(self, terms, function="hashigo_pairing_product_var"):
        pointers = [array and ctypes.addressof(array) for term in terms for array in term]
        result, table = self.gt.blank(), (ctypes.c_void_p * len(pointers))(*pointers)
        status = getattr(self.lib, function)(self.e, result, table, ctypes.c_size_t(len(terms)))
        return self.gt.encode(result) if status == 0 else status


pairing = cache(Pairing)


def mul_var(group, k, element):
    result = group.blank()
    host.check(group.library.hashigo_ladder_mul_var(group.g, result, element, *group.scalar(k)))
    return result


def check_multiples(group, element, scalars):
    for k in scalars:
        assert group.encode(mul_var(group, k, element)) == group.encode(group.times(k, element)), k
    identity = group.times(0, element)
    assert group.encode(mul_var(group, 5, identity)) == group.encode(identity)


def edge_scalars(order):
    """Each length at which the window widens, and the last additions that meet their sum."""
    lengths = (2**bits + step for bits in (11, 47, 191) for step in (-1, 0))
    return [*range(4), *lengths, *(order + step for step in range(-32, 3))]


def products(call):
    return host.count(call).products


@pytest.mark.parametrize("name", curves.load_all())
def test_public_multiples_on_a_prime_curve(name):
    group, order = host.Group(host.measuring(), f"hashigo_{name}"), curves.load_all()[name].order
    rng, point = random.Random(name), group.times(7, group.generator())
    k, largest = rng.randrange(order), 256**group.scalar_bytes - 1
    check_multiples(group, point, [*edge_scalars(order), k, largest])
    assert products(lambda: mul_var(group, k, point)) < products(lambda: group.times(k, point))


@pytest.mark.parametrize("name", ORDERS)
@pytest.mark.parametrize("part", ["g1", "g2", "gt"])
def test_public_multiples_along_an_endomorphism(name, part):
    e, rng = pairing(name), random.Random(part)
    group, element = getattr(e, part), {"g1": e.p(3), "g2": e.q(3), "gt": e.base}[part]
    eigenvalue, k = EIGENVALUES[name][part != "g1"], rng.randrange(e.order)
    scalars = [0, e.order - 1, e.order // 2, (2 * eigenvalue - 1) % e.order, k]
    if name == "bls12_381":  # test_kss18.py has the other family's edges.
        scalars += [*edge_scalars(e.order)[1:10], *(rng.getrandbits(256) for _ in range(4))]
        scalars += [d * pow(eigenvalue, j, e.order) % e.order for j in (1, 2, 3) for d in (1, -6)]
    check_multiples(group, element, scalars)
    assert products(lambda: mul_var(group, k, element)) < products(lambda: group.times(k, element))


@pytest.mark.parametrize("name", ORDERS)
def test_public_pairings(name):
    e = pairing(name)
    result = e.gt.blank()
    e.lib.hashigo_pairing_var(e.e, result, e.p(3), e.q(5))
    assert e.gt.encode(result) == e.power(15) != e.power(0)
    terms = [(e.p(2), e.q(3), None), (e.p(0), e.q(1), None), (e.p(4), e.q(5), None)]
    assert e.product(terms) == e.power(26)
    assert e.product([(e.p(1), None, None)]) == Error.UNSUPPORTED


@pytest.mark.parametrize("function", ["hashigo_pairing_product", "hashigo_pairing_product_var"])
def test_stored_lines_on_bls12_381(function):
    e, rng = pairing("bls12_381"), random.Random(function)
    pairs = [(rng.randrange(e.order), rng.randrange(e.order)) for _ in range(4)] + [(0, 3), (3, 0)]
    stored = [(e.p(a), None, e.lines(e.q(b))) for a, b in pairs]
    for term, (a, b) in zip(stored[3:], pairs[3:], strict=True):
        assert e.product([term], function) == e.power(a * b)
    mixed = [(e.p(2), e.q(3), None), *stored, (e.p(5), e.q(7), None)]
    assert e.product(mixed, function) == e.power(41 + sum(a * b for a, b in pairs))

    fresh = (e.p(2), e.q(3), None)
    assert products(lambda: e.product(stored[:1])) < products(lambda: e.product([fresh]))


def test_lines_need_their_room_and_a_pairing_that_stores_them():
    e = pairing("bls12_381")
    ternary = host.address(e.lib, "hashigo_etat97")
    for descriptor, error in ((e.e, Error.LENGTH), (ternary, Error.UNSUPPORTED)):
        lines = (ctypes.c_uint32 * 9)(*[1] * 9)
        assert e.lib.hashigo_pairing_prepare(descriptor, lines, ctypes.c_size_t(9), e.q(1)) == error
        assert not any(lines)
