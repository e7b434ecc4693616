# SPDX-License-Identifier: Apache-2.0
"""X25519 in both directions against `cryptography`."""

import random
from itertools import count

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from replies import Error, assert_refused, output_of

P = 2**255 - 19
BASE = (9).to_bytes(32, "little")

# The x of the points whose order divides 8, on the curve and on its twist.
SMALL_ORDERS = [
    *(0, 1, P - 1, P, P + 1),
    0x00B8495F16056286FDB1329CEB8D09DA6AC49FF1FAE35616AEB8413B7C7AEBE0,
    0x57119FD0DD4E22D8868E1C58C45C44045BEF839C55B1D0B1248C50A3BC959C5F,
]


def theirs(private, public):
    key = X25519PrivateKey.from_private_bytes(private)
    return key.exchange(X25519PublicKey.from_public_bytes(public))


def test_both_directions(firmware, board, profile):
    call, rng = firmware(board, profile).call, random.Random(10)
    pair = output_of(call("x25519.keygen"))
    assert output_of(call("x25519.keygen")) != pair
    assert pair[32:] == theirs(pair[:32], BASE)

    leading_zero = next(k for n in count() if theirs(k := n.to_bytes(32), BASE)[0] == 0)
    for private in (pair[:32], bytes(32), b"\xff" * 32, leading_zero):
        other, public = rng.randbytes(32), output_of(call("x25519.public_key", private))
        assert public == theirs(private, BASE)
        assert output_of(call("x25519.ecdh", private, theirs(other, BASE))) == theirs(other, public)


def test_any_32_bytes_are_a_public_key(firmware, board, profile):
    """The top bit is ignored, a number above p is reduced, and the twist is as good."""
    private = random.Random(11).randbytes(32)
    for u in (2, P - 2, P + 2, 2**255 - 1, 2**255 + 9, 2**256 - 1):
        public = u.to_bytes(32, "little")
        reply = firmware(board, profile).call("x25519.ecdh", private, public)
        assert output_of(reply) == theirs(private, public)


def test_a_chain_of_agreements(firmware):
    """RFC 7748's iteration, in portable C."""
    k = u = BASE
    for _ in range(200):
        result = output_of(firmware("host", "portable").call("x25519.ecdh", k, u))
        assert result == theirs(k, u)
        k, u = result, k


def test_a_secret_of_zeros_is_refused(firmware, board):
    for u in SMALL_ORDERS:
        reply = firmware(board).call("x25519.ecdh", b"\x55" * 32, u.to_bytes(32, "little"))
        assert_refused(reply, Error.IDENTITY)


def test_a_new_key_is_clamped(firmware):
    for drawn, private in (
        (bytes(32), bytes(31) + b"\x40"),
        (b"\xff" * 32, b"\xf8" + b"\xff" * 30 + b"\x7f"),
    ):
        pair = output_of(firmware("host").call("x25519.keygen_with", drawn))
        assert pair == private + theirs(private, BASE)


def test_bad_input_is_refused(firmware):
    call = firmware("host").call
    assert_refused(call("x25519.keygen_with", bytes(31)), Error.RANDOM)
    assert_refused(call("x25519.public_key", bytes(33)), Error.LENGTH)
    for private, public in ((bytes(31), BASE), (bytes(32), BASE + b"\0"), (bytes(32), b"")):
        assert_refused(call("x25519.ecdh", private, public), Error.LENGTH)
