# SPDX-License-Identifier: Apache-2.0
"""The hashes, HKDF and the DRBG, against published answers and other implementations."""

import ctypes
import hashlib
import random
from ctypes import c_size_t

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from drbg_reference import Drbg
from replies import Error, assert_refused, output_of

from hashigo import host

everywhere = pytest.mark.parametrize("board", ["renode_m3", "pxa270", "host"])
each_hash = pytest.mark.parametrize(
    "sha", [hashes.SHA224, hashes.SHA256, hashes.SHA384, hashes.SHA512], ids=lambda sha: sha.name
)

AROUND_A_BLOCK = [0, 1, 31, 32, 33, 55, 56, 63, 64, 65, 111, 112, 127, 128, 129, 300]


@everywhere
@each_hash
def test_a_message_hashes_alike_whole_and_in_pieces(firmware, board, sha):
    for length in range(300) if board == "host" else AROUND_A_BLOCK:
        message = random.Random(length).randbytes(length)
        for op in "hash", "hash/pieces":
            digest = output_of(firmware(board).call(f"{sha.name}.{op}", message))
            assert digest == hashlib.new(sha.name, message).digest(), (op, length)


class Hashing:
    """A struct hashigo_hash_state of the host's library."""

    def __init__(self, name):
        self.library, self.state = host.measuring(), (ctypes.c_uint64 * 32)()
        self.library.hashigo_hash_start(self.state, host.address(self.library, f"hashigo_{name}"))

    def add(self, piece):
        self.library.hashigo_hash_add(self.state, piece, c_size_t(len(piece)))

    def finish(self, length, out=None):
        out = out or ctypes.create_string_buffer(b"\xff" * length)
        status = self.library.hashigo_hash_finish(self.state, out, c_size_t(length))
        return status, bytes(out)[:length]


def test_a_wrong_length_loses_nothing_and_a_finished_state_is_refused():
    hashing = Hashing("sha384")
    hashing.add(b"secret")
    assert hashing.finish(64) == (Error.LENGTH, bytes(64))
    assert hashing.finish(48) == (0, hashlib.sha384(b"secret").digest())
    assert not any(hashing.state)
    hashing.add(b"more")
    assert hashing.finish(48) == (Error.STATE, bytes(48))


def test_a_digest_may_not_lie_in_its_state():
    hashing = Hashing("sha256")
    hashing.add(b"secret")
    assert hashing.finish(32, hashing.state)[0] == Error.OVERLAP
    assert not any(hashing.state)


@pytest.mark.full
def test_a_message_of_over_4_gib():
    """Its length needs the second word of the count."""
    ours, theirs, piece = Hashing("sha512"), hashlib.sha512(), bytes(2**24 + 1)
    for _ in range(2**8):
        ours.add(piece)
        theirs.update(piece)
    assert ours.finish(64) == (0, theirs.digest())


@everywhere
def test_hkdf_gives_the_first_answer_of_rfc_5869(firmware, board):
    salt, info = bytes(range(13)), bytes(range(0xF0, 0xFA))
    assert firmware(board).call("sha256.hkdf", b"\x0b" * 22, salt, info, b"\x2a").output.hex() == (
        "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865"
    )


@everywhere
@each_hash
def test_hkdf_agrees_with_openssl(firmware, board, sha):
    rng = random.Random(5869)
    for salt_length in AROUND_A_BLOCK:
        secret, info = (rng.randbytes(rng.choice(AROUND_A_BLOCK)) for _ in range(2))
        salt, length = rng.randbytes(salt_length), rng.choice(AROUND_A_BLOCK[1:])
        reply = firmware(board).call(f"{sha.name}.hkdf", secret, salt, info, length.to_bytes(2))
        assert output_of(reply) == HKDF(sha(), length, salt, info).derive(secret)


@each_hash
def test_hkdf_gives_255_digests_at_most(firmware, sha):
    def derive(length):
        return firmware("host").call(f"{sha.name}.hkdf", b"secret", b"", b"", length.to_bytes(2))

    most = 255 * sha.digest_size
    assert output_of(derive(most)) == HKDF(sha(), most, b"", b"").derive(b"secret")
    assert_refused(derive(most + 1), Error.LENGTH)


@everywhere
def test_the_drbg_gives_the_first_answer_of_nist(firmware, board):
    seed = bytes.fromhex("ca851911349384bffe89de1cbdc46e6831e44d34a4fb935ee285dd14b71a7488")
    nonce = bytes.fromhex("659ba96c601dc69fc902940805ec0ca8")
    assert firmware(board).call("sha256.drbg", seed, nonce, b"\x80").output.hex() == (
        "e528e9abf2dece54d47c7e75e5fe302149f817ea9fb4bee6f4199697d04d5b89"
        "d54fbb978a15b5c443c9ec21036d2460b6f73ebad0dc2aba6e624abf07745bc1"
        "07694bb7547bb0995f70de25d6b29e2d3011bb19d27676c07162c8b5ccde0668"
        "961df86803482cb37ed6d5c0bb8d50cf1f50d476aa0458bdaba806f48be9dcb8"
    )


@everywhere
def test_the_drbg_agrees_with_python(firmware, board):
    rng = random.Random(90)
    for length in AROUND_A_BLOCK:
        seed, nonce = rng.randbytes(rng.randrange(32, 80)), rng.randbytes(rng.randrange(20))
        reference = Drbg(seed + nonce)
        reference.generate(length)
        reply = firmware(board).call("sha256.drbg", seed, nonce, length.to_bytes(2))
        assert (reply.status, reply.output) == (0, reference.generate(length))


@everywhere
def test_the_drbg_gives_nothing_from_a_short_seed(firmware, board):
    assert firmware(board).call("sha256.drbg", bytes(range(31)), b"nonce", b"\x20").refused
