# SPDX-License-Identifier: Apache-2.0
"""The prime fields' assembly against big integers, in an emulator that watches its registers."""

import re
import subprocess

import pytest
from nist import P256
from reference import G1, P224
from routines import TRUE, Routines, firmware_image, routines_in

from hashigo.gen import bls12_381

ROUNDS = 250
B = 2**352  # a block of fp676
P25519 = 2**255 - 19
PRODUCT_LIMIT = 2**255 + 2**247  # in that field

# By the prefix of its routines: a field's descriptor, its modulus and its words.
FIELDS = {
    "p224": ("hashigo_p224_field", P224.p, 7),
    "p256": ("hashigo_p256_field", P256.p, 8),
    "fp25519": ("hashigo_fp25519", P25519, 8),
    "fp381": ("hashigo_bls12_381_fp", bls12_381.P, 12),
    "fp676": ("hashigo_kss18_ii2_fp", G1.p, 22),
}


@pytest.fixture
def run(board, profile):
    """The routines of the standard curves' image."""
    return Routines(board, profile, "p256.mul")


def field(run, kind):
    symbol, p, n = FIELDS[kind]
    return run.cpu.address(symbol), p, n


def check_sums(run, kind):
    f, p, n = field(run, kind)
    x, y = run.element(p, n), run.element(p, n)
    y = run.rng.choice([y, y, y, x, (p - x) % p])
    a, b = (x, n), (y, n)
    r = run.rng.choice([a, b, (0, n)])
    assert run(f"{kind}_add", f, r, a, b) == (x + y) % p
    assert run(f"{kind}_sub", f, r, a, b) == (x - y) % p
    assert run(f"{kind}_half", f, r, a) == x * pow(2, -1, p) % p
    assert [run(f"{kind}_select", f, a, b, mask) for mask in (0, TRUE)] == [x, y]


def check_fp676_blocks(run):
    x, y = (run.rng.choice([B - 1, run.number(11), run.number(11)]) for _ in range(2))
    assert run("fp676_block_mul", (0, 22), (x, 11), (y, 11)) == x * y
    assert run("fp676_block_mul_low", (0, 11), (x, 11), (y, 11)) == x * y % B
    assert run("fp676_block_sqr", (0, 22), (x, 11)) == x * x
    assert run("fp676_distance", (0, 11), (x + y * B, 22)) == abs(x - y)
    assert run.returned == TRUE * (x < y)

    z0, z2, m = run.number(22), run.number(22), run.number(22)
    sign = -1 if m <= z0 + z2 and run.rng.getrandbits(1) else 1
    combined = run("fp676_combine", (z0 + z2 * B**2, 44), (m, 22), TRUE * (sign < 0))
    assert combined == (z0 + z2 * B**2 + (z0 + z2 + sign * m) * B) % B**4

    t, bias = run.number(33), run.number(22) << 320
    folded = run("fp676_fold", (0, 33), (t, 33), (z0 + z2 * B**2, 44), (bias, 33))
    assert folded == (t + z0 + z2 * B + bias) % B**3


def check_fp676(run):
    f, p, n = field(run, "fp676")
    x, y = run.element(p, n), run.element(p, n)
    assert run("fp676_mul_wide", f, (0, 44), (x, n), (y, n)) == x * y
    assert run("fp676_sqr_wide", f, (0, 44), (x, n)) == x * x

    a, b = (run.number(44), 44), (run.number(44), 44)
    r = run.rng.choice([a, b, (0, 44)])
    assert run("fp676_wide_add", f, r, a, b) == (a[0] + b[0]) % B**4
    assert run("fp676_wide_sub", f, r, a, b) == (a[0] - b[0]) % B**4

    most = 2**20 * p * p - 1
    t = run.rng.choice([most, x * y, x * p, run.number(43) % most]) * run.rng.choice([1, -1])
    assert run("fp676_reduce", f, (0, n), (t, 44)) == t * pow(B, -2, p) % p

    quotient, z0, z2 = x + run.rng.choice([0, p]), run.number(22), run.number(22)
    v = (quotient * B - z0 - z2 * B, 33)
    assert run("fp676_finish", f, (0, n), v, (z0 + z2 * B**2, 44)) == x


def check_fp381(run):
    f, p, n = field(run, "fp381")
    radix = 2**384
    x, y = (run.rng.choice([radix - 1, run.number(n), run.number(n)]) for _ in range(2))
    assert run("fp381_mul_wide", f, (0, 24), (x, n), (y, n)) == x * y
    assert run("fp381_sqr_wide", f, (0, 24), (x, n)) == x * x
    assert run("fp381_add_loose", f, (0, n), (x, n), (y, n)) == (x + y) % radix

    # The low half is chosen freely, or by the multiple of p that ends in it.
    low, high = run.rng.choice([y, y * p % radix]), (run.element(p, n), n)
    expected = (low * pow(radix, -1, p) + high[0]) % p
    assert run("fp381_divide", f, run.rng.choice([high, (0, n)]), (low, n), high) == expected
    for name, times in (("lift", (-1, 0)), ("reduce_signed", (-2, -1, 0, 1))):
        for k in times:
            assert run(f"fp381_{name}", f, (0, n), (high[0] + k * p, n)) == high[0]

    def pair(first, second):
        return first % radix**2 + second % radix**2 * radix**2

    a, b, v = (run.number(24) for _ in range(3))
    assert run("fp381_wide_add", f, (0, 24), (a, 24), (b, 24)) == (a + b) % radix**2
    assert run("fp381_wide_sub", f, (0, 24), (a, 24), (b, 24)) == (a - b) % radix**2
    both = (pair(a, b), 48)
    assert run("fp381_wide_cross", f, both, (v, 24)) == pair(a - v, b - a - v)
    assert run("fp381_wide_turn", f, run.rng.choice([both, (0, 48)]), both) == pair(a - b, a + b)


@pytest.mark.parametrize("kind", ["p224", "p256"])
def test_a_nist_field_for_secrets_and_for_public_values(run, profile, kind):
    f, p, n = field(run, kind)
    radix = 2 ** (32 * n)
    for _ in range(ROUNDS):
        check_sums(run, kind)
    for _ in range(4 * ROUNDS):
        x = run.element(p, n) or 1
        # Half of the products come out at an edge of the last subtraction.
        y = run.element(p, n) * run.rng.choice([1, radix * pow(x, -1, p)]) % p
        a, b = (x, n), (y, n)
        r = run.rng.choice([a, b, (0, n)])
        for suffix in ("",) if profile == "fast" else ("", "_var"):
            assert run(f"{kind}_mul{suffix}", f, r, a, b) == x * y * pow(radix, -1, p) % p
            assert run(f"{kind}_sqr{suffix}", f, r, b) == y * y * pow(radix, -1, p) % p
    assert routines_in(f"*/{kind}_*.S") <= run.called


def check_x25519_sums(run):
    """They take products, and work in place on two elements: here, the halves of one array."""
    p, top = P25519, PRODUCT_LIMIT - 1
    edges = [0, 1, 37, 38, p, 2**255 - 1, 2**255, top, 2**256 - top, 2**256 - 1 - top]
    x, y = (run.rng.choice([run.number(8) % PRODUCT_LIMIT, run.rng.choice(edges)]) for _ in "xy")
    for name, a, b in (("butterfly", x + y, x - y), ("sub_scale", x - y, y + 121666 * (x - y))):
        both = run(f"fp25519_{name}", (x + (y << 256), 16), run.first_array + 32)
        assert [half % p for half in divmod(both, 2**256)] == [b % p, a % p], name


def test_x25519_takes_any_256_bits(run):
    f, p, _ = field(run, "fp25519")
    edges = [0, 1, 18, 19, 37, 38, p, 2**255 - 1, 2**255, 2 * p, 2**256 - 1]
    for _ in range(4 * ROUNDS):
        x, y = (run.rng.choice([run.number(8), run.number(8), run.rng.choice(edges)]) for _ in "xy")
        a, b = (x, 8), (y, 8)
        r = run.rng.choice([a, b, (0, 8)])
        for found, exact in (
            (run("fp25519_mul", f, r, a, b), x * y),
            (run("fp25519_sqr", f, r, a), x * x),
        ):
            assert (found % p, found < PRODUCT_LIMIT) == (exact % p, True)
        check_x25519_sums(run)
        assert [run("fp25519_select", f, a, b, mask) for mask in (0, TRUE)] == [x, y]
    assert routines_in("*/fp25519_*.S") <= run.called


def test_the_381_bit_field(run):
    """The blocks of a product and of a reduction run within those two."""
    for _ in range(ROUNDS):
        check_sums(run, "fp381")
        check_fp381(run)


def test_the_676_bit_field(board, profile):
    run = Routines(board, profile)
    for _ in range(ROUNDS):
        check_sums(run, "fp676")
        check_fp676_blocks(run)
        check_fp676(run)
    assert routines_in("*/fp676_*.S") <= run.called


@pytest.mark.parametrize(
    ("kind", "radix"),
    [("p224", 2**224), ("p256", 2**256), ("fp25519", 1)],
    ids=["p224", "p256", "fp25519"],
)
def test_inversion(run, kind, radix):
    f, p, n = field(run, kind)
    powers = [2**i for i in range(p.bit_length() - 1)]
    for x in (*powers, *(p - x for x in powers), *(run.element(p, n) for _ in range(ROUNDS))):
        expected = pow(x, -1, p) * radix**2 % p if x else 0
        assert run("prime_inv", f, (0, n), (x, n)) - expected in ((0, p) if radix == 1 else (0,))


def test_only_the_fast_profile_has_long_multiplies_outside_var_functions(board, profile):
    library = firmware_image(board, profile).parent / "hashigo/libhashigo.a"
    listing = subprocess.check_output(["arm-none-eabi-objdump", "-dr", library], text=True)
    _, *parts = re.split(r"^[0-9a-f]{8} <(\w+)\S*>:$", listing, flags=re.MULTILINE)
    found = [
        name
        for name, body in zip(parts[::2], parts[1::2], strict=True)
        if re.search(r"\t[su]m(ull|lal)\t|__aeabi_lmul", body) and not name.endswith("_var")
    ]
    assert bool(found) == (profile == "fast"), found
