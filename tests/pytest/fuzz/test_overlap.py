# SPDX-License-Identifier: Apache-2.0
"""Where a header lets a result share its place with an input, the answer is the same."""

import ctypes
import re
from ctypes import c_size_t

import pytest

from hashigo import host
from hashigo.audit.values import noise
from hashigo.project import LIBRARY

CURVES = ["p224", "p256", "hec3", "oef14", "oef29", "oef61", "etat97_g1"]
CURVES += ["bls12_381_g1", "bls12_381_g2", "kss18_ii2_g1", "kss18_ii2_g2"]
PAIRINGS = ["etat97", "bls12_381", "kss18_ii2"]


def declared_fields():
    headers = "".join(path.read_text() for path in (LIBRARY / "include/hashigo").iterdir())
    lists = re.findall(r"^extern const struct hashigo_field ([^;]+);", headers, re.MULTILINE)
    towers = [f"hashigo_kss18_{s}_fp{d}" for s in ("i1", "ii2") for d in ("", 3, 9, 18)]
    return (
        sorted(name for name in re.findall(r"\w+", " ".join(lists)) if "wmmx" not in name) + towers
    )


def copy(words):
    return type(words).from_buffer_copy(words)


def check_in_place(call, encode, a, b=None):
    """call(r, a) or call(r, a, b), with r in each place."""
    for operands in [(a,)] if b is None else [(a, b), (a, a)]:
        call(apart := type(a)(), *operands)
        for shared in operands:
            r = copy(shared)
            call(r, *(r if each is shared else each for each in operands))
            assert encode(r) == encode(apart)


@pytest.mark.parametrize("name", declared_fields())
def test_a_field_result_may_be_an_operand(name):
    library = host.measuring()
    f = host.address(library, name)
    length = library.hashigo_field_bytes(f)

    def element(seed):
        """Bytes of 0 and 1 are below every modulus."""
        data, r = (
            bytes(x & 1 for x in noise(seed, length)),
            host.words(library.hashigo_field_words(f)),
        )
        host.check(library.hashigo_field_decode(f, r, b"\0" + data[1:-1] + b"\1", c_size_t(length)))
        return r

    def encode(a):
        out = ctypes.create_string_buffer(length)
        host.check(library.hashigo_field_encode(f, out, c_size_t(length), a))
        return out.raw

    def function(op):
        return lambda *arrays: getattr(library, f"hashigo_field_{op}")(f, *arrays)

    for op in ("add", "sub", "mul"):
        check_in_place(function(op), encode, element("a"), element("b"))
    for op in ("sqr", "inv"):
        check_in_place(function(op), encode, element("a"))

    library.hashigo_field_equal.restype = ctypes.c_bool
    for take in (False, True):
        r, other = element("a"), element("b")
        function("select")(r, other, ctypes.c_bool(take))
        function("select")(r, r, ctypes.c_bool(take))
        assert encode(r) == encode(element("ab"[take]))
        assert function("equal")(r, other) == take


def check_group(group, a):
    library, g, k = group.library, group.g, group.scalar(3**80)
    check_in_place(lambda *r: library.hashigo_group_add(g, *r), group.encode, a, group.times(5, a))
    check_in_place(lambda *r: library.hashigo_group_negate(g, *r), group.encode, a)
    check_in_place(lambda *r: library.hashigo_ladder_mul(g, *r, *k), group.encode, a)
    check_in_place(lambda *r: library.hashigo_ladder_mul_var(g, *r, *k), group.encode, a)


@pytest.mark.parametrize("name", CURVES)
def test_a_point_result_may_be_an_operand(name):
    group = host.Group(host.measuring(), f"hashigo_{name}")
    check_group(group, group.generator())


@pytest.mark.parametrize("name", PAIRINGS)
def test_a_target_group_result_may_be_an_operand(name):
    library = host.measuring()
    names = ["g1", "g1" if name == "etat97" else "g2", "gt"]
    g1, g2, gt = (host.Group(library, f"hashigo_{name}_{each}") for each in names)
    e, a = host.address(library, f"hashigo_{name}"), gt.blank()
    library.hashigo_pairing(e, a, g1.generator(), g2.generator())
    check_group(gt, a)


@pytest.mark.parametrize("place", ["secret", "salt"])
def test_a_derived_key_may_replace_its_secret_or_its_salt(place):
    def derive(key, inputs):
        sized = (each for data in (key, *inputs.values()) for each in (data, c_size_t(len(data))))
        host.check(host.measuring().hashigo_hkdf(*sized))
        return key.raw

    inputs = {k: ctypes.create_string_buffer(noise(k, 80), 80) for k in ("secret", "salt", "info")}
    apart = derive(ctypes.create_string_buffer(80), inputs)
    assert derive(inputs[place], inputs) == apart
