# SPDX-License-Identifier: Apache-2.0
"""BLS12-381 and its signatures against py_ecc. test_tlock.py has its IBE."""

import ctypes
import random
from itertools import product

import bls12_reference as ref
import pytest
from bls12_reference import N, P, ecc, encode, scalar, times
from py_ecc.bls import G2Basic
from reference import scalar_of_timed_sum
from replies import Error, assert_refused, caller, output_of, stated_stack

from hashigo import host
from hashigo.gen.bls12_381 import Z
from hashigo.project import ROOT

# For each scheme: the groups of its signatures and of its keys.
SCHEMES = {"bls": ("g1", "g2"), "bls_g2": ("g2", "g1")}
ONE_EACH = [("renode_m3", "constant-time"), ("pxa270", "fast")]


@pytest.fixture
def call(firmware):
    return caller(firmware("host", "portable"), "bls12-381")


@pytest.mark.full
def test_our_vectors_are_what_py_ecc_gives():
    assert (ROOT / "tests/vectors/bls12-381.json").read_text() == ref.vector_text()


@pytest.mark.parametrize("group", ref.GENERATOR)
def test_errors_name_their_cause(call, group):
    assert output_of(call(f"{group}_generator")) == encode(ref.GENERATOR[group])
    for data, error in ref.bad_points(group).values():
        assert_refused(call(f"{group}_mul", scalar(5), data), Error[error])


@pytest.mark.parametrize("group", ref.GENERATOR)
def test_scalars_at_the_edges_of_the_lattice(call, group):
    """Parts that are tiny or as large as can be, where additions meet and top windows fill."""
    radix, count = (Z * Z, 2) if group == "g1" else (Z, 4)
    rng = random.Random(1)
    digits = [0, 1, -1, 2, 15, -15, 30, radix // 2, radix // 2 + 1, radix - 1]
    picks = rng.sample(list(product(digits, repeat=count)), 60)
    scalars = [*range(34), *(sum(d * radix**i for i, d in enumerate(each)) % N for each in picks)]
    generator = encode(ref.GENERATOR[group])
    for k in scalars:
        assert output_of(call(f"{group}_mul", scalar(k), generator)) == encode(times(k, group)), k


def test_a_product_shares_its_loop(call):
    a, b = 0xABCDEF << 100, N // 3
    base = output_of(call("pairing", encode(ecc.G1), encode(ecc.G2)))
    pairs = times(a, "g1"), times(b, "g2"), times(7, "g1"), ecc.G2
    expected = output_of(call("gt_pow", scalar((a * b + 7) % N), base))
    assert output_of(call("product", *map(encode, pairs))) == expected


def test_square_roots_and_signs_of_real_and_imaginary_elements():
    """No hash or point of the group is known to reach these."""
    library = host.measuring()
    field = host.address(library, "hashigo_bls12_381_fp2")
    for a0, a1 in product((0, 1, 2, 4, P - 1, P - 2, P // 2, P // 2 + 1), repeat=2):
        a, root = host.words(24), host.words(24)
        data = ref.numbers([a1, a0])
        host.check(library.hashigo_field_decode(field, a, data, ctypes.c_size_t(96)))
        is_square = pow(a0 * a0 + a1 * a1, P // 2, P) != P - 1
        assert bool(library.hashigo_root(field, root, a, None)) == is_square
        library.hashigo_field_sqr(field, root, root)
        assert (root[:] == a[:]) == is_square
        assert bool(library.hashigo_root_is_odd(field, a)) == ref.FQ2([a0, a1]).sgn0
        assert bool(library.hashigo_root_is_larger(field, a)) == ((a1, a0) > (-a1 % P, -a0 % P))


@pytest.fixture(scope="module", params=SCHEMES)
def signed(request):
    """A scheme, and py_ecc's (private, public, message, signature) for the edges of each."""
    scheme = request.param
    group, keys = SCHEMES[scheme]
    point = ref.hash_to(group, b"short")
    short = next(k for k in range(2, 999) if encode(ecc.multiply(point, k))[0] & 0x1F == 0)
    secrets = [*ref.EDGE_SCALARS.values(), ref.with_leading_zero(keys), short]
    messages = [b"", b"zeros\0\0", bytes(200), b"\0", b"short"]
    return scheme, [
        (scalar(k), encode(times(k, keys)), message, ref.sign(group, k, message))
        for k, message in zip(secrets, messages, strict=True)
    ]


@pytest.mark.parametrize("target", ONE_EACH, ids=str)
def test_signatures_are_those_of_py_ecc(firmware, signed, target):
    call, (scheme, rows) = caller(firmware(*target), "bls12-381"), signed
    for private, public, message, signature in rows:
        assert output_of(call(f"{scheme}_public_key", private)) == public
        assert output_of(call(f"{scheme}_sign", private, message)) == signature
        assert call(f"{scheme}_verify", public, message, signature).status == 0


def test_py_ecc_accepts_ours(call):
    for seed, info in ((bytes(32), b""), (bytes(range(70)), b"device 7")):
        private = output_of(call("bls_derive_key", seed, info))
        assert private == scalar(G2Basic.KeyGen(seed, info))
    assert_refused(call("bls_derive_key", bytes(31), b""), Error.LENGTH)

    public = output_of(call("bls_g2_keygen_with", private))[32:]
    assert G2Basic.Verify(public, b"message", output_of(call("bls_g2_sign", private, b"message")))


def claims(rows):
    keys = b"".join(public for _, public, _, _ in rows)
    return keys, b"".join(len(message).to_bytes(2) + message for _, _, message, _ in rows)


def test_aggregates(call, signed):
    scheme, rows = signed
    group, _ = SCHEMES[scheme]
    total = times(0, group)
    for count, row in enumerate(rows, 1):
        total = ecc.add(total, ref.decode(row[3]))
        joined = b"".join(signature for *_, signature in rows[:count])
        aggregate = output_of(call(f"{scheme}_aggregate", joined))
        assert aggregate == encode(total)
        assert call(f"{scheme}_aggregate_verify", *claims(rows[:count]), aggregate).status == 0
    for lacking in range(len(rows)):
        others = claims(rows[:lacking] + rows[lacking + 1 :])
        assert call(f"{scheme}_aggregate_verify", *others, aggregate).status == Error.SIGNATURE


def test_aggregates_through_a_doubling_and_infinity(call, signed):
    scheme, rows = signed
    point = ref.decode(rows[0][3])
    plus, minus = encode(point), encode(ecc.neg(point))
    assert output_of(call(f"{scheme}_aggregate", plus + plus)) == encode(ecc.double(point))
    assert output_of(call(f"{scheme}_aggregate", plus + minus + rows[1][3])) == rows[1][3]

    # The sum is right, but the basic scheme forbids a repeated message.
    twice = claims([rows[0], rows[0]])
    reply = call(f"{scheme}_aggregate_verify", *twice, encode(ecc.double(point)))
    assert reply.status == Error.SIGNATURE


def test_bad_input_to_signatures_is_refused(call, signed):
    scheme, ((_, public, message, signature), *_) = signed
    group, keys = SCHEMES[scheme]
    outside = {g: ref.bad_points(g)["outside the subgroup"][0] for g in (group, keys)}
    for key, forged, error in (
        (encode(times(0, keys)), encode(times(0, group)), Error.IDENTITY),
        (outside[keys], signature, Error.SUBGROUP),
        (ref.uncompressed(ref.decode(public)), signature, Error.LENGTH),
        (public, ref.uncompressed(ref.decode(signature)), Error.LENGTH),
        (public, outside[group], Error.SIGNATURE),
        (public, encode(times(0, group)), Error.SIGNATURE),
        (public, encode(ecc.neg(ref.decode(signature))), Error.SIGNATURE),
    ):
        assert call(f"{scheme}_verify", key, message, forged).status == error
    assert call(f"{scheme}_aggregate_verify", b"", b"", signature).status == Error.LENGTH
    for joined in (b"", signature + b"\x80"):
        assert_refused(call(f"{scheme}_aggregate", joined), Error.LENGTH)
    assert_refused(call(f"{scheme}_aggregate", signature + outside[group]), Error.SIGNATURE)
    for private in (0, N):
        assert_refused(call(f"{scheme}_public_key", scalar(private)), Error.KEY)
        assert_refused(call(f"{scheme}_sign", scalar(private), message), Error.KEY)


def test_the_deepest_calls_fit_the_stated_stack(firmware, signed, board):
    call, (scheme, rows) = caller(firmware(board, "fast"), "bls12-381"), signed
    aggregate = output_of(call(f"{scheme}_aggregate", b"".join(row[3] for row in rows[:3])))
    one = ref.from_field(ref.FQ12.one())
    for reply in (
        call(f"{scheme}_aggregate_verify", *claims(rows[:3]), aggregate),
        call("gt_pow", scalar(5), one),
    ):
        assert reply.status == 0
        assert 0 < reply.stack <= stated_stack("BLS12")


# What each benchmark must give, from its inputs.
ANSWERS = {
    "fp_mul": lambda a, b: ref.numbers([int.from_bytes(a) * int.from_bytes(b) % P]),
    "g1_mul": lambda k, p: encode(ecc.multiply(ref.decode(p), int.from_bytes(k))),
    "g2_mul": lambda k, p: encode(ecc.multiply(ref.decode(p), int.from_bytes(k))),
    "gt_pow": lambda k, a: ref.from_field(ref.to_field(a) ** int.from_bytes(k)),
    "pairing": lambda p, q: ref.from_field(ref.pairing(ref.decode(p), ref.decode(q))),
    "bls_sign": lambda private, message: ref.sign("g1", int.from_bytes(private), message),
    "bls_g2_sign": lambda private, message: ref.sign("g2", int.from_bytes(private), message),
    "bls_derive_key": lambda seed: scalar(G2Basic.KeyGen(seed)),
    "ibe_extract": lambda master, identity: ref.sign("g1", int.from_bytes(master), identity),
    "ibe_setup": lambda random: encode(times(int.from_bytes(random), "g2")),
}
ANSWERS["g1_msm4"] = lambda k, p: encode(
    ecc.multiply(ref.decode(p), scalar_of_timed_sum(int.from_bytes(k), ref.N))
)
ANSWERS["pairing/stored"] = ANSWERS["pairing"]
ANSWERS |= {
    f"{name}_var": ANSWERS[name] for name in ("g1_mul", "g2_mul", "gt_pow", "pairing", "g1_msm4")
}
IN_FIRMWARE = {
    "ibe_encrypt": ("ibe_encrypt_with", "public", "identity", "message", "random"),
    "ibe_encrypt/prepared": ("ibe_encrypt_with", "public", "identity", "message", "random"),
    "ibe_decrypt": ("ibe_decrypt", "key", "ciphertext"),
}


def test_the_benchmarks_give_the_right_answers(bench, call):
    rows = bench("renode_m3", "fast", "bls12-381.*")
    assert {op.partition(".")[2] for op in rows} == {*ANSWERS, *IN_FIRMWARE, "bls_verify"}
    for op, row in rows.items():
        name = op.partition(".")[2]
        inputs = {key: bytes.fromhex(value) for key, value in row["in"].items()}
        if name in ANSWERS:
            expected = ANSWERS[name](**inputs)
        elif name in IN_FIRMWARE:
            handler, *order = IN_FIRMWARE[name]
            expected = output_of(call(handler, *(inputs[key] for key in order)))
        else:
            expected = b"\1"
        assert list(row["out"].values()) == [expected.hex()], op
