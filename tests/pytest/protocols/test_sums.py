# SPDX-License-Identifier: Apache-2.0
"""Differences, comparisons and sums of multiples, on elements whose logarithms are known."""

import ctypes
import random
from ctypes import c_bool, c_size_t
from functools import cache

import pytest
from calls import LENGTH, OVERLAP, order_of

from hashigo import host
from hashigo.project import BUILD

QUICK = ["p224", "p256", "p384", "bls12_381_g1", "bls12_381_g2", "bls12_381_gt"]
QUICK += ["hec3", "oef14", "oef29", "oef61", "etat97_g1", "etat97_gt", "kss18_ii2_g1"]
QUICK += [f"{name}/small" for name in ("p256", "bls12_381_g1", "bls12_381_g2", "bls12_381_gt")]
SLOW = [pytest.param(f"kss18_i1_{name}", marks=pytest.mark.full) for name in ("g2", "gt")]
SUMS = "hashigo_msm", "hashigo_msm_var"
UNTOUCHED = 0xA5A5A5A5


class Term(ctypes.Structure):
    _fields_ = (("a", ctypes.c_void_p), ("k", ctypes.c_char_p), ("k_len", c_size_t))


@cache
def small_library():
    """Its descriptors name other ladders than the default profile's."""
    return host.build(BUILD / "host-small", "-DHASHIGO_PROFILE=small")


class Group(host.Group):
    def __init__(self, name):
        name, _, profile = name.partition("/")
        super().__init__(small_library() if profile else host.measuring(), f"hashigo_{name}")
        self.n, self.rng = order_of(self), random.Random(name)
        self.base = self._paired(name.removesuffix("_gt")) if "_gt" in name else self.generator()

    def _paired(self, pairing):
        second = "g1" if pairing == "etat97" else "g2"
        points = [
            host.Group(self.library, f"hashigo_{pairing}_{g}").generator() for g in ("g1", second)
        ]
        result = self.blank()
        self.library.hashigo_pairing(
            host.address(self.library, f"hashigo_{pairing}"), result, *points
        )
        return result

    def element(self, logarithm):
        return self.times(logarithm % self.n, self.base)

    def equal(self, a, b):
        self.library.hashigo_group_equal.restype = c_bool
        return self.library.hashigo_group_equal(self.g, a, b)

    def work_words(self, batch):
        """HASHIGO_MSM_WORDS()"""
        words = len(self.base)
        return 3 * words + batch * (16 * words // 3 + 18)

    def terms(self, pairs):
        return (Term * len(pairs))(*(Term(ctypes.addressof(a), *self.scalar(k)) for k, a in pairs))

    def sum(self, function, terms, batch, result=None):
        """Also checks that the call stays inside what it is lent, and leaves nothing there."""
        words, result = self.work_words(batch), result or self.blank()
        work = (ctypes.c_uint32 * (words + 8))(*[UNTOUCHED] * (words + 8))
        arguments = (self.g, result, terms, c_size_t(len(terms)), work, c_size_t(words))
        assert getattr(self.library, function)(*arguments) == 0
        assert set(work[:words]) <= {0, UNTOUCHED}
        assert set(work[words:]) == {UNTOUCHED}
        return result


group_named = cache(Group)


@pytest.fixture(params=QUICK + SLOW)
def group(request):
    return group_named(request.param)


def test_differences_comparisons_and_selects(group):
    library, g = group.library, group.g
    elements = {k: group.element(k) for k in (0, 5, -5, 10, -10)}
    for j in 0, 5, -5:
        for k in 0, 5, -5:
            a, b = elements[j], group.decode(group.encode(elements[k]))  # in another form
            assert group.equal(a, b) == (j == k)
            for place in range(3):
                arrays = [group.blank(), type(a)(*a), type(b)(*b)]
                library.hashigo_group_sub(g, arrays[place], *arrays[1:])
                assert group.encode(arrays[place]) == group.encode(elements[j - k])
                assert group.equal(arrays[place], elements[j - k])
    a, b = group.element(1), elements[5]
    library.hashigo_group_select(g, a, b, c_bool(False))
    assert group.equal(a, group.base)
    library.hashigo_group_select(g, a, b, c_bool(True))
    assert list(a) == list(b)
    library.hashigo_group_sub(g, a, a, a)
    assert group.equal(a, elements[0])


def test_sums_of_ordinary_and_of_related_terms(group):
    n, largest = group.n, 256**group.scalar_bytes - 1
    j, k, x, y = (group.rng.randrange(n) for _ in range(4))
    elements = {each: group.element(each) for each in (0, 1, x, -x, y)}
    cases = [  # each term is a scalar and a logarithm
        ([], 1),
        ([(j, x), (k, y), (largest, 1)], 2),
        ([(k, x), (k, x)], 2),
        ([(k, x), (k, -x)], 2),
        ([(k, 0), (0, x), (n, y), (1, 1), (n - 1, 1), (2, x)], 6),
        ([(0, x), (j, 0), (3, y)], 1),
    ]
    for pairs, batch in cases:
        answer = group.encode(group.element(sum(k * x for k, x in pairs)))
        terms = group.terms([(k, elements[x]) for k, x in pairs])
        for function in SUMS:
            assert group.encode(group.sum(function, terms, batch)) == answer, (function, pairs)


@pytest.mark.parametrize("function", SUMS)
def test_a_sum_may_replace_an_element_that_a_later_batch_reads(function):
    group = group_named("p256")
    a = group.element(7)
    group.sum(function, group.terms([(k, a) for k in range(12)]), 1, result=a)
    assert group.equal(a, group.element(7 * sum(range(12))))


@pytest.mark.parametrize("function", SUMS)
def test_bad_arguments_are_refused(function):
    group = group_named("p256")
    least = group.work_words(1)
    work = host.words(least)

    def status(terms, words=least, result=None):
        result = result or group.element(1)
        arguments = (group.g, result, terms, c_size_t(len(terms)), work, c_size_t(words))
        found = getattr(group.library, function)(*arguments)
        assert any(result) == (found == 0)
        return found

    good, inside = group.terms([(1, group.base)] * 2), type(group.base).from_buffer(work, 400)
    assert status(good) == 0
    assert status(good, least - 1) == LENGTH
    assert status(good, result=inside) == OVERLAP
    assert status(group.terms([(1, group.base), (1, inside)])) == OVERLAP
    good[1].k_len -= 1
    assert status(good) == LENGTH


# The most that a sum of 4 terms may cost, as a share of the field products of 4 multiplications.
SHARES = {"p256": (0.65, 0.5), "bls12_381_g1": (0.75, 0.65), "bls12_381_g2": (0.9, 0.8)}


@pytest.mark.parametrize("name", SHARES)
def test_a_sum_takes_fewer_products_than_its_multiplications(name):
    group = group_named(name)
    pairs = [(group.rng.randrange(group.n), group.element(x)) for x in (3, 7**50, 5**60, 11**40)]
    terms, result = group.terms(pairs), group.blank()
    singles = group.library.hashigo_ladder_mul, group.library.hashigo_ladder_mul_var

    def share(function, single):
        apart = host.count(lambda: [single(group.g, result, a, *group.scalar(k)) for k, a in pairs])
        return host.count(lambda: group.sum(function, terms, 4)).products / apart.products

    for function, single, most in zip(SUMS, singles, SHARES[name], strict=True):
        assert share(function, single) <= most
