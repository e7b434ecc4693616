# SPDX-License-Identifier: Apache-2.0
"""The genus-3 group beyond its vectors."""

import ctypes
import random
from functools import partial

import pytest
from known_answers import vector_file
from replies import Error, assert_refused, output_of

from hashigo import host
from hashigo.gen.hec3 import LATTICE, ORDER, A, B
from hashigo.report.hec3 import METHODS, papers_table, table_operations

FAMILY = 7  # the place of that pointer in struct hashigo_group
PARAMS = vector_file("hec3")["params"]


@pytest.fixture(scope="module")
def group():
    return host.Group(host.measuring(), "hashigo_hec3")


def test_the_generator_and_the_map_are_the_published_ones(group):
    mapped = group.blank()
    group.library.hashigo_hec3_frobenius(mapped, group.generator())
    assert group.encode(group.generator()).hex() == PARAMS["g"]
    assert group.encode(mapped) == group.encode(
        group.times(int(PARAMS["lambda"], 16), group.generator())
    )


def test_the_explicit_formulas_agree_with_cantor(group):
    rng, lib = random.Random(12), group.library
    family = ctypes.cast(group.g, ctypes.POINTER(ctypes.c_void_p))[FAMILY]
    for _ in range(100):
        a, b = (group.times(rng.randrange(ORDER), group.generator()) for _ in range(2))
        for other, explicit, cost in ((b, "add", 69), (a, "double", 70)):
            quick, slow = (type(a)(*a) for _ in range(2))
            formula = getattr(lib, f"hashigo_genus3_{explicit}")
            counts = host.count(partial(formula, ctypes.c_void_p(family), quick, other))
            lib.hashigo_cantor_add_var(ctypes.c_void_p(family), slow, other)
            assert (list(quick), counts.inv, counts.products) == (list(slow), 1, cost)


def test_every_method_and_window(group):
    rng, result = random.Random(13), group.blank()
    corners = [
        (x * (A + B) // 2 + y * (A - B) // 2 * LATTICE.eigenvalue) % ORDER
        for x in (1, -1)
        for y in (1, -1)
    ]
    for k in (
        0,
        1,
        2,
        ORDER - 1,
        LATTICE.eigenvalue,
        2**192 - 1,
        *corners,
        *(rng.randrange(ORDER) for _ in range(10)),
    ):
        expected = group.encode(group.times(k, group.generator()))
        for method, windows in enumerate(METHODS.values()):
            for w in range(9):
                status = group.library.hashigo_hec3_mul_var(
                    result, group.generator(), *group.scalar(k), method, w
                )
                wanted = (0, expected) if w in windows else (Error.UNSUPPORTED, b"\0")
                assert (status, group.encode(result)) == wanted


@pytest.mark.parametrize(
    ("halved", "baseline", "w", "counts"),
    [
        ("simultaneous, halved table", "simultaneous, full table", 2, [1, 2]),
        ("simultaneous, halved table", "simultaneous, full table", 3, [10, 20]),
        ("simultaneous, halved table", "simultaneous, full table", 4, [46, 92]),
        ("interleaved, one table", "interleaved, two tables", 5, [8, 16]),
    ],
)
def test_the_map_halves_the_precomputation_as_the_paper_counts(group, halved, baseline, w, counts):
    methods = halved, baseline
    assert [table_operations(group, method, w) for method in methods] == counts
    assert [papers_table(method, w) for method in methods] == counts


def test_ecdh(firmware, group, board):
    keys = ORDER // 3, ORDER // 7
    publics = [
        group.encode(group.times(k, group.generator())) for k in (*keys, keys[0] * keys[1] % ORDER)
    ]
    for private, public in zip(keys, publics[1::-1], strict=True):
        assert (
            output_of(firmware(board).call("hec3.ecdh", private.to_bytes(24), public))
            == publics[2][1:25]
        )
    assert_refused(firmware(board).call("hec3.ecdh", keys[0].to_bytes(24), b"\0"), Error.IDENTITY)


def test_the_map_gains_30_per_cent(bench):
    rows = bench("pxa270", "fast", "hec3.*")
    assert rows["hec3.mul_var/interleave"]["cycles"] <= 0.7 * rows["hec3.mul_var/naf"]["cycles"]
