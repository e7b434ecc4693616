# SPDX-License-Identifier: Apache-2.0
"""The driver's answers where Mbed TLS's suites are silent, with no built-in code behind it."""

import ctypes
import hashlib
import struct
from ctypes import byref, c_size_t, c_uint32

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils, x25519
from mbedtls_builds import ALONE, SMALL

from hashigo import curves
from hashigo.project import run

# These values are the PSA Crypto API's.
NOT_SUPPORTED, INVALID_ARGUMENT, BUFFER_TOO_SMALL, INVALID_SIGNATURE = -134, -135, -138, -149
PUBLIC, PAIR, SECP_R1, MONTGOMERY = 0x4100, 0x7100, 0x12, 0x41
ECDH, ECDSA, DETERMINISTIC_ECDSA = 0x09020000, 0x06000600, 0x06000700
HASHES = {hashes.SHA224: 8, hashes.SHA256: 9, hashes.SHA384: 10, hashes.SHA512: 11}
EXPORT_SIGN_VERIFY_DERIVE = 0x7C01

THEIRS = {"p224": ec.SECP224R1(), "p256": ec.SECP256R1(), "p384": ec.SECP384R1()}
P256 = curves.load_all()["p256"]


class PsaError(Exception):
    pass


class Psa:
    def __init__(self, path):
        self.library = ctypes.CDLL(str(path))
        self.call("crypto_init")

    def call(self, name, *arguments):
        """Passes each string of bytes with its length."""
        passed = []
        for each in arguments:
            passed += [each, c_size_t(len(each))] if isinstance(each, bytes) else [each]
        if status := getattr(self.library, f"psa_{name}")(*passed):
            raise PsaError(status)

    def output(self, name, *arguments, room=200):
        out, length = ctypes.create_string_buffer(room), c_size_t()
        self.call(name, *arguments, out, c_size_t(room), byref(length))
        return out.raw[: length.value]

    def key(self, kind, algorithm, data=None, bits=0):
        """Imports the data, or makes a key."""
        fields = struct.pack("HH5I", kind, bits, 0, EXPORT_SIGN_VERIFY_DERIVE, algorithm, 0, 0)
        attributes, key = ctypes.create_string_buffer(fields), c_uint32()
        if data is None:
            self.call("generate_key", attributes, byref(key))
        else:
            self.call("import_key", attributes, data, byref(key))
        return key


@pytest.fixture
def psa():
    loaded = Psa(ALONE.make("psa_api").parent / "libpsa_api.so")
    yield loaded
    loaded.library.mbedtls_psa_crypto_free()


def fails(status):
    return pytest.raises(PsaError, match=str(status))


def point(x, y):
    return b"\4" + x.to_bytes(32) + y.to_bytes(32)


G = point(*P256.generator)
BAD_POINTS = {
    "off the curve": point(P256.generator[0], 1),
    "unreduced": point(P256.p, P256.generator[1]),
    "infinity": b"\0",
    "zeros": bytes(65),
    "compressed": b"\3" + G[1:33],
    "hybrid": b"\7" + G[1:],
    "without its prefix": G[1:],
    "a byte too long": G + b"\0",
}


@pytest.mark.parametrize("name", THEIRS)
def test_a_private_key_must_be_in_range(psa, name):
    curve = curves.load_all()[name]
    for k in (1, curve.order - 1):
        data = k.to_bytes(curve.scalar_bytes)
        assert psa.output("export_key", psa.key(PAIR | SECP_R1, ECDH, data)) == data
    for k in (0, curve.order, 256**curve.scalar_bytes - 1):
        with fails(INVALID_ARGUMENT):
            psa.key(PAIR | SECP_R1, ECDH, k.to_bytes(curve.scalar_bytes))


@pytest.mark.parametrize("case", BAD_POINTS)
def test_a_bad_point_is_an_invalid_argument(psa, case):
    for bits in (0, 256):
        with fails(INVALID_ARGUMENT):
            psa.key(PUBLIC | SECP_R1, ECDH, BAD_POINTS[case], bits)
    key = psa.key(PAIR | SECP_R1, ECDH, bits=256)
    with fails(INVALID_ARGUMENT):
        psa.output("raw_key_agreement", ECDH, key, BAD_POINTS[case])


def test_a_curve_that_is_not_wanted_is_not_supported(psa):
    with fails(NOT_SUPPORTED):
        psa.key(PAIR | SECP_R1, ECDH, b"\1" * 66)
    with fails(NOT_SUPPORTED):
        psa.key(PAIR | MONTGOMERY, ECDH, bits=448)


def test_a_short_buffer_and_a_signature_of_the_wrong_length(psa):
    key, digest = psa.key(PAIR | SECP_R1, ECDSA, bits=256), bytes(32)
    with fails(BUFFER_TOO_SMALL):
        psa.output("export_public_key", key, room=64)
    with fails(BUFFER_TOO_SMALL):
        psa.output("sign_hash", key, ECDSA, digest, room=63)
    signature = psa.output("sign_hash", key, ECDSA, digest, room=64)
    for wrong in (signature[:-1], signature + b"\0", b"", bytes(64)):
        with fails(INVALID_SIGNATURE):
            psa.call("verify_hash", key, ECDSA, digest, wrong)


def test_x25519_clamps_its_keys_and_refuses_a_small_order(psa):
    key = psa.key(PAIR | MONTGOMERY, ECDH, b"\xff" * 32)
    assert psa.output("export_key", key) == b"\xf8" + b"\xff" * 30 + b"\x7f"
    theirs = x25519.X25519PrivateKey.from_private_bytes(b"\xff" * 32).public_key()
    assert psa.output("export_public_key", key) == theirs.public_bytes_raw()
    for peer in (bytes(32), b"\1" + bytes(31), b"\11" * 31):
        with fails(INVALID_ARGUMENT):
            psa.output("raw_key_agreement", ECDH, key, peer)


def der(signature):
    half = len(signature) // 2
    r, s = int.from_bytes(signature[:half]), int.from_bytes(signature[half:])
    return utils.encode_dss_signature(r, s)


@pytest.mark.parametrize("name", THEIRS)
@pytest.mark.parametrize("function", HASHES)
def test_deterministic_signatures_are_openssls(psa, name, function):
    algorithm, theirs = DETERMINISTIC_ECDSA | HASHES[function], THEIRS[name]
    key = psa.key(PAIR | SECP_R1, algorithm, (12345).to_bytes(theirs.key_size // 8))
    method = ec.ECDSA(function(), deterministic_signing=True)
    expected = ec.derive_private_key(12345, theirs).sign(b"message", method)
    assert der(psa.output("sign_message", key, algorithm, b"message")) == expected


@pytest.mark.parametrize("name", THEIRS)
@pytest.mark.parametrize("length", [0, 1, 16, 20, 31, 48, 65, 100])
def test_a_hash_of_any_length_is_signed_as_its_number(psa, name, length):
    theirs, digest = THEIRS[name], hashlib.shake_128(b"hash").digest(length)
    size = theirs.key_size // 8
    key = psa.key(PAIR | SECP_R1, ECDSA, bits=theirs.key_size)
    first, second = (psa.output("sign_hash", key, ECDSA, digest) for _ in range(2))
    assert first != second
    psa.call("verify_hash", key, ECDSA, digest, first)

    public = ec.EllipticCurvePublicKey.from_encoded_point(
        theirs, psa.output("export_public_key", key)
    )
    same_size = next(each() for each in HASHES if each.digest_size == size)
    as_number = digest[:size].rjust(size, b"\0")
    public.verify(der(first), as_number, ec.ECDSA(utils.Prehashed(same_size)))


@pytest.mark.full
@pytest.mark.parametrize("name", ["p224", "p256"])
def test_the_small_profile_signs_with_fresh_nonces_and_none_of_our_hashes(name):
    path = SMALL.make("psa_api").parent / "libpsa_api.so"
    (driver,) = (each for each in SMALL.folder.rglob("ecdsa.c.o") if each.parent.name == "psa")
    calls = run(["nm", "--undefined-only", driver]).split()
    assert "mbedtls_sha256" in calls
    assert "hashigo_ecdsa_sign_hedged" not in calls

    psa, size = Psa(path), curves.load_all()[name].scalar_bytes
    key = psa.key(PAIR | SECP_R1, ECDSA | 9, bits=8 * size)
    encoded = psa.output("export_public_key", key)
    public = ec.EllipticCurvePublicKey.from_encoded_point(THEIRS[name], encoded)
    digest = hashlib.sha256(b"abc").digest()
    signatures = [psa.output("sign_hash", key, ECDSA | 9, digest) for _ in range(20)]
    assert len({each[:size] for each in signatures}) == len(signatures)
    for each in signatures:
        der = utils.encode_dss_signature(int.from_bytes(each[:size]), int.from_bytes(each[size:]))
        public.verify(der, b"abc", ec.ECDSA(hashes.SHA256()))
