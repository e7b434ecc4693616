# SPDX-License-Identifier: Apache-2.0
"""The optimal extension fields: the paper's counts, and base phi."""

import ctypes
import random

import pytest
from replies import Error, assert_refused, output_of

from hashigo import host
from hashigo.bench import catalogue, gate
from hashigo.bench.catalogue import ONE_PROFILE_TARGETS, TARGETS
from hashigo.gen.oef_parameters import OEF14, OEFS
from hashigo.report.oef import FORMS, Product, word_counts

each_field = pytest.mark.parametrize("f", OEFS, ids=lambda f: f.name)


def element(f, rng):
    edges = [0, 1, f.p - 1, f.p - 2, f.p // 2, f.p // 2 + 1, 2 ** (f.bits - 1)]
    palette = rng.choice([[f.p - 1], edges, rng.sample(edges, 2), None, None])
    return [rng.choice(palette) if palette else rng.randrange(f.p) for _ in range(f.m)]


def times(f, a, b):
    return [
        sum(a[i] * b[k - i] * (f.omega if i > k else 1) for i in range(f.m)) for k in range(f.m)
    ]


@pytest.mark.parametrize(
    ("form", "terms", "counts"),
    [
        ("schoolbook", 2, (4, 0, 1)),
        ("Karatsuba", 2, (3, 2, 2)),
        ("schoolbook", 3, (9, 0, 4)),
        ("Lim-Hwang", 3, (6, 6, 7)),
        ("the paper's", 3, (6, 6, 6)),
    ],
)
def test_the_counts_are_those_of_tables_3_and_4(form, terms, counts):
    assert word_counts("oef61", form, terms, 1) == counts


@each_field
def test_every_form_is_right_for_every_split(f):
    product, rng = getattr(host.measuring(), f"hashigo_{f.name}_product"), random.Random(1)
    for form in range(len(FORMS)):
        for terms in range(1, f.m + 1):
            for unsplit in (1, 2, 3):
                x, y = element(f, rng), element(f, rng)
                r, a, b = (host.words(f.words) for _ in range(3))
                a[:], b[:] = f.pack(x), f.pack(y)
                assert product(ctypes.byref(Product(form, terms, unsplit)), r, a, b) == 0
                low = [each[:terms] + [0] * (f.m - terms) for each in (x, y)]
                assert r[:] == f.pack(times(f, *low))
    for bad in ((len(FORMS), 1, 1), (0, 0, 1), (0, f.m + 1, 1), (1, 2, 0)):
        assert product(ctypes.byref(Product(*bad)), r, a, b) == Error.RANGE


@pytest.mark.parametrize(
    ("board", "profile"),
    [*TARGETS, *(pytest.param(*each, marks=pytest.mark.full) for each in ONE_PROFILE_TARGETS)],
)
def test_the_default_product_is_the_fastest_form(board, profile):
    for name in ("oef29", "oef61"):
        default = f"{name}.field_mul"
        found = gate.figures([default, *catalogue.operations(f"{default}/by-*")], board, profile)
        assert found[default].cycles == min(record.cycles for record in found.values())


def multiply_var(group, k, width, base_phi):
    r = group.blank()
    arguments = group.g, r, group.generator(), *group.scalar(k), width, base_phi
    return group.library.hashigo_oef_mul_var(*arguments), group.encode(r)


@each_field
def test_every_width_and_base_agrees_with_the_regular_ladder(f):
    group, rng = host.Group(host.measuring(), f"hashigo_{f.name}"), random.Random(3)
    edges = [*range(20), f.p // 2, f.p // 2 + 1, f.p, f.p**2, f.n - 1, f.n, f.n + 1]
    for k in [*edges, *(rng.getrandbits(rng.randrange(1, 177)) for _ in range(150))]:
        expected = group.encode(group.times(k, group.generator()))
        for base_phi in {False, f.trace != 0}:
            assert multiply_var(group, k, rng.randrange(2, 8), base_phi) == (0, expected), k


def test_what_cannot_be_done_is_refused():
    library = host.measuring()
    oef29, oef61, p224 = (host.Group(library, f"hashigo_{n}") for n in ("oef29", "oef61", "p224"))
    assert multiply_var(oef61, 5, 5, True) == (Error.UNSUPPORTED, b"\0")
    assert multiply_var(p224, 5, 5, False) == (Error.UNSUPPORTED, b"\0")
    assert [multiply_var(oef29, 5, width, True)[0] for width in (1, 8)] == [Error.RANGE] * 2
    for group in (oef61, p224):
        assert (
            library.hashigo_oef_phi(group.g, group.blank(), group.generator()) == Error.UNSUPPORTED
        )
    field = host.address(library, "hashigo_p224_field")
    assert library.hashigo_oef_frobenius(field, host.words(7), host.words(7)) == Error.UNSUPPORTED


def test_figure_1_adds_distinct_finite_points_only():
    group = host.Group(host.measuring(), "hashigo_oef14")
    add = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_void_p, ctypes.c_void_p)(
        ("hashigo_oef14_add_two_lanes", group.library)
    )
    for j, k, works in (
        (5, 7, True),
        (5, OEF14.n - 5, True),
        (5, 5, False),
        (0, 5, False),
        (5, 0, False),
    ):
        r, a, total = (group.times(n, group.generator()) for n in (j, k, j + k))
        assert add(r, a) == works
        assert not works or group.encode(r) == group.encode(total)


@each_field
def test_ecdh_agrees_and_refuses_infinity(firmware, f):
    target, size = firmware("host"), -(-f.n.bit_length() // 8)
    keys = [(f.n // k).to_bytes(size) for k in (3, 5)]
    generator = output_of(target.call(f"{f.name}.generator"))
    public = [output_of(target.call(f"{f.name}.mul", key, generator)) for key in keys]
    point = output_of(target.call(f"{f.name}.mul", keys[0], public[1]))
    assert (
        output_of(target.call(f"{f.name}.ecdh", keys[1], public[0]))
        == point[1 : len(point) // 2 + 1]
    )
    assert_refused(target.call(f"{f.name}.ecdh", keys[0], b"\0"), Error.IDENTITY)
