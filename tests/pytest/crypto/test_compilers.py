# SPDX-License-Identifier: Apache-2.0
"""Under GCC and Clang at every level, the library builds without a warning and keeps its word."""

import hmac
from itertools import product

import pytest
from compilers import EXTRAS, Build, call_on_core, call_on_host
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils, x25519
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from drbg_reference import Drbg
from stacks import traces

LEVELS = ("O0", "O1", "O2", "O3", "Os")
MATRIX = [
    Build(*each)
    for each in product(("host", "renode_m3", "pxa270"), ("gcc", "clang"), LEVELS, EXTRAS)
]
EVERY_TIME = {
    Build("host", "clang", "O0", "plain"),
    Build("renode_m3", "gcc", "O2", "plain"),  # the least is wiped here
    Build("renode_m3", "clang", "Os", "frames"),
    Build("pxa270", "gcc", "O3", "lto"),  # here secrets would stay, but for cmake/wiping.cmake
}
SECRETS = [bytes(range(start, start + 64)) for start in (1, 101)]


def public_key(curve, secret):
    key = ec.derive_private_key(int.from_bytes(secret[: curve.key_size // 8]), curve)
    return key, key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def nist_cases(name, curve, secret):
    ours, our_point = public_key(curve, secret)
    theirs, their_point = public_key(curve, b"\x07")
    shared = ours.exchange(ec.ECDH(), theirs.public_key())
    digest = bytes(range(32))
    method = ec.ECDSA(utils.Prehashed(hashes.SHA256()), deterministic_signing=True)
    signature = utils.decode_dss_signature(ours.sign(digest, method))
    return {
        f"{name}_sign": (digest, b"".join(half.to_bytes(len(shared)) for half in signature)),
        f"{name}_ecdh": (their_point, shared),
        f"{name}_hardened": (their_point, shared),
        f"{name}_keygen": (b"", our_point),
    }


def cases(secret):
    """For each probe, its public input and how its output starts."""
    extracted = hmac.digest(b"", secret[:32], "sha256")
    ours, theirs = map(x25519.X25519PrivateKey.from_private_bytes, (secret[:32], bytes(32)))
    peer = theirs.public_key()
    return {
        **nist_cases("p224", ec.SECP224R1(), secret),
        **nist_cases("p256", ec.SECP256R1(), secret),
        "x25519_ecdh": (peer.public_bytes_raw(), ours.exchange(peer)),
        "hkdf": (b"", hmac.digest(extracted, b"\1", "sha256")),
        "drbg": (b"", Drbg(secret[:32]).generate(32)),
    }


def check_on_host(image):
    for probe, (public, expected) in cases(SECRETS[0]).items():
        assert call_on_host(image, probe, SECRETS[0], public).output.startswith(expected), probe


def check_on_core(build, image):
    for probe in cases(SECRETS[0]):
        traced = probe.endswith("_ecdh")
        outcomes = []
        for secret in SECRETS:
            public, expected = cases(secret)[probe]
            outcomes.append(call_on_core(build.board, image, probe, secret, public, trace=traced))
            assert outcomes[-1].output.startswith(expected), probe
        one, other = outcomes
        if traced:
            assert one.path == other.path, f"{probe} branches on its secret"
            assert one.verdicts > 0, f"{probe} no longer calls hashigo_declassify()"
        assert traces(one.stack, other.stack) == [], probe


@pytest.mark.parametrize(
    "build",
    [each if each in EVERY_TIME else pytest.param(each, marks=pytest.mark.full) for each in MATRIX],
    ids=str,
)
def test_a_build(build, tmp_path):
    image = build.make(tmp_path)
    if build.board == "host":
        check_on_host(image)
    else:
        check_on_core(build, image)


@pytest.mark.full
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_pairing_schemes_leave_no_trace_under_lto(board, compiler, tmp_path):
    image = Build(board, compiler, "O3", "lto").make(tmp_path)
    for pairing in ("bls12_381", "kss18_ii2"):
        public = b""
        for step in ("setup", "sign", "encrypt"):
            one, other = (
                call_on_core(board, image, f"{pairing}_{step}", b"\0" + secret, public)
                for secret in SECRETS
            )
            assert one.output != other.output
            assert traces(one.stack, other.stack) == [], (pairing, step)
            public = public or one.output[:512]  # setup's public key
