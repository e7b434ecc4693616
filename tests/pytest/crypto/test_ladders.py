# SPDX-License-Identifier: Apache-2.0
"""The ladders and their formulas: exhaustively on small curves, and in every kind of group."""

import ctypes
import random
import subprocess
from functools import partial
from itertools import product
from pathlib import Path

import pytest
from host_ladders import COORDINATES, LADDERS, RESULT, SCALAR, Group, Hardening
from reference import G1, G2_GENERATOR, P224, Curve
from replies import Error

from hashigo import curves, host
from hashigo.gen import curve_constants
from hashigo.project import LIBRARY

# (a, the order, the window): orders just below and above a power of two, of odd and even length.
TOYS = [(-3, 251, 4), (-3, 257, 3), (-3, 509, 2), (0, 541, 4), (-3, 2039, 4), (0, 4111, 3)]
# Hamburg's ladder pads its scalar in another way below two thirds of a power of two.
TOYS += [(5, 263, 3), (-3, 337, 4), (-3, 347, 2)]


@pytest.fixture(scope="module")
def library():
    return host.measuring()


def find_curve(a, n):
    """One of that prime order. Unless a = 0 its generator has x = 0, which co-Z ladders dread."""
    for p in range(n - int(2 * n**0.5), n + int(2 * n**0.5)):
        if p == n or any(p % d == 0 for d in range(2, int(p**0.5) + 1)):
            continue
        x = 0 if a else 1
        for y in range(1, p // 2):
            curve = Curve(p, a, (y * y - x**3 - a * x) % p, n, b"")
            if (4 * a**3 + 27 * curve.b**2) % p and curve.mul(n, (x, y)) is None:
                return curve, (x, y)
    raise AssertionError(f"no curve of order {n}")


class Toy(Group):
    def __init__(self, library, folder, a, n, window):
        curve, generator = find_curve(a, n)
        header = "\n".join(
            curve_constants.c_curve(
                curves.Curve("toy", curve.p, a % curve.p, curve.b, generator, n)
            )
        )
        defines = f"#define WINDOW {window}\n{curve_constants.c_padding(n)}"
        (folder / "toy_constants.h").write_text(defines + header)
        source = Path(__file__).with_name("toy_curve.c")
        includes = [f"-I{LIBRARY / name}" for name in ("include", "src", "arch")]
        command = ["cc", "-shared", "-fPIC", f"-I{folder}", *includes, source, library._name]
        subprocess.run([*command, "-o", folder / "toy.so"], check=True)
        owner = ctypes.CDLL(str(folder / "toy.so"))
        super().__init__(library, "toy_curve", owner)

        self.n = n
        self.multiples, point = [b"\0"], generator
        while point:
            self.multiples.append(b"\4" + b"".join(c.to_bytes(2) for c in point))
            point = curve.add(point, generator)

    def times(self, k):
        return self.multiples[k % self.n]


@pytest.fixture(scope="module", params=TOYS, ids=lambda toy: f"order {toy[1]}")
def toy(request, library, tmp_path_factory):
    return Toy(library, tmp_path_factory.mktemp("toy"), *request.param)


def test_every_scalar(toy):
    assert len(LADDERS) == 17
    largest = 256**toy.scalar_bytes - 1
    for ladder, base in product(LADDERS, (1, 5)):
        point = toy.decode(toy.times(base))
        scalars = [*range(toy.n + 2), largest]
        wrong = [k for k in scalars if toy.mul(ladder, k, point) != toy.times(k * base)]
        assert wrong == [], ladder
        assert toy.mul(ladder, 5, toy.decode(b"\0")) == b"\0"


def test_every_scalar_by_the_default_ladder(toy):
    for base in (0, 1, 5):
        point, result = toy.decode(toy.times(base)), toy.blank()
        for k in range(toy.n + 2):
            assert toy.library.hashigo_ladder_mul(toy.g, result, point, *toy.scalar(k)) == 0
            assert toy.encode(result) == toy.times(k * base), (base, k)


def test_hardening_keeps_the_result(toy):
    rng, point = random.Random(7), toy.decode(toy.times(1))
    draws = (rng.randbytes, bytes, lambda length: b"\xff" * length)
    for ladder, draw in product(LADDERS, draws):
        hardening = Hardening(SCALAR | RESULT | COORDINATES * (not ladder.endswith("_a")), draw)
        for k in (0, 1, 2, toy.n - 1, *rng.sample(range(toy.n), 10)):
            assert toy.mul(ladder, k, point, hardening) == toy.times(k), ladder


@pytest.mark.parametrize("method", ["by_chord", "to_any"])
def test_a_complete_mixed_addition_takes_any_point(toy, method):
    add = getattr(toy.library, f"hashigo_jacobian_add_entry_{method}")
    generator = toy.decode(toy.times(1))
    for k in range(1, toy.n, 7):
        for j in (k, toy.n - k, 0, k + 1):
            r, entry = toy.run("window", j % toy.n, generator)[1], toy.decode(toy.times(k))
            add(toy.g, r, entry)
            assert toy.encode(r) == toy.times(j + k), (j, k)


def test_formulas_keep_their_contracts(toy):
    library, rng = toy.library, random.Random(8)
    step = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 3)
    library.hashigo_fast_formulas.restype = ctypes.POINTER(step)
    fast = library.hashigo_fast_formulas(toy.g)
    complete = ctypes.cast(host.address(library, "hashigo_complete_formulas"), ctypes.POINTER(step))
    # The table's first members: the multiples of r and a that each gives, and which are affine.
    members = [(1, 1, ""), (1, 1, "a"), (2, 1, ""), (2, 1, "a")]
    members += [(1, 1, "ra"), (2, 1, "ra"), (2, 0, "r"), (4, 0, "r")]

    def operand(k, affine):
        element = toy.run("window", k % toy.n, toy.decode(toy.times(1)))[1]
        if affine:
            library.hashigo_to_affine(toy.g, element, element)
        return element

    pairs = [*product(range(-2, 3), repeat=2), *(rng.sample(range(toy.n), 2) for _ in range(20))]
    for (i, (x, y, affine)), (j, k) in product(enumerate(members), pairs):
        ordinary = all(m % toy.n for m in (j, k, j + k, j - k, 2 * j + k))
        for formulas in (complete, fast) if ordinary else (complete,):
            r = operand(j, "r" in affine)
            formulas[i](toy.g, r, operand(k, "a" in affine))
            if "r" in affine:
                library.hashigo_from_affine(toy.g, r, r)
            assert toy.encode(r) == toy.times(x * j + y * k), (i, j, k)


@pytest.mark.parametrize("name", ["g1", "g2", "gt"])
def test_every_ladder_in_the_pairing_groups(library, firmware, name):
    generators = G1.encoded_generator, G2_GENERATOR
    target = firmware("host", "portable").call("kss18-ii2.pairing", *generators).output
    group = Group(library, f"hashigo_kss18_ii2_{name}")
    element = group.decode({"g1": generators[0], "g2": generators[1], "gt": target}[name])
    rng = random.Random(9)
    k = rng.randrange(G1.n)
    hardening = Hardening(SCALAR if name == "gt" else SCALAR | COORDINATES | RESULT, rng.randbytes)
    results = {group.mul(ladder, k, element) for ladder in LADDERS}
    assert results == {group.mul("window", k, element, hardening)}


@pytest.mark.parametrize("measure", [COORDINATES, SCALAR])
def test_a_measure_changes_the_coordinates_but_not_the_point(library, measure):
    group, rng = Group(library, "hashigo_p224"), random.Random(10)
    point, hardening = group.decode(P224.encoded_generator), Hardening(measure, rng.randbytes)
    for ladder in (name for name in LADDERS if not name.endswith("_a")):
        first, second = (group.run(ladder, 12345, point, hardening)[1] for _ in range(2))
        assert list(first) != list(second), ladder
        assert {group.encode(first), group.encode(second)} == {
            P224.encode(P224.mul(12345, P224.generator))
        }


def test_two_bits_of_the_papers_ladder_cost_28m_and_15s_on_a_shared_z(library):
    """P-256 takes 16 steps more than P-224, and the same ending."""
    groups = (Group(library, f"hashigo_{name}") for name in ("p224", "p256"))
    short, long = (host.count(partial(g.run, "kito_miyaji_coz", 5, g.generator())) for g in groups)
    assert (long.mul - short.mul, long.sqr - short.sqr, long.inv) == (16 * 28, 16 * 15, 0)


def test_blinding_brings_special_sums_into_p384s_window(library):
    group, rng = Group(library, "hashigo_p384"), random.Random(9)
    point = group.generator()
    for k in range(2, 16, 4):
        plain = group.mul("window", k, point)
        for _ in range(16):
            assert group.mul("window", k, point, Hardening(SCALAR, rng.randbytes)) == plain, k


def test_hardening_reports_what_it_cannot_do(library):
    group = Group(library, "hashigo_p224")
    point, disturbed = (group.decode(P224.encoded_generator) for _ in range(2))
    disturbed[0] ^= 1
    attempts = [
        ("window", disturbed, Hardening(RESULT, bytes), Error.FAULT),
        ("window", point, Hardening(SCALAR, lambda _: None), Error.RANDOM),
        ("window", point, Hardening(COORDINATES, lambda _: None), Error.RANDOM),
        ("window", point, Hardening(8, bytes), Error.UNSUPPORTED),
        ("kito_miyaji_a", point, Hardening(COORDINATES, bytes), Error.UNSUPPORTED),
    ]
    for ladder, element, hardening, error in attempts:
        status, result = group.run(ladder, 12345, element, hardening)
        assert (status, any(result)) == (error, False)
