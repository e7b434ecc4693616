# SPDX-License-Identifier: Apache-2.0
"""The cases for ACVP's tests of ECDSA, ECDH and X25519."""

from collections.abc import Iterator
from functools import partial

from hashigo.curves import Curve
from hashigo.operations import hashes
from hashigo.vector_files import nist_cases, randomized_hashing
from hashigo.vector_files.acvp_test import Reader, Test, claimed
from hashigo.vector_files.algorithms import (
    coordinate,
    find_curve,
    find_hash,
    point,
    require_x25519,
    scalar,
)
from hashigo.vector_files.case import Case, UnsupportedError
from hashigo.vector_files.checks import Claim

NO_PRIVATE_KEY = "without a private key", "which only internalProjection.json has"
# The schemes of SP 800-56A whose secret is one ECDH, and the keys of the initiator and responder.
ONE_ECDH = {
    "ephemeralUnified": ("ephemeral", "ephemeral"),
    "staticUnified": ("static", "static"),
    "onePassDh": ("ephemeral", "static"),
}


def _key_gen(test: Test) -> Iterator[Case]:
    curve = test.curve()
    yield nist_cases.key_pair(
        test.label, curve, scalar(curve, test.hex("d")), test.public_key(curve)
    )


def _key_ver(test: Test) -> Iterator[Case]:
    curve = test.curve()
    yield nist_cases.key_validation(
        test.label, curve, test.public_key(curve), test.flag("testPassed")
    )


def _digest(test: Test) -> bytes:
    message = test.hex("message")
    if test.flag("componentTest", False):
        return message
    function = find_hash(test.word("hashAlg"))
    if "conformance" not in test or not test.word("conformance"):
        return function.digest(message)
    if test.word("conformance").upper() != "SP800-106":
        raise UnsupportedError(f"under {test.word('conformance')}")
    value = test.hex("randomValue")
    if test.bits_as_bytes("randomValueLen") != len(value) or not 10 <= len(value) <= 128:
        raise ValueError(f'{test.label}: "randomValue" needs "randomValueLen" bits, 80 to 1024')
    return randomized_hashing.digest(function, message, value)


def _signature(test: Test, curve: Curve) -> bytes:
    return scalar(curve, test.hex("r")) + scalar(curve, test.hex("s"))


def _sig_ver(test: Test) -> Iterator[Case]:
    curve = test.curve()
    arguments = test.public_key(curve), _digest(test), _signature(test, curve)
    yield nist_cases.verification(test.label, curve, *arguments, test.flag("testPassed"))


def _sig_gen(test: Test, deterministic: bool = False) -> Iterator[Case]:
    curve = test.curve()
    public, digest, signature = test.public_key(curve), _digest(test), _signature(test, curve)
    yield nist_cases.verification(test.label, curve, public, digest, signature)
    if "k" in test:
        k, r = (scalar(curve, test.hex(name)) for name in "kr")
        yield nist_cases.nonce(test.label, curve, k, r)
    if "d" not in test:
        return
    private = scalar(curve, test.hex("d"))
    yield from nist_cases.signing(test.label, curve, private, public, digest)
    if not deterministic:
        return
    if (name := find_hash(test.word("hashAlg")).name) in hashes.DIGEST_BYTES:
        yield Case(test.label, f"{curve.name}.sign_{name}", (private, digest), signature)
    else:
        yield Case(test.label, f"RFC 6979's nonce from {test.word('hashAlg')}", None)


def _agreement(test: Test, curve: Curve, private: str, ours: str, theirs: str) -> Iterator[Case]:
    """The arguments name the members that hold the keys."""
    if private not in test:
        raise UnsupportedError(*NO_PRIVATE_KEY)
    key = scalar(curve, test.hex(private))
    public, peer = (point(curve, test.hex(f"{q}X"), test.hex(f"{q}Y")) for q in (ours, theirs))
    if "hashZ" in test:
        claim = Claim(test.hex("hashZ"), test.holds(), find_hash(test.word("hashFunctionZ")))
    else:
        claim = Claim(coordinate(curve, test.hex("z")), test.holds())
    yield claimed(test, f"{curve.name}.ecdh", (key, peer), claim)
    if claim.holds:
        yield nist_cases.key_pair(test.label, curve, key, public)


def _cdh(test: Test) -> Iterator[Case]:
    return _agreement(test, test.curve(), "privateIut", "publicIut", "publicServer")


def _shared_secret(test: Test) -> Iterator[Case]:
    curve, scheme = find_curve(test.word("domainParameterGenerationMode")), test.word("scheme")
    if scheme not in ONE_ECDH:
        raise UnsupportedError(f"under {scheme}")
    ours, theirs = ONE_ECDH[scheme][:: 1 if test.word("kasRole").lower() == "initiator" else -1]
    return _agreement(test, curve, f"{ours}PrivateIut", f"{ours}PublicIut", f"{theirs}PublicServer")


def _x25519_key_gen(test: Test) -> Iterator[Case]:
    require_x25519(test.word("curve"))
    yield Case(test.label, "x25519.public_key", (test.hex("privateKey"),), test.hex("publicKey"))


def _x25519_key_ver(test: Test) -> Iterator[Case]:
    """The library validates a key where it uses it, so any private key serves."""
    require_x25519(test.word("curve"))
    arguments, result = (
        (bytes(32), test.hex("publicKey")),
        nist_cases.verdict(test.flag("testPassed")),
    )
    yield Case(test.label, "x25519.ecdh", arguments, b"", result, Claim(bytes(32), holds=False))


def _x25519(test: Test) -> Iterator[Case]:
    require_x25519(test.word("curve"))
    if "privateIut" not in test:
        raise UnsupportedError(*NO_PRIVATE_KEY)
    private, claim = test.hex("privateIut"), Claim(test.hex("z"), test.holds())
    yield claimed(test, "x25519.ecdh", (private, test.hex("publicServer")), claim)
    yield Case(test.label, "x25519.public_key", (private,), test.hex("publicIut"))


# By algorithm and mode, in lower case.
READERS = {
    "ecdsa keygen": Reader(_key_gen, {"d"}),
    "ecdsa keyver": Reader(_key_ver, {"testPassed"}),
    "ecdsa siggen": Reader(_sig_gen, {"r"}),
    "ecdsa sigver": Reader(_sig_ver, {"testPassed"}),
    "detecdsa siggen": Reader(partial(_sig_gen, deterministic=True), {"r"}),
    "kas-ecc cdh-component": Reader(_cdh, {"z"}),
    "kas-ecc-ssc": Reader(_shared_secret, {"z", "hashZ"}),
    "xecdh keygen": Reader(_x25519_key_gen, {"privateKey"}),
    "xecdh keyver": Reader(_x25519_key_ver, {"testPassed"}),
    "xecdh ssc": Reader(_x25519, {"z"}),
}
