# SPDX-License-Identifier: Apache-2.0
"""ECDH and its keys on the NIST curves, in both directions against `cryptography`."""

import random
from itertools import count

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding
from host_ladders import Group
from nist import COMPRESSED, FULL, on_both_curves, public_bytes
from replies import Error, assert_refused, caller, output_of

from hashigo import host


@on_both_curves
def test_our_keys_work_in_cryptography(firmware, board, profile, curve):
    call, size = curve.calls(firmware(board, profile)), curve.model.size
    pair = output_of(call("keygen"))
    private, public = pair[:size], pair[size:]
    assert output_of(call("keygen"))[:size] != private
    assert public_bytes(curve.key(int.from_bytes(private))) == public

    theirs = curve.key(random.Random(4).randrange(1, curve.model.n))
    shared = output_of(call("ecdh", private, public_bytes(theirs)))
    for ours in (public, output_of(call("compressed_key", private))):
        peer = ec.EllipticCurvePublicKey.from_encoded_point(curve.theirs, ours)
        assert theirs.exchange(ec.ECDH(), peer) == shared


@on_both_curves
def test_their_keys_work_here(firmware, board, profile, curve):
    call, rng, n = curve.calls(firmware(board, profile)), random.Random(5), curve.model.n
    prefixes = set()
    for k in (1, 2, n - 2, n - 1, *(rng.randrange(1, n) for _ in range(4))):
        key, peer, private = curve.key(k), curve.key(rng.randrange(1, n)), curve.model.scalar(k)
        short = public_bytes(key, COMPRESSED)
        prefixes.add(short[0])
        for variant in ("", "/comb"):
            assert output_of(call(f"public_key{variant}", private)) == public_bytes(key)
            assert output_of(call(f"compressed_key{variant}", private)) == short
        assert output_of(call("add", short, b"\0")) == public_bytes(key)
        for form in (FULL, COMPRESSED):
            shared = output_of(call("ecdh", private, public_bytes(peer, form)))
            assert shared == key.exchange(ec.ECDH(), peer.public_key())
    assert prefixes == {2, 3}


@on_both_curves
def test_leading_zero_bytes_are_kept(firmware, board, curve):
    call, model = curve.calls(firmware(board)), curve.model
    for position in (1, 1 + model.size):
        k = next(k for k in count(1) if public_bytes(curve.key(k))[position] == 0)
        public = public_bytes(curve.key(k))
        assert output_of(call("public_key", model.scalar(k))) == public
        for private, peer in ((k, model.encoded_generator), (1, public)):
            assert output_of(call("ecdh", model.scalar(private), peer)) == public[1:][: model.size]


@on_both_curves
def test_the_comb_is_right_where_its_last_addition_is_special(firmware, curve):
    """There k is twice the last entry, for some pattern of the lowest comb's five teeth."""
    call, model, rng = curve.calls(firmware("host")), curve.model, random.Random(6)
    spacing = {"p224": 15, "p256": 52}[curve.name]
    entries = [sum((2 * (w >> t & 1) - 1) << spacing * t for t in range(5)) for w in range(32)]
    scalars = [2 * entry % model.n for entry in entries]
    scalars += [
        *range(1, 20),
        *range(model.n - 20, model.n),
        *(2**i for i in range(8 * model.size)),
    ]
    for k in scalars + [rng.randrange(1, model.n) for _ in range(50)]:
        assert output_of(call("base_mul", model.scalar(k))) == public_bytes(curve.key(k)), k
    for k in (0, model.n):
        assert output_of(call("base_mul", model.scalar(k))) == b"\0"
    assert output_of(call("base_mul", model.scalar(model.n + 1))) == model.encoded_generator
    assert_refused(call("base_mul", b"\1"), Error.LENGTH)


def name_of(theirs):
    return f"p{theirs.key_size}"


ALL_THREE = [ec.SECP224R1(), ec.SECP256R1(), ec.SECP384R1()]


@pytest.mark.parametrize("theirs", ALL_THREE, ids=name_of)
def test_the_window_is_right_where_its_last_addition_may_be_special(theirs):
    """There k is n plus twice its last digit. Some orders and windows have no such k."""
    group, n = Group(host.measuring(), f"hashigo_{name_of(theirs)}"), theirs.group_order
    last_digits = [2**window - n % 2 ** (window + 1) for window in (3, 4)]
    for k in [n - 1, *((n + 2 * digit) % n for digit in last_digits)]:
        expected = public_bytes(ec.derive_private_key(k, theirs))
        assert group.mul("window", k, group.generator()) == expected, k


def assert_agreement(call, theirs, k, peer):
    expected = ec.derive_private_key(k, theirs).exchange(ec.ECDH(), peer)
    encoded = peer.public_bytes(Encoding.X962, FULL)
    assert output_of(call("ecdh", k.to_bytes(theirs.key_size // 8), encoded)) == expected, k


@pytest.mark.parametrize("theirs", ALL_THREE, ids=name_of)
def test_hamburgs_ladder_is_right_beside_small_fractions_of_the_order(firmware, theirs):
    """Unpadded, a ladder meets equal or opposite points there. At n / 2 the padding turns round."""
    call, n = caller(firmware("host"), name_of(theirs)), theirs.group_order
    peer = ec.derive_private_key(7, theirs).public_key()
    centres = {n * part // whole for whole in (3, 4) for part in range(whole + 1)}
    for k in {centre + offset for centre in centres for offset in range(-4, 5)}:
        if 0 < k < n:
            assert_agreement(call, theirs, k, peer)


@pytest.mark.parametrize("board", ["host", "renode_m3", "renode_m4", "renode_m0plus"])
@pytest.mark.parametrize("theirs", ALL_THREE[1:], ids=name_of)
def test_hamburgs_ladder_is_right_for_a_peer_whose_x_is_zero(firmware, board, theirs):
    """The usual way to find Z again divides by that x. P-224 has no such point."""
    call, n = caller(firmware(board), name_of(theirs)), theirs.group_order
    peer = ec.EllipticCurvePublicKey.from_encoded_point(theirs, b"\2" + bytes(theirs.key_size // 8))
    for k in (2, n // 2, n - 2):
        assert_agreement(call, theirs, k, peer)


@on_both_curves
def test_infinity_compresses_to_one_byte(firmware, curve):
    assert output_of(curve.calls(firmware("host", "portable"))("compress", b"\0")) == b"\0"


def bad_inputs(model):
    key, g, size = model.scalar(0x1234567), model.encoded_generator, model.size
    x, y = model.generator
    lonely = next(x for x in count() if pow(x**3 - 3 * x + model.b, model.p // 2, model.p) != 1)
    return {
        "zero key": (bytes(size), g, Error.KEY),
        "key n": (model.scalar(model.n), g, Error.KEY),
        "key of all ones": (b"\xff" * size, g, Error.KEY),
        "short key": (key[1:], g, Error.LENGTH),
        "long key": (b"\0" + key, g, Error.LENGTH),
        "empty peer": (key, b"", Error.LENGTH),
        "short peer": (key, g[:-1], Error.LENGTH),
        "infinity": (key, b"\0", Error.IDENTITY),
        "a lone prefix": (key, b"\4", Error.FORMAT),
        "hybrid form": (key, b"\6" + g[1:], Error.FORMAT),
        "full prefix on x alone": (key, g[: 1 + size], Error.FORMAT),
        "off the curve": (key, model.encode((x, y + 1)), Error.CURVE),
        "all zeros": (key, model.encode((0, 0)), Error.CURVE),
        "x without a point": (key, b"\2" + model.element(lonely), Error.CURVE),
        "unreduced y": (key, model.encode((x, model.p)), Error.RANGE),
        "unreduced compressed x": (key, b"\2" + model.element(model.p + 3), Error.RANGE),
    }


@on_both_curves
def test_bad_input_is_refused(firmware, board, curve):
    call = curve.calls(firmware(board))
    for private, public, error in bad_inputs(curve.model).values():
        assert_refused(call("ecdh", private, public), error)
    for op in ("public_key", "public_key/comb"):
        assert_refused(call(op, bytes(curve.model.size)), Error.KEY)


@on_both_curves
@pytest.mark.parametrize("variant", ["", "/ecdsa"])
def test_keys_are_checked_as_their_use_would(firmware, curve, variant):
    call, model = curve.calls(firmware("renode_m3")), curve.model
    for k, status in ((0, Error.KEY), (1, 0), (model.n - 1, 0), (model.n, Error.KEY)):
        reply = call(f"check_private{variant}", model.scalar(k))
        assert reply.status == status
        assert reply.cycles < 5000
    for public in (public_bytes(curve.key(5), form) for form in (FULL, COMPRESSED)):
        assert call(f"check_public{variant}", public).status == 0
    for private, public, error in bad_inputs(model).values():
        of_private = call(f"check_private{variant}", private).status
        assert (of_private or call(f"check_public{variant}", public).status) == error


@on_both_curves
@pytest.mark.parametrize("op", ["keygen_with", "keygen_with/comb"])
def test_keygen_rejects_candidates_out_of_range(firmware, curve, op):
    model = curve.model
    drawn = bytes(model.size) + model.scalar(model.n) + model.scalar(1)
    pair = output_of(curve.calls(firmware("host", "portable"))(op, drawn))
    assert pair == model.scalar(1) + model.encoded_generator


@on_both_curves
@pytest.mark.parametrize("candidates", [0, 3], ids=["at once", "after bad candidates"])
def test_keygen_fails_with_its_source(firmware, board, curve, candidates):
    drawn = b"\xff" * curve.model.size * candidates
    for op in ("keygen_with", "keygen_with/comb"):
        assert_refused(curve.calls(firmware(board))(op, drawn), Error.RANDOM)


def test_a_broken_entropy_device_makes_no_key(firmware, board):
    for op in ("p224.keygen", "kss18-ii2.ibe_setup"):
        assert_refused(firmware(board, entropy=False).call(op), Error.RANDOM)
