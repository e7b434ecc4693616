# SPDX-License-Identifier: Apache-2.0
"""What each KSS18 set has beyond its vectors, on the host."""

import ctypes
import random

import pytest
from known_answers import vector_file
from replies import Error

from hashigo import host
from hashigo.gen import kss18_chain, parameters
from hashigo.gen.algebra import Element
from hashigo.gen.parameters import KSS18, Kss18
from hashigo.report import kss18 as paper


class Set:
    def __init__(self, name):
        self.name, self.order, self.lib = name, KSS18[name].order, host.measuring()
        self.e = host.address(self.lib, f"hashigo_kss18_{name}")
        self.g1, self.g2, self.gt = (
            host.Group(self.lib, f"hashigo_kss18_{name}_{g}") for g in ("g1", "g2", "gt")
        )
        self.base = self.gt.blank()
        self.lib.hashigo_pairing(self.e, self.base, self.p(1), self.q(1))

    def p(self, k):
        return self.g1.times(k % self.order, self.g1.generator())

    def q(self, k):
        return self.g2.times(k % self.order, self.g2.generator())

    def power(self, k):
        return self.gt.encode(self.gt.times(k % self.order, self.base))

    def lines(self, q):
        size = self.lib.hashigo_pairing_lines_words(self.e)
        lines = host.words(size + 1)
        lines[size - 1] = lines[size] = 0xFFFFFFFF
        assert self.lib.hashigo_pairing_prepare(self.e, lines, ctypes.c_size_t(size), q) == 0
        assert lines[size - 1] != lines[size] == 0xFFFFFFFF
        return lines

    def product(self, terms):
        pointers = [array and ctypes.addressof(array) for term in terms for array in term]
        result, table = self.gt.blank(), (ctypes.c_void_p * len(pointers))(*pointers)
        status = self.lib.hashigo_pairing_product(
            self.e, result, table, ctypes.c_size_t(len(terms))
        )
        return self.gt.encode(result) if status == 0 else status

    def elements(self):
        return [(self.g1, self.p(1)), (self.g2, self.q(1)), (self.gt, self.base)]


@pytest.fixture(scope="module", params=KSS18)
def s(request):
    return Set(request.param)


def test_the_generators_are_the_published_ones(s):
    params = vector_file(f"kss18-{s.name}")["params"]
    assert [g.encode(g.generator()).hex() for g in (s.g1, s.g2)] == [params["g1"], params["g2"]]


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_products_are_bilinear(s, count):
    rng = random.Random(count)
    pairs = [(rng.randrange(s.order), rng.randrange(s.order)) for _ in range(count)]
    terms = [
        (s.p(a), None, s.lines(s.q(b))) if i % 3 == 1 else (s.p(a), s.q(b), None)
        for i, (a, b) in enumerate(pairs)
    ]
    assert s.power(1) != s.power(0)
    assert s.product(terms) == s.power(sum(a * b for a, b in pairs))


def test_a_term_at_infinity_drops_out(s):
    for a, b in ((0, 3), (3, 0)):
        for term in ((s.p(a), s.q(b), None), (s.p(a), None, s.lines(s.q(b)))):
            assert s.product([term, (s.p(2), s.q(5), None)]) == s.power(10)


def test_split_scalars_agree_with_whole_ones(s):
    rng, u = random.Random(11), KSS18[s.name].u
    edges = [0, 1, 2, 3, 17, u, u + 1, u**3, u**3 + 18, KSS18[s.name].p % s.order, s.order // 2]
    for group, element in s.elements():
        chosen = edges if group is not s.gt else edges[:3]
        for k in (*chosen, *(s.order - k for k in chosen), rng.getrandbits(504)):
            expected, result = group.blank(), group.blank()
            assert s.lib.hashigo_ladder_mul_var(group.g, expected, element, *group.scalar(k)) == 0
            assert group.encode(group.times(k, element)) == group.encode(expected)
            for parts in (2,) if group is s.g1 else (2, 6):
                assert (
                    s.lib.hashigo_kss18_glv_var(group.g, result, element, *group.scalar(k), parts)
                    == 0
                )
                assert group.encode(result) == group.encode(expected)


def test_the_last_additions_of_a_split_scalar_may_meet(s):
    """A scalar 2 d L^j is the sum d L^j + d L^j at the end, for the right odd digit d."""
    for (group, element), lattice in zip(
        s.elements(), (KSS18[s.name].g1_lattice, KSS18[s.name].frobenius_lattice), strict=False
    ):
        last = pow(lattice.eigenvalue, lattice.dimension - 1, s.order)
        for k in (2 * d * last % s.order for d in range(-15, 16, 2)):
            expected = group.blank()
            s.lib.hashigo_ladder_mul_var(group.g, expected, element, *group.scalar(k))
            assert group.encode(group.times(k, element)) == group.encode(expected)


@pytest.mark.parametrize("k", [1, 2, 3, 4, 5, 9, 17, 18])
def test_frobenius_maps_multiply_by_powers_of_p(s, k):
    f, q, exponent = s.gt.times(1, s.base), s.g2.generator(), KSS18[s.name].p ** k
    assert (
        s.lib.hashigo_kss18_frobenius(s.e, f, k)
        == s.lib.hashigo_kss18_skew_frobenius(s.e, q, k)
        == 0
    )
    assert (s.gt.encode(f), s.g2.encode(q)) == (s.power(exponent), s.g2.encode(s.q(exponent)))


@pytest.mark.parametrize("squaring", [paper.GRANGER_SCOTT, paper.NORM_1])
def test_squarings_agree(s, squaring):
    for times in (0, 1, 6, 7, 20):
        for k in (0, 1):
            f = s.gt.times(k, s.base)
            assert s.lib.hashigo_kss18_square(s.e, f, times, squaring) == 0
            assert s.gt.encode(f) == s.power(k << times)


def test_bad_requests_are_refused():
    s = Set("ii2")
    f, lines = s.gt.times(1, s.base), (ctypes.c_uint32 * 9)(*[1] * 9)
    assert s.lib.hashigo_kss18_hard_part(s.e, f, 3) == Error.UNSUPPORTED
    assert s.lib.hashigo_pairing_prepare(s.e, lines, ctypes.c_size_t(9), s.q(1)) == Error.LENGTH
    assert not any([*f, *lines])
    assert s.product([(s.p(1), None, None)]) == Error.UNSUPPORTED
    for group, parts in ((s.g1, 6), (s.g2, 3), (host.Group(s.lib, "hashigo_p224"), 2)):
        status = s.lib.hashigo_kss18_glv_var(group.g, f, group.generator(), *group.scalar(5), parts)
        assert status == Error.UNSUPPORTED


def test_the_counters_give_the_papers_products():
    for name, column in (("i2", 0), ("ii2", 1)):
        for label, figures in paper.TOWER.items():
            if label != "Fp18 inverse":
                assert paper.counts(name)[label].products == figures[column][0], label


@pytest.mark.parametrize("k", [1, 2, 3, 4, 5])
def test_frobenius_maps_take_the_papers_products_in_both_classes(s, k):
    """Tables 3 and 4. For the skew map, the paper reaches these counts only in Class 2."""
    f, q = s.gt.times(1, s.base), s.g2.generator()
    on_gt = host.count(lambda: host.check(s.lib.hashigo_kss18_frobenius(s.e, f, k)))
    on_g2 = host.count(lambda: host.check(s.lib.hashigo_kss18_skew_frobenius(s.e, q, k)))
    by_type = {1: (16, 5), 2: (24, 6)}
    expected = (12, 3) if k == 3 else by_type[KSS18[s.name].tower_type]
    assert (on_gt.products, on_g2.products) == expected


@pytest.mark.parametrize("name", KSS18)
def test_the_chain_for_the_dense_exponent_is_right_and_short(name):
    exponent = (KSS18[name].u + 1) // 3
    chain = kss18_chain.search(exponent)
    assert kss18_chain.run(chain)[0] == exponent
    assert all(step.squarings > 0 for step in chain)  # C takes any other step for the end.
    assert len(chain) <= 13


def test_the_sets_follow_the_papers_conditions():
    for curve in KSS18.values():
        assert (curve.tower_type, curve.twist) in parameters.classify(curve.u)
        assert parameters.coefficient(curve.u, curve.tower_type, curve.twist) == curve.b


def test_the_conditions_say_when_a_tower_exists():
    """x^6 - xi must be irreducible over an Fp3 that the tower's basis spans."""
    seen = set()
    for u in range(14, 42 * 3000, 42):
        p = Kss18(u, 0, 1, 1).p
        if pow(2, p - 1, p) != 1:
            continue
        bases = {1: pow(2, (p - 1) // 3, p) != 1, 2: p % 7 not in (1, 6)}
        for tower_type, spans in bases.items():
            xi = Kss18(u, 0, tower_type, 1).xi
            one: Element = xi.integer(1)
            exists = spans and not xi.is_square() and xi ** (xi.group_order // 3) != one
            allowed = [twist for kind, twist in parameters.classify(u) if kind == tower_type]
            assert bool(allowed) == exists, (u, tower_type)
            seen.update((tower_type, twist) for twist in allowed)
    assert len(seen) == 4
